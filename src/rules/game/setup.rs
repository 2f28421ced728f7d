//! What is fixed when a game starts.

use jiff::SignedDuration;

use super::Mode;
use crate::rules::{
    Preset,
    game::Venue,
    limits::Minutes,
    variant::{Keeper, Rules},
};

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
        let shape =
            if mode.has_chosen_secrets() { rules.shape.with_everyday_words() } else { rules.shape };
        Self { mode, rules: Rules { shape, ..rules }, minutes, is_timed, venue }
    }

    /// Gives the preset in whose words scores are told. A newcomer learns those of the usual game.
    pub fn scored_as(self) -> Preset {
        if self.mode.teaches() { Preset::default() } else { self.rules.preset }
    }

    /// Others can be given the same secret only if it never changed.
    pub fn can_become_challenge(self) -> bool {
        self.mode == Mode::Solo
            && self.rules.keeper == Keeper::Fixed
            && self.venue == Venue::Company
    }

    pub(super) fn time(self) -> SignedDuration {
        SignedDuration::from_mins(self.minutes.get().into())
    }
}
