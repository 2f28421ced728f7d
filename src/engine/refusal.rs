//! The reasons for saying no. Each has a message that tells the player what to do next.

use jiff::Timestamp;

use super::{reach::CannotPost, reply::Reply, screens::Phrase};
use crate::{
    community::roles::Unfit,
    rules::{game::Foul, ids::RoleId, limits::OutOfRange, variant::Clash},
    store::StoreError,
    when::BadTime,
};

#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// A feature gives its reason in words. The other reasons are the engine's own.
    Because(Phrase),
    Foul(Foul),
    NoGame,
    ChannelNotAllowed,
    /// The button's game is not known in this channel.
    UnknownGame,
    Clash(Clash),
    /// The caller's last slow request is still being worked on.
    OneAtATime,
    /// Too many people in the caller's server are waiting for slow requests.
    Crowded,
    /// The bot may not post unasked in this channel.
    CannotPost(CannotPost),
    UnknownPlayer,
    BadTime(BadTime),
    TextLength {
        option: &'static str,
        most: u16,
    },
    ServersOnly,
    ManagersOnly,
    OrganisersOnly(RoleId),
    Blocked {
        until: Option<Timestamp>,
    },
    /// `@everyone` was given for a role.
    Everyone,
    RolesUnknown,
    UnfitRole(RoleId, Unfit),
    Category,
    OutOfRange(OutOfRange),
    MissingOption(&'static str),
    BadOption(&'static str),
    BadChoice {
        option: &'static str,
        choices: &'static [&'static str],
    },
    UnknownCommand,
    /// The button or form is from a release whose ids are no longer read.
    OldButton,
    /// More is waiting than the bot can answer in time.
    Busy,
    /// The bot itself failed. Nothing was stored.
    Internal,
}

impl From<OutOfRange> for Refusal {
    fn from(error: OutOfRange) -> Self {
        Self::OutOfRange(error)
    }
}

/// Why a handler stopped short.
pub enum HandlerError {
    Refused(Reply),
    Store(StoreError),
    /// The interaction was delivered before, and that delivery answers it.
    Repeated,
    /// Nothing was done, since the caller's erasure must be finished first.
    BeingErased,
}

impl From<Refusal> for HandlerError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal.into())
    }
}

impl From<Reply> for HandlerError {
    fn from(refused: Reply) -> Self {
        Self::Refused(refused)
    }
}

impl From<Foul> for HandlerError {
    fn from(foul: Foul) -> Self {
        Refusal::Foul(foul).into()
    }
}

impl From<StoreError> for HandlerError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}
