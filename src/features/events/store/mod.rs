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

stored_as_number!(Places, Quorum, DailyCap);
stored_by_name!(Scoring, Scope, Season, Format, Stage);
columns! {
    EventId => String: |id| id.to_string(), |raw| raw.parse().ok();
}
