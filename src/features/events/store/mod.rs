//! Contests and tournaments.

mod contests;
mod disqualified;
mod drafts;
mod earnings;
mod entries;
mod erased;
mod evidence;
mod lists;
mod placings;
mod tournaments;

pub use tournaments::ROUND_CHANGED;

use super::{
    contests::{DailyCap, Places, Quorum, Scope, Scoring, Season},
    event::EventId,
    tournaments::{Format, Stage},
};
use crate::rules::ids::{ContestId, TournamentId};

stored_as_number!(Places, Quorum, DailyCap);
stored_by_name!(Scoring, Scope, Season, Format, Stage);
columns! {
    // Contests and tournaments are numbered apart, so a tournament's id is negated.
    EventId => i64: |id| match id {
        EventId::Contest(id) => id.0.cast_signed(),
        EventId::Tournament(id) => -id.0.cast_signed(),
    }, |raw| Some(match raw {
        0.. => EventId::Contest(ContestId(raw.unsigned_abs())),
        _ => EventId::Tournament(TournamentId(raw.unsigned_abs())),
    });
}
