//! Contests and tournaments.

mod contests;
mod disqualified;
mod entries;
mod placings;
mod tournaments;
