//! The facts that tell whether one game could have been set up to give another's scores.

use jiff::Timestamp;

use crate::rules::{
    game::{Game, Ladder, Mode, ModeKind, Visibility},
    ids::PlayerId,
};

impl Game {
    /// Tells whether a player could have known a secret before looking for it, and so could have
    /// picked guesses that get the scores which they want.
    pub fn can_be_staged(&self) -> bool {
        let is_played_twice =
            matches!(self.setup.mode.kind(), ModeKind::Replay | ModeKind::Challenge);
        is_played_twice || self.setup.mode.has_chosen_secrets() && self.bot().is_none()
    }

    /// Lists those who chose a secret for someone else to find, unless they have been erased.
    pub fn choosers_of_secrets(&self) -> Vec<PlayerId> {
        let count = match self.setup.mode {
            Mode::Hosted => 1,
            Mode::Duel => 2,
            _ => 0,
        };
        self.seats.iter().take(count).filter_map(|seat| seat.player()).collect()
    }

    /// Tells whether this game could hold a copy of what `player` still has to solve unaided in `other`.
    pub fn could_mirror(&self, other: &Self, player: PlayerId) -> bool {
        let [own, others] = [self, other].map(|game| game.setup.rules.shape);
        let is_alike = own.alphabet == others.alphabet && own.len() == others.len();
        let since = other.unaided_since(player).filter(|_| is_alike);
        since.is_some_and(|since| self.guesses().any(|guess| guess.at >= since))
    }

    /// Gives the time of the player's first guess, if they are still playing a private board or a
    /// rated duel that allows no hints.
    fn unaided_since(&self, player: PlayerId) -> Option<Timestamp> {
        let facts = self.setup.mode.facts();
        let is_rated = facts.ladder == Some(Ladder::Rating) && self.unranked().is_none();
        let is_unaided = (facts.boards == Visibility::Private || is_rated)
            && self.admits_typing(player).is_ok()
            && self.admits_hint(player).is_err();
        let seat = self.seat_of(player).filter(|_| is_unaided)?;
        self.guesses().filter(|guess| guess.by == seat).map(|guess| guess.at).min()
    }
}
