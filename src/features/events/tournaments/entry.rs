//! A tournament's entrants, and how each has done.

use serde::{Deserialize, Serialize};

use crate::{
    community::{Member, text::Name},
    rules::ids::PlayerId,
};

/// An entrant's place among the seeds, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seed(pub usize);

#[derive(Clone, Debug)]
pub struct Entry {
    /// The player and their name are gone once the player is erased.
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    /// Each finished round has a mark, which is `None` if the entrant had a bye or was out.
    pub marks: Vec<Option<Mark>>,
    /// This many rounds were over when they were disqualified, or found to have left.
    pub out_from: Option<usize>,
}

/// How someone did in a round, or in several.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// A board that was not solved counts as its limit plus one.
    pub guesses: usize,
    /// A round that was not solved counts as its whole time.
    pub millis: u64,
    pub solved: usize,
    /// The entrant never took a board in this many rounds.
    pub missed: usize,
}

impl Mark {
    /// The lowest key is best. Trying and failing ranks above staying away.
    pub(super) fn order(self) -> (usize, u64, usize) {
        (self.guesses, self.millis, self.missed)
    }
}

impl Entry {
    /// Rounds count from 0.
    pub fn is_out_in(&self, round: usize) -> bool {
        self.out_from.is_some_and(|first| first <= round)
    }
    /// Gives nothing once the entrant is erased.
    pub fn member(&self) -> Option<Member> {
        Some(Member { id: self.player?, name: self.name.clone()? })
    }
    pub fn total(&self) -> Mark {
        self.marks.iter().flatten().fold(Mark::default(), |sum, mark| Mark {
            guesses: sum.guesses + mark.guesses,
            millis: sum.millis + mark.millis,
            solved: sum.solved + mark.solved,
            missed: sum.missed + mark.missed,
        })
    }

    pub fn has_played(&self) -> bool {
        self.marks.iter().flatten().any(|mark| mark.missed == 0)
    }
}

/// A tournament in which nobody solved a board has no winner.
pub fn has_winner(entries: &[Entry]) -> bool {
    seeds_in(entries).any(|seed| entries[seed.0].total().solved > 0)
}

/// Lists those who have not been taken out.
pub fn seeds_in(entries: &[Entry]) -> impl Iterator<Item = Seed> {
    (0..entries.len()).filter(|&seed| entries[seed].out_from.is_none()).map(Seed)
}
