//! The reasons for saying no. Each has a message that tells the player what to do next.

use jiff::Timestamp;

use super::Refused;
use crate::{
    community::contest::ContestName,
    rules::{game::Foul, limits::OutOfRange},
    store::StoreError,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Foul(Foul),
    NoGame,
    ChannelBusy,
    ChannelNotAllowed,
    /// The button's game is not known in this channel.
    UnknownGame,
    RoundsNeedRace,
    OpponentIsBot,
    OpponentErased,
    LevelNeedsBot,
    NothingToReview,
    /// The caller's last slow request is still being worked on.
    OneAtATime,
    DailyDone {
        next: Timestamp,
    },
    UnknownZone,
    UnknownPlayer,
    NotAPlayer,
    ContestRunning,
    ContestNameTaken,
    NoContestRunning,
    /// With the names of the latest, if there are any.
    UnknownContest(Vec<ContestName>),
    TextLength {
        option: &'static str,
        most: u16,
    },
    FileTooBig,
    ServersOnly,
    ManagersOnly,
    TooManyChannels,
    ChannelNotListed,
    OutOfRange(OutOfRange),
    MissingOption(&'static str),
    BadOption(&'static str),
    BadChoice {
        option: &'static str,
        choices: &'static [&'static str],
    },
    UnknownCommand,
    /// More is waiting than the bot can answer in time.
    Busy,
    /// The bot's own failure. Nothing was stored.
    Fault,
}

impl From<OutOfRange> for Refusal {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

/// Why a handler stopped short.
pub(super) enum Setback {
    Refused(Box<Refused>),
    Fault(StoreError),
}

impl From<Refused> for Setback {
    fn from(refused: Refused) -> Self {
        Self::Refused(refused.into())
    }
}

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Refused::from(refusal).into()
    }
}

impl From<Foul> for Setback {
    fn from(foul: Foul) -> Self {
        Refusal::Foul(foul).into()
    }
}

impl From<StoreError> for Setback {
    fn from(error: StoreError) -> Self {
        Self::Fault(error)
    }
}
