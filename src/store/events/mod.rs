//! Contests and tournaments.

mod contests;
mod disqualified;
mod drafts;
mod earnings;
mod entries;
mod evidence;
mod lists;
mod placings;
mod tournaments;

pub use tournaments::ROUND_CHANGED;
