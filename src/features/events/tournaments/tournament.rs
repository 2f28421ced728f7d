//! Tournaments: rounds that the clock starts, in a league or a knockout.

use jiff::{SignedDuration, Timestamp, civil::DateTime};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    entry::{Entry, Seed, seeds_in},
    knockout,
};
use crate::{
    community::{
        Place,
        calendar::Repeat,
        language::Language,
        text::{ContestName, title},
    },
    features::{
        events::contests::Prize,
        results::{
            NewAccounts,
            points::{Earnings, Finish, for_places, tournament_boards},
        },
    },
    rules::{
        Preset,
        ids::{GameId, MessageId, PlayerId, RoleId, TournamentId},
        limits::{Minutes, Rounds},
    },
};

pub const FEWEST_ENTRANTS: usize = 2;
pub const MOST_ENTRANTS: usize = 256;
pub const MOST_SCHEDULED: usize = 10;
/// How long before the start the lobby is posted, or posted again.
pub const LOBBY_OPENS: SignedDuration = SignedDuration::from_hours(1);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Format {
    #[default]
    League,
    Knockout,
}

/// What the organiser chose.
#[derive(Clone, Debug)]
pub struct TournamentTerms {
    pub name: ContestName,
    pub prize: Option<Prize>,
    pub format: Format,
    /// This counts a league's rounds, or the boards of a knockout's match.
    pub rounds: Rounds,
    pub rules: Preset,
    pub minutes: Minutes,
    pub every: Option<Repeat>,
    pub ping: Option<RoleId>,
    pub role: Option<RoleId>,
    /// A player needs this role to take part.
    pub requires: Option<RoleId>,
    pub is_from_setup: bool,
}

impl TournamentTerms {
    /// Gives the terms of a tournament for which nothing else is chosen.
    pub fn usual(name: ContestName, format: Format, rounds: Option<Rounds>, rules: Preset) -> Self {
        let usual_rounds =
            if format == Format::League { Rounds::of::<3>() } else { Rounds::of::<1>() };
        let terms = Self {
            name,
            prize: None,
            format,
            rounds: rounds.unwrap_or(usual_rounds),
            rules,
            minutes: Minutes::of::<1>(),
            every: None,
            ping: None,
            role: None,
            requires: None,
            is_from_setup: false,
        };
        Self { minutes: terms.boards_a_round().usual_race_length(), ..terms }
    }
    pub fn boards_a_round(&self) -> Rounds {
        if self.format == Format::Knockout { self.rounds } else { Rounds::of::<1>() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    /// People can join, but the start is more than an hour away.
    Early,
    Lobby,
    Round,
    /// The tournament is between two rounds.
    Break,
    Over,
    TooFew,
    Cancelled,
    /// The bot was away for too long when the tournament was due to start.
    Missed,
}

impl Stage {
    pub fn takes_entrants(self) -> bool {
        matches!(self, Self::Early | Self::Lobby)
    }

    pub fn is_live(self) -> bool {
        self.takes_entrants() || matches!(self, Self::Round | Self::Break)
    }
}

#[derive(Clone, Debug)]
pub struct Tournament {
    pub id: TournamentId,
    pub place: Place,
    pub language: Language,
    pub can_show_pictures: bool,
    /// The organiser is `None` once they are erased.
    pub organiser: Option<PlayerId>,
    pub terms: TournamentTerms,
    /// The season numbers the tournaments that share a name.
    pub season: Option<u32>,
    /// The tournament is planned to start at this time, by the server's clock.
    pub local: DateTime,
    /// The tournament starts at this time. Once it has started, its current round or break ends at
    /// this time.
    pub due_at: Timestamp,
    pub stage: Stage,
    /// This many rounds are over.
    pub played: usize,
    /// The game belongs to the latest round.
    pub game: Option<GameId>,
    /// The next tournament of a series has no message until its lobby opens.
    pub is_announced: bool,
    /// If set, this stage's message pings.
    pub pings: bool,
    pub message: Option<MessageId>,
    /// This is when those who have joined were last told of a change, or will be.
    pub told_at: Option<Timestamp>,
}

impl Tournament {
    pub fn title(&self) -> String {
        title(&self.terms.name, self.season)
    }

    /// A league takes late players during its first round.
    pub fn is_open(&self) -> bool {
        let is_first_round = self.stage == Stage::Round && self.played == 0;
        self.stage.takes_entrants() || is_first_round && self.terms.format == Format::League
    }

    pub fn rounds(&self, entrants: usize) -> usize {
        match self.terms.format {
            Format::League => self.terms.rounds.get().into(),
            Format::Knockout => knockout::rounds(entrants),
        }
    }

    /// Gives what each player earns by their final place, and for how many boards.
    pub fn earnings(&self, entries: &[Entry], new: NewAccounts) -> (Earnings, usize) {
        let boards = self.boards_paid_for();
        let finish = |(rank, seed): (usize, Seed)| {
            let entry = Some(&entries[seed.0]).filter(|it| it.has_played())?;
            Some(Finish {
                player: entry.player?,
                rank,
                boards: if entry.total().solved > 0 { boards } else { 0 },
            })
        };
        let field = Vec::from_iter(self.standings(entries).into_iter().filter_map(finish));
        (for_places(&field, new), boards)
    }

    pub fn boards_paid_for(&self) -> usize {
        tournament_boards(self.played * usize::from(self.terms.boards_a_round().get()))
    }

    pub fn is_played_out(&self, entries: &[Entry]) -> bool {
        self.played >= self.rounds(entries.len())
    }

    /// Gives those who play the next round, or the one under way, each with their rival if they
    /// have one.
    pub fn line_up(&self, entries: &[Entry]) -> Vec<(Seed, Option<Seed>)> {
        match self.terms.format {
            Format::League => seeds_in(entries).map(|seed| (seed, None)).collect(),
            Format::Knockout => {
                let matches = knockout::matches(entries, self.played).into_iter();
                matches.flat_map(|[one, other]| [(one, Some(other)), (other, Some(one))]).collect()
            }
        }
    }

    /// Gives everyone with their rank, best first. Tied entrants share a rank.
    pub fn standings(&self, entries: &[Entry]) -> Vec<(usize, Seed)> {
        let columns = match self.terms.format {
            Format::League => vec![],
            Format::Knockout => knockout::columns(entries, self.played),
        };
        let is_over = self.is_played_out(entries);
        let key = |seed: Seed| match self.terms.format {
            Format::League => entries[seed.0].total().order(),
            // Byes and empty matches can carry someone far who never came.
            Format::Knockout => (
                usize::from(is_over && !entries[seed.0].has_played()),
                columns.iter().filter(|it| !it.contains(&Some(seed))).count() as u64,
                0,
            ),
        };
        let mut keyed = Vec::from_iter(seeds_in(entries).map(|seed| (key(seed), seed)));
        keyed.sort_unstable();
        keyed
            .iter()
            .map(|&(key, seed)| (keyed.partition_point(|it| it.0 < key) + 1, seed))
            .collect()
    }
}
