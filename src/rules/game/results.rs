//! Who won, and what a finished game adds to each player's record.

use strum::{EnumString, IntoStaticStr};

use super::{Board, Cause, Game, Occupant, SeatNo};
use crate::rules::{game::Side, ids::PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
    /// The player guessed on a shared board that someone else solved.
    Helped,
    /// The game counts neither for nor against the player.
    Void,
}

/// Why a game does not count for the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unranked {
    DirectMessage,
    Hosted,
    Solo,
    Teams,
    Challenge,
    Replay,
    AgainstBot,
    Variant,
    Hinted,
    /// The race had fewer than two entrants.
    Unopposed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerResult {
    pub player: PlayerId,
    pub outcome: Outcome,
    /// This counts the attempts on the player's board, or their total in a race.
    pub attempts: usize,
    /// The list holds the number of attempts on each board that the player solved.
    pub solves: Vec<usize>,
    /// This many boards that the player guessed on ended unsolved, not counting those that were
    /// short of turns.
    pub failures: usize,
}

impl Cause {
    /// Gives the outcome for someone who played, where there is no draw.
    pub(super) fn outcome(self, has_won: bool) -> Outcome {
        match self {
            _ if has_won => Outcome::Won,
            Self::Downtime => Outcome::Void,
            _ => Outcome::Lost,
        }
    }
}

impl Game {
    pub fn unranked(&self) -> Option<Unranked> {
        self.play().unranked(self)
    }

    pub(super) fn unranked_venue(&self) -> Option<Unranked> {
        (self.setup.venue == Venue::DirectMessage).then_some(Unranked::DirectMessage)
    }

    pub(super) fn unranked_play(&self) -> Option<Unranked> {
        let variant = (!self.setup.rules.is_unchanged_preset()).then_some(Unranked::Variant);
        variant.or(self.status.hinted.then_some(Unranked::Hinted))
    }

    pub fn winner(&self) -> Option<Side> {
        self.is_over().then(|| self.play().winner(self)).flatten()
    }

    /// Someone who was erased in mid-game is not counted, since they may be back in another seat.
    pub fn people_who_guessed(&self) -> usize {
        let seats = self.guessers().into_iter().map(|seat| self.seats[seat.0]);
        seats.filter(|seat| !(seat.resigned && seat.occupant == Occupant::Erased)).count()
    }

    pub fn has_guesses(&self) -> bool {
        self.guesses().next().is_some()
    }

    /// Gives the seats that have made a guess, in order.
    pub(super) fn guessers(&self) -> Vec<SeatNo> {
        let mut seats: Vec<_> = self.guesses().map(|guess| guess.by).collect();
        seats.sort_unstable();
        seats.dedup();
        seats
    }

    /// Gives one result for each person who played. A game that is still going has none.
    pub fn results(&self) -> Vec<PlayerResult> {
        self.cause().map(|cause| self.play().results(self, cause)).unwrap_or_default()
    }

    /// The bot has no result, and neither has someone who was erased.
    pub(super) fn result_of(
        &self,
        seat: SeatNo,
        outcome: Outcome,
        attempts: usize,
    ) -> Option<PlayerResult> {
        let solved = self.boards.iter().filter(|board| board.solver() == Some(seat));
        let solves = solved.map(|board| board.guesses.len()).collect();
        let had_its_chance = |board: &Board| {
            outcome != Outcome::Void
                && (self.is_closed(board) || !self.setup.mode.facts().has_turns)
        };
        let played =
            self.boards.iter().filter(|board| board.guesses.iter().any(|guess| guess.by == seat));
        let failures = played.filter(|board| !board.is_solved() && had_its_chance(board)).count();
        Some(PlayerResult {
            player: self.seats[seat.0].player()?,
            outcome,
            attempts,
            solves,
            failures,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Venue {
    Company,
    DirectMessage,
}
