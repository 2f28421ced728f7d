//! A named stretch of time that ends in a winners list.

use std::collections::HashMap;

use jiff::{Timestamp, civil::Date};

use super::{
    Place,
    calendar::Zone,
    language::Language,
    ranking::{Ranked, Tally, rank},
    text::{Label, Name},
};
use crate::rules::{
    Preset,
    ids::{ContestId, PlayerId},
    limits::bounded,
};

pub type ContestName = Label<60>;
pub type Prize = Label<200>;

bounded! {
    /// Up to 90 days.
    Hours: "hours" in 1..=2160;
    /// How many ranks win.
    Places: "winners" in 1..=25;
    /// How many people must guess in a game for its win to count.
    Quorum: "players" in 1..=25;
    /// The most wins that count for one person in a day.
    DailyCap: "daily-cap" in 1..=1000;
}

/// What the organiser chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub name: ContestName,
    pub prize: Option<Prize>,
    pub places: Places,
    pub quorum: Quorum,
    pub daily_cap: Option<DailyCap>,
    /// With none, every preset counts.
    pub rules: Option<Preset>,
}

#[derive(Clone, Debug)]
pub struct Contest {
    pub id: ContestId,
    pub place: Place,
    pub language: Language,
    /// None once they are erased.
    pub organiser: Option<Name>,
    pub terms: Terms,
    pub ends_at: Timestamp,
    /// Whether it is over, with its standings fixed for good.
    pub frozen: bool,
}

/// A line of a contest's standings.
#[derive(Clone, Debug)]
pub struct Placing {
    pub rank: usize,
    /// None once they are erased, and their name with it.
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    pub tally: Tally,
}

impl Terms {
    /// Ranks wins, which must come oldest first.
    pub fn rank(&self, wins: &[(PlayerId, Timestamp, Tally)], zone: &Zone) -> Vec<Ranked<Tally>> {
        let mut that_day: HashMap<(PlayerId, Date), u32> = HashMap::new();
        let mut tallies: HashMap<PlayerId, Tally> = HashMap::new();
        for &(player, at, win) in wins {
            let nth = that_day.entry((player, zone.day_of(at))).or_default();
            *nth += 1;
            if self.daily_cap.is_none_or(|cap| *nth <= cap.get().into()) {
                *tallies.entry(player).or_default() += win;
            }
        }
        rank(tallies.into_iter().collect(), Tally::by_wins)
    }

    /// Players tied at the cut share a rank, so they all win.
    pub fn rewards(&self, placing: &Placing) -> bool {
        placing.rank <= self.places.get().into()
    }
}
