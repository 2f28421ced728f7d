//! What the modes with a single board have in common.

use jiff::{SignedDuration, Timestamp};

use crate::rules::{
    Code,
    game::{
        Applied, Authority, BoardNo, Cause, Context, Effect, Foul, Game, Occupant, Outcome,
        PlayerResult, SeatNo, Setup, Side,
    },
    ids::PlayerId,
    limits::Pace,
};

const BOARD: BoardNo = BoardNo(0);
/// Where turns are kept, the other players have this long to take theirs.
const OTHERS_CHANCE: SignedDuration = SignedDuration::from_secs(30);

impl Game {
    /// Starts a game of one board, which is shared if the mode's boards are public.
    pub fn with_secret(
        setup: Setup,
        starter: PlayerId,
        secret: Code,
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (mut game, mut effects) = Self::open(setup, starter, now);
        let owner = (!setup.mode.facts().holds_channel()).then(|| game.side_of(SeatNo::STARTER));
        game.deal(owner, secret, &mut effects);
        (game, effects)
    }

    /// Holds back a second guess in a row on a board that others have guessed on too.
    pub fn keeps_turns(&self, player: PlayerId, now: Timestamp) -> Result<(), Foul> {
        let shared = self.boards.first().filter(|board| board.owner.is_none() && !self.is_over());
        let Some(last) = shared.and_then(|board| board.guesses.last()) else { return Ok(()) };
        let until = last.at + OTHERS_CHANCE;
        let is_too_soon = Some(last.by) == self.seat_of(player) && (last.at..until).contains(&now);
        if is_too_soon && self.guessers().len() > 1 {
            Err(Foul::OthersTurn { until })
        } else {
            Ok(())
        }
    }
}

pub(super) fn is_sound(game: &Game) -> bool {
    game.boards.len() == 1 && !game.seats.is_empty()
}

pub(super) fn guess(game: &mut Game, player: PlayerId, typed: &str, with: &Context<'_>) -> Applied {
    let code = game.read_guess(typed, Some(BOARD))?;
    keep_pace(game, with.pace, with.now)?;

    let mut effects = vec![];
    let seat = game.seat(Occupant::Person(player), &mut effects);
    game.record(BOARD, seat, code, with.now, &mut effects);
    game.status.deadline = with.now + game.setup.time();
    if game.is_closed(&game.boards[BOARD.0]) {
        effects.push(game.end(Cause::PlayedOut, with.now));
    }
    Ok(effects)
}

/// Someone playing alone is never slowed. A crowd is, so that each score gets read.
fn keep_pace(game: &Game, pace: Pace, now: Timestamp) -> Result<(), Foul> {
    let Some(last) = game.guesses().last() else { return Ok(()) };
    let (pace, since) = (SignedDuration::from_secs(pace.get().into()), now.duration_since(last.at));
    let wait = pace - since;
    // A guess from the future means that the system clock was set back.
    if game.guessers().len() > 1 && wait.is_positive() && !since.is_negative() {
        return Err(Foul::TooSoon { wait_seconds: wait.as_secs_f64().ceil() as u16 });
    }
    Ok(())
}

pub(super) fn stop(
    game: &mut Game,
    player: PlayerId,
    authority: Authority,
    now: Timestamp,
) -> Applied {
    if game.seat_of(player) != Some(SeatNo::STARTER) {
        game.may_call_off(authority, now)?;
    }
    Ok(vec![game.end(Cause::Stopped, now)])
}

pub(super) fn winner(game: &Game) -> Option<Side> {
    game.boards[BOARD.0].solver().map(|seat| game.side_of(seat))
}

pub(super) fn results(game: &Game, cause: Cause) -> Vec<PlayerResult> {
    let (winner, attempts) = (winner(game), game.boards[BOARD.0].guesses.len());
    let outcome = |seat| match winner {
        Some(winner) if winner != game.side_of(seat) => Outcome::Helped,
        _ => cause.outcome(winner.is_some()),
    };
    let result = |seat| game.result_of(seat, outcome(seat), attempts);
    game.guessers().into_iter().filter_map(result).collect()
}
