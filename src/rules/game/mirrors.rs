//! The facts that tell whether one game could have been set up to mirror another.

use jiff::Timestamp;

use super::{Game, Mode, Visibility};
use crate::rules::ids::PlayerId;

impl Game {
    /// Lists those who chose a secret for another person to find, unless they have been erased. It
    /// gives no list if nobody had to find a person's secret.
    pub fn choosers_of_secrets(&self) -> Option<Vec<PlayerId>> {
        let count = match self.setup.mode {
            Mode::Hosted => 1,
            Mode::Duel if self.bot().is_none() => 2,
            _ => return None,
        };
        Some(self.seats.iter().take(count).filter_map(|seat| seat.player()).collect())
    }

    pub fn first_guess_at(&self) -> Option<Timestamp> {
        self.guesses().map(|guess| guess.at).min()
    }

    /// Gives the time of the player's first guess, if they are still playing a private board that
    /// allows no hints.
    pub fn unaided_since(&self, player: PlayerId) -> Option<Timestamp> {
        let is_unaided = self.setup.mode.facts().boards == Visibility::Private
            && self.admits_guess(player).is_ok()
            && self.admits_hint(player).is_err();
        let seat = self.seat_of(player).filter(|_| is_unaided)?;
        self.guesses().filter(|guess| guess.by == seat).map(|guess| guess.at).min()
    }
}
