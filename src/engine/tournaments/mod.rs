//! `/tournament`: what organisers and entrants do.

mod ending;
mod entrants;
mod handlers;
pub mod notices;
mod report;
mod rounds;
mod saving;
mod schedule;
mod showing;

pub use report::TournamentReport;
pub use schedule::{move_tournaments, save_edit};

use crate::{
    community::{
        contest::Title,
        tournament::{Tournament, TournamentTerms},
    },
    rules::{Preset, ids::TournamentId},
};

/// A title is needed only when several are scheduled.
#[derive(Clone)]
pub enum TournamentChange {
    /// If no preset is given, the server's preset replaces the plan's. A bad time is refused only
    /// here, where the answer can name the server's time zone.
    Create(TournamentTerms, Option<Preset>, String),
    Begin(Option<Title>),
    Cancel(Option<Title>),
    Join(TournamentId),
    Leave(TournamentId),
}

#[derive(Clone, Copy)]
pub enum TournamentQuestion {
    List,
    /// Shows the tournament with the caller's own part in it.
    Show(TournamentId),
}

#[derive(Clone, Debug)]
pub enum TournamentReply {
    Report(Box<TournamentReport>),
    /// Each tournament is listed with how many have entered it.
    List(Vec<(Tournament, usize)>),
    Joined(Box<Tournament>),
    Left,
    Begun,
    Cancelled(String),
}
