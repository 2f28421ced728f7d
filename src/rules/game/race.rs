//! Races: everyone has private boards with secrets of their own, and the fewest guesses win.

use jiff::{SignedDuration, Timestamp};
use rand::Rng;

use super::{
    Applied, Authority, Board, BoardNo, Cause, Context, Event, Foul, Game, Occupant, SeatNo, Setup,
};
use crate::rules::{Code, ids::PlayerId, limits::Rounds};

/// A race stays open this long however fast its first entrants are, so that others can join.
const OPEN_AT_LEAST: SignedDuration = SignedDuration::from_mins(1);
const MAX_ENTRANTS: usize = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// The round counts from 1.
    Playing {
        round: usize,
    },
    Done,
    Resigned,
}

/// How far someone has come in a race. It tells nothing of their guesses or scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub seat: SeatNo,
    pub progress: Progress,
    pub solved: usize,
    pub guesses: usize,
    /// Guesses over all rounds, where a round not solved counts as its limit plus one.
    pub total: usize,
    /// From their own first guess to their last.
    pub time: SignedDuration,
    last_guess: Timestamp,
}

impl Entrant {
    pub fn is_finisher(&self) -> bool {
        self.solved > 0 && self.progress != Progress::Resigned
    }

    fn is_playing(&self) -> bool {
        matches!(self.progress, Progress::Playing { .. })
    }
}

impl Game {
    /// Starts a race. Its starter enters as everyone does, by guessing.
    pub fn race(setup: Setup, starter: PlayerId, now: Timestamp) -> (Self, Vec<Event>) {
        Self::open(setup, starter, now)
    }

    pub(super) fn admits_to_race(&self, player: PlayerId, rounds: Rounds) -> Result<(), Foul> {
        // Every board needs a secret of its own, and short codes are few.
        let secrets = self.setup.rules.shape.count();
        let capacity = MAX_ENTRANTS.min(secrets / usize::from(rounds.get()));
        match self.seat_of(player).and_then(|seat| self.entrant(seat)) {
            Some(entrant) if entrant.is_playing() => Ok(()),
            Some(_) => Err(Foul::RaceDone),
            None if self.entrants().count() >= capacity => Err(Foul::RaceFull { capacity }),
            None => Ok(()),
        }
    }

    pub(super) fn guess_in_race(
        &mut self,
        player: PlayerId,
        typed: &str,
        rounds: Rounds,
        context: &mut Context<'_, impl Rng>,
    ) -> Applied {
        self.admits_to_race(player, rounds)?;
        let open = self.seat_of(player).and_then(|seat| {
            let is_open = |board: &Board| board.owner == Some(seat) && !self.is_closed(board);
            self.boards.iter().position(is_open).map(BoardNo)
        });
        let code = self.read_guess(typed, open)?;

        let mut events = vec![];
        let seat = self.seat(Occupant::Person(player), &mut events);
        let board = open.unwrap_or_else(|| {
            let secret = self.unused_secret(context.rng);
            self.deal(Some(seat), secret, &mut events)
        });
        events.push(self.record(board, seat, code, context.now));
        events.extend(self.reschedule_race(context.now));
        Ok(events)
    }

    pub(super) fn stop_race(
        &mut self,
        player: PlayerId,
        authority: Authority,
        now: Timestamp,
    ) -> Applied {
        let seat = self.seat_of(player);
        let racing = seat.and_then(|seat| self.entrant(seat)).filter(Entrant::is_playing);
        if let Some(entrant) = racing
            && !self.is_abandoned(now)
        {
            return Ok(self.leave_race(entrant.seat, now));
        }
        let only_the_starter_is_here = seat == Some(SeatNo::STARTER) && self.seats.len() == 1;
        if !only_the_starter_is_here {
            self.may_call_off(authority, now)?;
        }
        Ok(vec![self.end(Cause::Stopped, now)])
    }

    pub(super) fn leave_race(&mut self, seat: SeatNo, now: Timestamp) -> Vec<Event> {
        let mut events = vec![self.resign(seat)];
        events.extend(self.reschedule_race(now));
        events
    }

    /// The entrants, best first. A dead heat goes to whoever finished sooner.
    pub(super) fn race_order(&self) -> Vec<Entrant> {
        let mut order: Vec<_> = self.entrants().collect();
        order.sort_by_key(|it| (!it.is_finisher(), it.total, it.time, it.last_guess));
        order
    }

    pub(super) fn everyone_is_done(&self) -> bool {
        !self.boards.is_empty() && !self.entrants().any(|entrant| entrant.is_playing())
    }

    pub(super) fn entrants(&self) -> impl Iterator<Item = Entrant> {
        (0..self.seats.len()).filter_map(|seat| self.entrant(SeatNo(seat)))
    }

    pub(super) fn entrant(&self, seat: SeatNo) -> Option<Entrant> {
        let boards = || self.boards.iter().filter(move |board| board.owner == Some(seat));
        let first_guess = boards().next()?.guesses.first()?.at;
        let last_guess = boards().next_back()?.guesses.last()?.at;
        let rounds = usize::from(self.setup.mode.rounds().get());
        let closed = boards().filter(|board| self.is_closed(board)).count();
        let solves = || boards().filter(|board| board.is_solved()).map(|board| board.guesses.len());
        let solved = solves().count();
        Some(Entrant {
            seat,
            progress: match closed {
                _ if self.seats[seat.0].resigned => Progress::Resigned,
                closed if closed < rounds => Progress::Playing { round: closed + 1 },
                _ => Progress::Done,
            },
            solved,
            guesses: boards().map(|board| board.guesses.len()).sum(),
            total: solves().sum::<usize>() + (rounds - solved) * (self.setup.rules.limit() + 1),
            time: last_guess.duration_since(first_guess),
            last_guess,
        })
    }

    fn unused_secret(&self, rng: &mut impl Rng) -> Code {
        loop {
            let secret = self.setup.rules.shape.draw(rng);
            if self.boards.iter().all(|board| board.secret != secret) {
                return secret;
            }
        }
    }

    fn reschedule_race(&mut self, now: Timestamp) -> Option<Event> {
        let length = if self.everyone_is_done() { OPEN_AT_LEAST } else { self.setup.time() };
        self.status.deadline = self.status.started_at + length;
        self.is_overdue(now).then(|| self.end(Cause::PlayedOut, now))
    }
}
