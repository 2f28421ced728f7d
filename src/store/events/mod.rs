//! Contests and tournaments.

mod contests;
mod disqualified;
mod placings;
