//! Together and hosted games: one public board, with attempts shared by whoever joins in.
//! A daily board is guessed on in the same way, by its owner alone.

use jiff::{SignedDuration, Timestamp};
use rand::Rng;

use super::{
    Applied, Authority, BoardNo, Cause, Context, Event, Foul, Game, Mode, Occupant, SeatNo, Setup,
};
use crate::rules::{Code, ids::PlayerId, limits::Pace};

const BOARD: BoardNo = BoardNo(0);

impl Game {
    /// Starts a game of one board.
    pub fn with_secret(
        setup: Setup,
        starter: PlayerId,
        secret: Code,
        now: Timestamp,
    ) -> (Self, Vec<Event>) {
        let (mut game, mut events) = Self::open(setup, starter, now);
        game.deal(None, secret, &mut events);
        (game, events)
    }

    pub(super) fn admits_to_shared(&self, player: PlayerId) -> Result<(), Foul> {
        match (self.setup.mode, self.seat_of(player)) {
            (Mode::Hosted, Some(SeatNo::STARTER)) => Err(Foul::HostCannotGuess),
            (Mode::Daily { .. }, None) => Err(Foul::Over),
            _ => Ok(()),
        }
    }

    pub(super) fn guess_shared(
        &mut self,
        player: PlayerId,
        typed: &str,
        &mut Context { now, pace, .. }: &mut Context<'_, impl Rng>,
    ) -> Applied {
        self.admits_to_shared(player)?;
        let code = self.read_guess(typed, Some(BOARD))?;
        self.keep_pace(pace, now)?;

        let mut events = vec![];
        let seat = self.seat(Occupant::Person(player), &mut events);
        events.push(self.record(BOARD, seat, code, now));
        self.status.deadline = now + self.setup.time();
        if self.is_closed(&self.boards[BOARD.0]) {
            events.push(self.end(Cause::PlayedOut, now));
        }
        Ok(events)
    }

    /// Someone playing alone is never slowed. A crowd is, so that each score gets read.
    fn keep_pace(&self, pace: Pace, now: Timestamp) -> Result<(), Foul> {
        let crowded = self.guesses().any(|guess| guess.by != SeatNo::STARTER);
        let pace = SignedDuration::from_secs(pace.get().into());
        // Capped, in case the system clock was set back.
        let wait = (pace - now.duration_since(self.last_activity())).min(pace);
        if crowded && wait.is_positive() {
            return Err(Foul::TooSoon { wait_seconds: wait.as_secs_f64().ceil() as u16 });
        }
        Ok(())
    }

    pub(super) fn take_hint(&mut self, player: PlayerId) -> Applied {
        if !self.setup.mode.is_shared() {
            return Err(Foul::HintNeedsSharedBoard);
        }
        let alone = self.seats.iter().all(|seat| seat.player() == Some(player));
        if !alone && self.unranked().is_none() {
            return Err(Foul::HintInCompany);
        }
        self.status.hinted = true;
        Ok(vec![Event::StatusChanged])
    }

    pub(super) fn stop_shared(
        &mut self,
        player: PlayerId,
        authority: Authority,
        now: Timestamp,
    ) -> Applied {
        if self.seat_of(player) != Some(SeatNo::STARTER) {
            self.may_call_off(authority, now)?;
        }
        Ok(vec![self.end(Cause::Stopped, now)])
    }
}
