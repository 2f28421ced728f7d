//! What one viewer may see of a game. This is the only place that decides it.

use jiff::Timestamp;

use super::{Board, Entrant, Game, Guess, Phase, Seat, SeatNo, Setup, Unranked, Visibility};
use crate::rules::{Code, Score, ids::PlayerId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The whole channel.
    Public,
    /// One person, in a message that nobody else gets.
    Player(PlayerId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeenBoard {
    pub owner: Option<SeatNo>,
    pub guesses: Vec<Guess>,
    /// Present once the board has ended.
    pub secret: Option<Code>,
}

impl SeenBoard {
    /// Each guess with its score: all that a solver is given.
    pub fn clues(&self) -> Vec<(Code, Score)> {
        self.guesses.iter().map(|guess| (guess.code, guess.score)).collect()
    }
    pub fn is_solved(&self) -> bool {
        self.guesses.last().is_some_and(Guess::solves)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sight {
    pub viewer: Viewer,
    pub setup: Setup,
    pub phase: Phase,
    pub deadline: Timestamp,
    pub seats: Vec<Seat>,
    pub boards: Vec<SeenBoard>,
    pub unranked: Option<Unranked>,
    pub winner: Option<SeatNo>,
    /// In a duel, who is to guess next, or was when it ended.
    pub turn: SeatNo,
    pub awaits_bot: bool,
    /// In a race, everyone who has entered, best first.
    pub entrants: Vec<Entrant>,
}

impl Sight {
    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Ended { .. })
    }
}

impl Game {
    pub fn seen_by(&self, viewer: Viewer) -> Sight {
        let own_seat = match viewer {
            Viewer::Public => None,
            Viewer::Player(player) => self.seat_of(player),
        };
        let facts = self.setup.mode.facts();
        let visible = |board: &&Board| match facts.boards {
            Visibility::Public => true,
            Visibility::Private => own_seat.is_some() && board.owner == own_seat,
        };
        Sight {
            viewer,
            setup: self.setup,
            phase: self.status.phase,
            deadline: self.status.deadline,
            seats: self.seats.clone(),
            boards: self.boards.iter().filter(visible).map(|board| self.show(board)).collect(),
            unranked: self.unranked(),
            winner: self.winner(),
            turn: self.turn(),
            awaits_bot: self.bot_on_turn().is_some(),
            entrants: if facts.has_entrants { self.race_order() } else { vec![] },
        }
    }

    fn show(&self, board: &Board) -> SeenBoard {
        let given_up = board.owner.is_some_and(|owner| self.seats[owner.0].resigned);
        let ended = self.is_over() || self.is_closed(board) || given_up;
        SeenBoard {
            owner: board.owner,
            guesses: board.guesses.clone(),
            secret: ended.then_some(board.secret),
        }
    }
}
