//! What is fixed when a game starts.

use jiff::{SignedDuration, civil::Date};
use strum::{EnumDiscriminants, EnumString, IntoStaticStr};

use crate::rules::{
    limits::{Minutes, Rounds},
    variant::Rules,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(ModeKind), derive(EnumString, IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "kebab-case"))]
pub enum Mode {
    /// One public board, and a secret drawn at random.
    Together,
    /// One public board, and a secret set by the starter.
    Hosted,
    /// A private board for each entrant and round.
    Race { rounds: Rounds },
    /// Two public boards, played in turns.
    Duel,
    /// One private board, with the secret that everyone in the server has that day.
    Daily { day: Date },
}

impl Mode {
    pub fn kind(self) -> ModeKind {
        self.into()
    }

    pub fn is_shared(self) -> bool {
        matches!(self, Self::Together | Self::Hosted)
    }

    /// How many boards one player can have.
    pub fn rounds(self) -> Rounds {
        match self {
            Self::Race { rounds } => rounds,
            _ => Rounds::of::<1>(),
        }
    }

    pub fn day(self) -> Option<Date> {
        match self {
            Self::Daily { day } => Some(day),
            _ => None,
        }
    }

    fn usual_time(self) -> Minutes {
        match self {
            Self::Together | Self::Hosted => Minutes::of::<60>(),
            Self::Race { rounds } => rounds.usual_race_length(),
            Self::Duel => Minutes::of::<2>(),
            Self::Daily { .. } => Minutes::of::<1440>(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Server,
    DirectMessage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub rules: Rules,
    pub minutes: Minutes,
    pub venue: Venue,
}

impl Setup {
    pub fn new(mode: Mode, rules: Rules, minutes: Option<Minutes>, venue: Venue) -> Self {
        Self { mode, rules, minutes: minutes.unwrap_or(mode.usual_time()), venue }
    }

    pub(super) fn time(self) -> SignedDuration {
        SignedDuration::from_mins(self.minutes.get().into())
    }
}
