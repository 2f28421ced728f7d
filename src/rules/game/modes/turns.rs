//! Code shared by the modes in which two sides guess in turns, each on a board of its own.

use jiff::Timestamp;

use crate::rules::{
    Code,
    game::{
        Applied, BoardNo, Cause, Effect, Foul, Game, Outage, Outcome, Phase, PlayerResult, SeatNo,
        Side,
    },
};

impl Foul {
    pub const DUEL_NOT_READY: Self = Self::Rule("refused-duel-not-ready");
}

pub(super) fn has_both_boards(game: &Game) -> bool {
    Side::PAIR.iter().all(|&side| game.board_of(side).is_some())
}

pub(super) fn guess(game: &mut Game, seat: SeatNo, typed: &str, now: Timestamp) -> Applied {
    let board = game.board_on_turn(seat)?;
    let code = game.read_guess(typed, Some(board))?;
    Ok(game.take_turn(seat, board, code, now))
}

/// The side whose turn it is could not move during the outage, and must not forfeit because of
/// that.
pub(super) fn excuse(game: &mut Game, outage: Outage) -> Vec<Effect> {
    if game.is_overdue(outage.until) {
        return game.lapse_in(outage);
    }
    let Some(lost) = game.take_lost_time(outage) else { return vec![] };
    game.status.deadline += lost.length();
    vec![Effect::StatusChanged]
}

pub(super) fn winner(game: &Game) -> Option<Side> {
    match game.cause()? {
        Cause::TimeUp => Some(game.turn().rival()),
        Cause::Resigned => Side::PAIR.into_iter().find(|&side| !game.has_resigned(side)),
        Cause::PlayedOut => {
            let mut solvers = game.boards.iter().filter(|board| board.is_solved());
            solvers.next().filter(|_| solvers.next().is_none())?.owner
        }
        Cause::Stopped | Cause::Declined | Cause::Lapsed | Cause::Downtime => None,
    }
}

pub(super) fn results(game: &Game, cause: Cause) -> Vec<PlayerResult> {
    let winner = winner(game);
    // A forfeit counts even before the first guess.
    let played = if winner.is_some() {
        (0..game.seats.len())
            .map(SeatNo)
            .filter(|&seat| game.side_of(seat) != Side::BENCH)
            .collect()
    } else {
        game.guessers()
    };
    let result = |seat| {
        let side = game.side_of(seat);
        let outcome = match (winner, cause) {
            (None, Cause::PlayedOut) => Outcome::Drawn,
            (None, _) => Outcome::Void,
            (Some(winner), _) => cause.outcome(winner == side),
        };
        let attempts = game.board_of(side).map_or(0, |it| game.boards[it.0].guesses.len());
        game.result_of(seat, outcome, attempts)
    };
    played.into_iter().filter_map(result).collect()
}

impl Game {
    pub(in crate::rules::game) fn turn(&self) -> Side {
        let first = self.setup.mode.first_side();
        if self.guesses().count().is_multiple_of(2) { first } else { first.rival() }
    }

    pub(super) fn board_on_turn(&self, seat: SeatNo) -> Result<BoardNo, Foul> {
        let side = self.side_of(seat);
        let board = self.board_of(side).filter(|_| self.status.phase == Phase::Play);
        let board = board.ok_or(Foul::DUEL_NOT_READY)?;
        if self.turn() == side { Ok(board) } else { Err(Foul::NotYourTurn) }
    }

    pub(super) fn take_turn(
        &mut self,
        by: SeatNo,
        board: BoardNo,
        code: Code,
        now: Timestamp,
    ) -> Vec<Effect> {
        let mut effects = vec![];
        self.record(board, by, code, now, &mut effects);
        self.status.deadline = now + self.setup.time();
        // Only the second side's guess can end the game, so that both sides have had equally many
        // turns.
        if self.turn() == self.setup.mode.first_side()
            && self.boards.iter().any(|board| self.is_closed(board))
        {
            effects.push(self.end(Cause::PlayedOut, now));
        }
        effects
    }

    pub(super) fn board_of(&self, side: Side) -> Option<BoardNo> {
        self.boards.iter().position(|board| board.owner == Some(side)).map(BoardNo)
    }
}
