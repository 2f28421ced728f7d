//! Buttons and forms.

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use super::catalog::Listed;
use crate::{
    community::event::{EventId, Ruling},
    rules::ids::{PlayerId, TournamentId},
};

/// A button holds all that is needed to answer it, so it still works after a restart.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Button {
    Listed(Listed),

    /// Confirms a reset of one player or of everyone.
    Reset(Option<PlayerId>),
    Tournament(TournamentButton, TournamentId),
    Event(EventButton, EventId),
    /// These three show a page, counted from 0.
    Events(usize),
    Log(usize),
    Activity,
    Retry,
    /// It holds the start that it leaves out, so that a second press skips nothing more.
    Skip(TournamentId, Timestamp),
    Ruling(Ruling, EventId, PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum EventButton {
    Show,
    Edit,
    /// Opens the form with what was typed into it last.
    EditAgain,
    Cancel,
    ConfirmCancel,
    /// This is a list of people, and shows the evidence of whoever is picked.
    Evidence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum TournamentButton {
    Join,
    Leave,
    Standing,
}
