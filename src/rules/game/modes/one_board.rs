//! The modes with a single board, which all guess, stop and end in the same way.

use jiff::{SignedDuration, Timestamp};

use super::{Mode, ModeFacts, Play};
use crate::rules::{
    Code,
    game::{
        Applied, Authority, BoardNo, Cause, Effect, Foul, Game, Moment, Occupant, Outage, Outcome,
        PlayerResult, SeatNo, Setup, Side, Unranked,
    },
    ids::PlayerId,
    limits::Pace,
};

const BOARD: BoardNo = BoardNo(0);
/// Where turns are kept, the other players have this long to take theirs.
const OTHERS_CHANCE: SignedDuration = SignedDuration::from_secs(30);

/// What a mode with one board decides for itself. The rest of [`Play`] follows from having one board.
pub(super) trait OneBoard {
    fn facts(&self, mode: Mode) -> ModeFacts;
    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul>;
    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul>;
    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect>;
    fn unranked(&self, game: &Game) -> Option<Unranked>;

    fn excuse(&self, game: &mut Game, outage: Outage) -> Vec<Effect> {
        game.lapse_in(outage)
    }

    /// The board has this many rows before anyone guesses.
    fn given_rows(&self, _: Mode) -> usize {
        0
    }

    /// Tells who has done what the board asks.
    fn finisher(&self, game: &Game) -> Option<SeatNo> {
        game.boards[BOARD.0].solver()
    }

    /// Tells whether the game counts in its players' stats.
    fn has_results(&self, _: Mode) -> bool {
        true
    }
}

impl<T: OneBoard> Play for T {
    fn facts(&self, mode: Mode) -> ModeFacts {
        OneBoard::facts(self, mode)
    }

    fn is_sound(&self, game: &Game) -> bool {
        let [board] = &game.boards[..] else { return false };
        !game.seats.is_empty() && board.guesses.len() >= self.given_rows(game.setup.mode)
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        OneBoard::admits_guess(self, game, player)
    }

    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        OneBoard::admits_hint(self, game, player)
    }

    fn guess(
        &self,
        game: &mut Game,
        player: PlayerId,
        typed: &str,
        with: &mut Moment<'_>,
    ) -> Applied {
        let code = game.read_guess(typed, Some(BOARD))?;
        keep_pace(game, with.pace, with.now)?;
        let mut effects = vec![];
        let seat = game.seat(Occupant::Person(player), &mut effects);
        game.record(BOARD, seat, code, with.now, &mut effects);
        game.status.deadline = with.now + game.setup.time();
        if game.is_closed(&game.boards[BOARD.0]) || self.finisher(game).is_some() {
            effects.push(game.end(Cause::PlayedOut, with.now));
        }
        Ok(effects)
    }

    fn join(&self, _: &mut Game, _: PlayerId, _: &mut Moment<'_>) -> Vec<Effect> {
        vec![]
    }

    fn stop(
        &self,
        game: &mut Game,
        player: PlayerId,
        authority: Authority,
        now: Timestamp,
    ) -> Applied {
        if game.seat_of(player) != Some(SeatNo::STARTER) {
            game.may_call_off(authority, now)?;
        }
        let resigned = game.seat_of(player).map(|seat| game.resign(seat));
        Ok(resigned.into_iter().chain([game.end(Cause::Stopped, now)]).collect())
    }

    fn idle_since(&self, game: &Game) -> Option<Timestamp> {
        Some(game.last_activity())
    }

    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect> {
        OneBoard::withdraw(self, game, seat, now)
    }

    fn excuse(&self, game: &mut Game, outage: Outage) -> Vec<Effect> {
        OneBoard::excuse(self, game, outage)
    }

    fn expiry(&self, _: &Game) -> Cause {
        Cause::TimeUp
    }

    fn unranked(&self, game: &Game) -> Option<Unranked> {
        OneBoard::unranked(self, game)
    }

    fn winner(&self, game: &Game) -> Option<Side> {
        self.finisher(game).map(|seat| game.side_of(seat))
    }

    fn results(&self, game: &Game, cause: Cause) -> Vec<PlayerResult> {
        if !self.has_results(game.setup.mode) {
            return vec![];
        }
        let (winner, attempts) = (self.winner(game), game.boards[BOARD.0].guesses.len());
        let outcome = |seat: SeatNo| match winner {
            None if cause == Cause::Stopped && !game.seats[seat.0].resigned => Outcome::Void,
            Some(winner) if winner != game.side_of(seat) => Outcome::Helped,
            _ => cause.outcome(winner.is_some()),
        };
        let result = |seat| game.result_of(seat, outcome(seat), attempts);
        game.guessers().into_iter().filter_map(result).collect()
    }
}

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
