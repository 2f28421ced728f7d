//! What contests and tournaments have in common.

use std::{fmt, ops::Range, str::FromStr};

use strum::{EnumString, IntoStaticStr};

use super::{
    contests::{Contest, Placing, Prize, Scoring, Title, is_called},
    evidence::BEFORE_A_TOURNAMENT,
    tournaments::{Stage, Tournament},
};
use crate::{
    community::text::{ContestName, title},
    engine::catalog::Word,
    features::prelude::*,
};

/// An event's result can be corrected for this many days after its end.
pub const DAYS_TO_CORRECT: i64 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EventId {
    Contest(ContestId),
    Tournament(TournamentId),
}

#[derive(Clone, Debug)]
pub enum Event {
    Contest(Contest),
    Tournament(Tournament),
}

/// Events are listed in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EventState {
    Running,
    Coming,
    Finished,
    CalledOff,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Ruling {
    Disqualify,
    Reinstate,
}

/// What an organiser can edit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
    pub name: ContestName,
    pub prize: Option<Prize>,
    /// This is a tournament's start, or a contest's end.
    pub when: Timestamp,
    pub channel: ChannelId,
    pub contact: Option<PlayerId>,
}

impl Event {
    pub fn id(&self) -> EventId {
        match self {
            Self::Contest(it) => EventId::Contest(it.id),
            Self::Tournament(it) => EventId::Tournament(it.id),
        }
    }

    pub fn details(&self, zone: &Zone) -> Details {
        let when = match self {
            // Once it has begun, its own time is that of the next round.
            Self::Tournament(it) if !it.stage.takes_entrants() => zone.instant(it.local),
            _ => self.time(),
        };
        let (name, prize) = (self.name().clone(), self.prize().cloned());
        Details { name, prize, when, channel: self.place().channel, contact: self.contact() }
    }

    pub fn name(&self) -> &ContestName {
        match self {
            Self::Contest(it) => &it.terms.name,
            Self::Tournament(it) => &it.terms.name,
        }
    }

    /// Only the events of a series are numbered.
    pub fn season(&self) -> Option<u32> {
        match self {
            Self::Contest(it) => it.season,
            Self::Tournament(it) => it.season,
        }
    }

    pub fn title(&self) -> String {
        title(self.name(), self.season())
    }

    /// Gives where its posts go.
    pub fn place(&self) -> Place {
        match self {
            Self::Contest(it) => Place { channel: it.posts_in, ..it.place },
            Self::Tournament(it) => it.place,
        }
    }

    pub fn prize(&self) -> Option<&Prize> {
        match self {
            Self::Contest(it) => it.terms.prize.as_ref(),
            Self::Tournament(it) => it.terms.prize.as_ref(),
        }
    }

    pub fn role(&self) -> Option<RoleId> {
        match self {
            Self::Contest(it) => it.terms.role,
            Self::Tournament(it) => it.terms.role,
        }
    }

    pub fn contact(&self) -> Option<PlayerId> {
        match self {
            Self::Contest(it) => it.contact,
            Self::Tournament(it) => it.organiser,
        }
    }

    pub fn scoring(&self) -> Scoring {
        if let Self::Contest(it) = self { it.terms.scoring } else { Scoring::Guesses }
    }

    /// Players tied at the cut share a rank, so they all win.
    pub fn rewards(&self, placing: &Placing) -> bool {
        placing.rank <= if let Self::Contest(it) = self { it.terms.places.get().into() } else { 1 }
    }

    /// Gives the time whose games are evidence for it.
    pub fn time_of_evidence(&self, now: Timestamp) -> Range<Timestamp> {
        let end = if self.is_live() { now } else { self.time() };
        if let Self::Contest(it) = self {
            it.started_at..end
        } else {
            end - BEFORE_A_TOURNAMENT..end
        }
    }

    pub fn repeats(&self) -> bool {
        match self {
            Self::Contest(it) => it.terms.every.is_some(),
            Self::Tournament(it) => it.terms.every.is_some(),
        }
    }

    /// Gives the next time that matters to it, or when it ended.
    pub fn time(&self) -> Timestamp {
        match self {
            Self::Contest(it) => it.ends_at,
            Self::Tournament(it) => it.due_at,
        }
    }

    pub fn state(&self) -> EventState {
        match self {
            Self::Contest(it) if it.is_cancelled => EventState::CalledOff,
            Self::Contest(it) if it.frozen => EventState::Finished,
            Self::Contest(_) => EventState::Running,
            Self::Tournament(it) => match it.stage {
                Stage::Early | Stage::Lobby => EventState::Coming,
                Stage::Round | Stage::Break => EventState::Running,
                Stage::Over => EventState::Finished,
                Stage::TooFew | Stage::Cancelled | Stage::Missed => EventState::CalledOff,
            },
        }
    }

    pub fn is_live(&self) -> bool {
        self.state() < EventState::Finished
    }

    pub fn takes_rulings(&self, now: Timestamp) -> bool {
        let is_recent =
            now.duration_since(self.time()) <= SignedDuration::from_hours(24 * DAYS_TO_CORRECT);
        self.is_live() || self.state() == EventState::Finished && is_recent
    }

    /// Running and coming events are listed from the soonest, and finished ones from the latest.
    pub fn order(&self) -> (EventState, i64) {
        let time = self.time().as_millisecond();
        (self.state(), if self.is_live() { time } else { -time })
    }
}

/// Finds the event that a typed title means. One that is spelt exactly so comes first, and then the
/// first that answers to it. With no title, there must be only one.
pub fn pick<'a>(events: &'a [Event], typed: Option<&Title>) -> Option<&'a Event> {
    let Some(typed) = typed else { return events.first().filter(|_| events.len() == 1) };
    let exact = events.iter().find(|it| it.title() == typed.as_str());
    exact.or_else(|| events.iter().find(|it| is_called(it.name(), it.season(), typed)))
}

impl fmt::Display for EventId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Contest(id) => write!(out, "c{id}"),
            Self::Tournament(id) => write!(out, "t{id}"),
        }
    }
}

impl FromStr for EventId {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text.split_at_checked(1).ok_or(())? {
            ("c", id) => id.parse().map(Self::Contest).or(Err(())),
            ("t", id) => id.parse().map(Self::Tournament).or(Err(())),
            _ => Err(()),
        }
    }
}

impl Word for EventId {}
impl Word for Ruling {}
impl Word for TournamentId {}
