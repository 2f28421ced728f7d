//! Who won, and what a finished game adds to each player's record.

use strum::{EnumString, IntoStaticStr};

use super::{Board, Cause, Entrant, Game, Mode, Occupant, SeatNo, Venue};
use crate::rules::ids::PlayerId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Outcome {
    Won,
    Lost,
    Drawn,
    /// Counts neither for nor against.
    Void,
}

/// Why a game does not count for the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Unranked {
    DirectMessage,
    Hosted,
    AgainstBot,
    Variant,
    Hinted,
    /// A race with fewer than two entrants.
    Unopposed,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayerResult {
    pub player: PlayerId,
    pub outcome: Outcome,
    /// The attempts of their board, or their total in a race.
    pub attempts: usize,
    /// The attempts of each board that they solved.
    pub solves: Vec<usize>,
}

impl Game {
    pub fn unranked(&self) -> Option<Unranked> {
        match self.setup.mode {
            // It earns a streak wherever it is played, and never a ranked win.
            Mode::Daily { .. } => None,
            _ if self.setup.venue == Venue::DirectMessage => Some(Unranked::DirectMessage),
            Mode::Hosted => Some(Unranked::Hosted),
            Mode::Duel if self.bot().is_some() => Some(Unranked::AgainstBot),
            _ if !self.setup.rules.is_unchanged_preset() => Some(Unranked::Variant),
            _ if self.status.hinted => Some(Unranked::Hinted),
            Mode::Race { .. } if self.people_who_guessed() < 2 => Some(Unranked::Unopposed),
            _ => None,
        }
    }

    pub(super) fn winner(&self) -> Option<SeatNo> {
        match self.setup.mode {
            _ if !self.is_over() => None,
            Mode::Race { .. } => {
                self.race_order().into_iter().find(Entrant::is_finisher).map(|first| first.seat)
            }
            Mode::Duel => self.duel_winner(),
            _ => self.boards.iter().find_map(Board::solver),
        }
    }

    /// Someone who was erased in mid-game is left out: they may be back in another seat.
    pub fn people_who_guessed(&self) -> usize {
        let seats = self.guessers().into_iter().map(|seat| self.seats[seat.0]);
        seats.filter(|seat| !(seat.resigned && seat.occupant == Occupant::Erased)).count()
    }

    /// The seats that have made a guess, in order.
    fn guessers(&self) -> Vec<SeatNo> {
        let mut seats: Vec<_> = self.guesses().map(|guess| guess.by).collect();
        seats.sort_unstable();
        seats.dedup();
        seats
    }

    /// One result for each person who played. A game that is still going has none.
    pub fn results(&self) -> Vec<PlayerResult> {
        let Some(cause) = self.cause() else { return vec![] };
        let winner = self.winner();
        let played = match self.setup.mode {
            // A forfeit counts even before the first guess.
            Mode::Duel if winner.is_some() => super::DUELLISTS.into(),
            _ => self.guessers(),
        };
        let outcome = |seat| match (self.setup.mode, cause) {
            _ if winner == Some(seat) => Outcome::Won,
            (_, Cause::Downtime) | (Mode::Duel, Cause::Stopped) => Outcome::Void,
            (Mode::Duel, _) if winner.is_none() => Outcome::Drawn,
            _ => Outcome::Lost,
        };
        played.into_iter().filter_map(|seat| self.result_of(seat, outcome(seat))).collect()
    }

    fn result_of(&self, seat: SeatNo, outcome: Outcome) -> Option<PlayerResult> {
        let boards = || self.boards.iter().filter(|it| it.owner.is_none_or(|owner| owner == seat));
        let attempts = |board: &Board| board.guesses.len();
        Some(PlayerResult {
            player: self.seats[seat.0].player()?,
            outcome,
            attempts: match self.setup.mode {
                Mode::Race { .. } => self.entrant(seat)?.total,
                _ => boards().map(attempts).sum(),
            },
            solves: boards().filter(|board| board.solver() == Some(seat)).map(attempts).collect(),
        })
    }
}
