//! What is fixed when a game starts.

use jiff::SignedDuration;

use super::Mode;
use crate::rules::{game::Venue, limits::Minutes, variant::Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mode: Mode,
    pub rules: Rules,
    pub minutes: Minutes,
    /// If set, the game's starter chose the minutes.
    pub is_timed: bool,
    pub venue: Venue,
}

impl Setup {
    pub fn new(mode: Mode, rules: Rules, minutes: Option<Minutes>, venue: Venue) -> Self {
        let (is_timed, minutes) = (minutes.is_some(), minutes.unwrap_or(mode.facts().usual_time));
        Self { mode, rules, minutes, is_timed, venue }
    }

    pub(super) fn time(self) -> SignedDuration {
        SignedDuration::from_mins(self.minutes.get().into())
    }
}
