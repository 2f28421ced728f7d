//! A named stretch of time that ends in a winners list.

use std::{collections::HashMap, ops::Range};

use jiff::{Timestamp, ToSpan, civil::Date};
use strum::{EnumString, IntoStaticStr, VariantNames};

use crate::{
    community::{
        Place,
        calendar::{Period, Zone},
        language::Language,
        text::{ContestName, Label, Name, title},
    },
    features::results::{Merit, Ranked, Sort, rank},
    rules::{
        Preset,
        ids::{ChannelId, ContestId, PlayerId, RoleId},
        limits::bounded,
    },
};

pub const MOST_RUNNING: usize = 5;

/// A name with its season's number, if it has one.
pub type Title = Label<70>;
pub type Prize = Label<200>;

bounded! {
    /// A contest lasts up to 90 days.
    Hours: "hours" in 1..=2160;
    /// This many ranks win.
    Places: "winners" in 1..=25;
    /// A game counts only if this many people guess in it.
    Quorum: "players" in 1..=25;
    /// At most this many games count for one person in a day.
    DailyCap: "daily-cap" in 1..=1000;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Scoring {
    #[default]
    Wins,
    Points,
    /// Only the points of dailies count, so more accounts and more hours add nothing.
    Daily,
    /// The list of a finished tournament is scored by guesses.
    Guesses,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Scope {
    /// The contest covers the channel and its threads.
    #[default]
    Channel,
    Server,
}

/// How long each season of a series lasts, by the calendar.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Season {
    Week,
    Month,
}

impl Season {
    pub fn around(self, time: Timestamp, zone: &Zone) -> Range<Timestamp> {
        let (period, length) = match self {
            Self::Week => (Period::Week, 1.week()),
            Self::Month => (Period::Month, 1.month()),
        };
        let today = zone.day_of(time);
        let first = period.first_day(today).unwrap_or(today);
        zone.start_of(first)..zone.start_of(first.saturating_add(length))
    }
}

/// What the organiser chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terms {
    pub name: ContestName,
    pub prize: Option<Prize>,
    pub places: Places,
    pub quorum: Quorum,
    pub daily_cap: Option<DailyCap>,
    /// If no preset is given, every preset counts.
    pub rules: Option<Preset>,
    pub scoring: Scoring,
    pub scope: Scope,
    /// A season length is set if another contest is to follow this one.
    pub every: Option<Season>,
    pub role: Option<RoleId>,
    /// A player needs this role to take part.
    pub requires: Option<RoleId>,
    pub is_from_setup: bool,
}

#[derive(Clone, Debug)]
pub struct Contest {
    pub id: ContestId,
    pub place: Place,
    /// Its posts go here. That is its own channel, unless an organiser has moved them.
    pub posts_in: ChannelId,
    pub language: Language,
    pub contact: Option<PlayerId>,
    pub terms: Terms,
    /// A contest in a series has this number in it.
    pub season: Option<u32>,
    pub ends_at: Timestamp,
    /// A frozen contest is over, and its standings are fixed for good.
    pub frozen: bool,
    pub is_cancelled: bool,
    pub started_at: Timestamp,
    /// Scoring by dailies counts those of this day and later.
    pub first_day: Option<Date>,
}

/// A season answers to its name with or without its number.
pub fn is_called(name: &ContestName, season: Option<u32>, typed: &Title) -> bool {
    typed.is(name.as_str()) || typed.is(&title(name, season))
}

impl Contest {
    pub fn title(&self) -> String {
        title(&self.terms.name, self.season)
    }

    pub fn is_running(&self, now: Timestamp) -> bool {
        !self.frozen && self.ends_at > now
    }
}

/// A line of a contest's standings.
#[derive(Clone, Debug)]
pub struct Placing {
    pub rank: usize,
    /// The id is gone once the player is erased, and so is their name.
    pub player: Option<PlayerId>,
    pub name: Option<Name>,
    pub merit: Merit,
    /// The player is disqualified or has left. Ranks count them until [`close_ranks`] drops them.
    pub is_out: bool,
}

/// Drops those who are out, and moves the others up.
pub fn close_ranks(mut placings: Vec<Placing>) -> Vec<Placing> {
    let out = Vec::from_iter(placings.iter().filter(|it| it.is_out).map(|it| it.rank));
    placings.retain(|it| !it.is_out);
    for placing in &mut placings {
        placing.rank -= out.partition_point(|&rank| rank < placing.rank);
    }
    placings
}

impl Terms {
    /// Takes what each game earned someone, oldest first.
    pub fn rank(&self, earned: &[(PlayerId, Timestamp, Merit)], zone: &Zone) -> Vec<Ranked<Merit>> {
        let mut that_day: HashMap<(PlayerId, Date), u32> = HashMap::new();
        let mut sums: HashMap<PlayerId, Merit> = HashMap::new();
        for &(player, at, merit) in earned {
            let is_within_cap = self.daily_cap.is_none_or(|cap| {
                let nth = that_day.entry((player, zone.day_of(at))).or_default();
                *nth += 1;
                *nth <= cap.get().into()
            });
            if is_within_cap {
                sums.entry(player).and_modify(|sum| sum.add(merit)).or_insert(merit);
            }
        }
        rank(sums.into_iter().collect(), |own, other| own.order(other, Sort::Wins))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_others_move_up_and_ties_stay_tied() {
        let ranks = |list: &[(usize, bool)]| {
            let placing = |&(rank, is_out)| Placing {
                rank,
                player: None,
                name: None,
                merit: Merit::Points(0),
                is_out,
            };
            Vec::from_iter(close_ranks(list.iter().map(placing).collect()).iter().map(|it| it.rank))
        };
        assert_eq!(ranks(&[(1, true), (2, false), (2, false), (4, false)]), [1, 1, 3]);
        assert_eq!(ranks(&[(1, false), (1, true), (3, false), (4, true)]), [1, 2]);
    }
}
