//! One state machine for every mode. Only [`Game::apply`] changes a game.
//!
//! ```
//! # use cowbull::internals::*;
//! let (ana, now) = (PlayerId(1), jiff::Timestamp::UNIX_EPOCH);
//! let mut context = Context { now, pace: Pace::of::<5>(), rng: &mut rand::rng() };
//!
//! let rules = Rules::from(cowbull::rules::Preset::Cowbull);
//! let setup = Setup::new(Mode::Hosted, rules, None, Venue::Server);
//! let (mut game, _) = Game::with_secret(setup, ana, rules.shape.read("4580")?, now);
//!
//! let by_the_host = Action::Guess { player: ana, typed: "4580" };
//! assert_eq!(game.apply(by_the_host, &mut context), Err(Foul::HostCannotGuess));
//!
//! let by_a_guest = Action::Guess { player: PlayerId(2), typed: "4580" };
//! assert!(game.apply(by_a_guest, &mut context).unwrap().contains(&Event::Ended));
//! # Ok::<(), cowbull::rules::CodeError>(())
//! ```

mod action;
mod board;
mod daily;
mod duel;
mod race;
mod results;
mod setup;
mod shared;
mod sight;

pub use action::{Action, Authority, Context, Event, Foul, Outage};
pub use board::{Board, BoardNo, Guess, Level, Occupant, Seat, SeatNo};
pub use duel::DUELLISTS;
use jiff::{SignedDuration, Timestamp};
pub use race::{Entrant, Progress};
use rand::Rng;
pub use results::{Outcome, PlayerResult, Unranked};
pub use setup::{Mode, ModeKind, Setup, Venue};
pub use sight::{SeenBoard, Sight, Viewer};
use strum::{EnumString, IntoStaticStr};

use super::{Code, ids::PlayerId};

/// After this long without a guess, anyone may stop a game and free its channel.
const ABANDONED_AFTER: SignedDuration = SignedDuration::from_mins(5);

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Cause {
    /// Every board was solved or ran out of attempts.
    PlayedOut,
    TimeUp,
    Stopped,
    Resigned,
    Declined,
    /// A duel was not accepted and set up in time.
    Lapsed,
    /// The deadline passed while the bot was away.
    Downtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// A duel waits for the opponent's consent.
    Challenge,
    /// A duel waits for its secrets.
    Secrets,
    Play,
    Ended {
        cause: Cause,
        at: Timestamp,
    },
}

/// The part of a game that is overwritten as it goes on. Seats, boards and guesses only grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub phase: Phase,
    pub started_at: Timestamp,
    pub deadline: Timestamp,
    pub hinted: bool,
    /// The end of the last outage that moved the deadline.
    pub excused_until: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    status: Status,
    seats: Vec<Seat>,
    boards: Vec<Board>,
}

/// What an action changed, or why it changed nothing.
type Applied = Result<Vec<Event>, Foul>;

impl Game {
    /// Puts a stored game together again.
    pub fn restore(setup: Setup, status: Status, seats: Vec<Seat>, boards: Vec<Board>) -> Self {
        Self { setup, status, seats, boards }
    }

    /// A game with its starter seated and no board yet.
    fn open(setup: Setup, starter: PlayerId, now: Timestamp) -> (Self, Vec<Event>) {
        let deadline = now + setup.time();
        let status = Status {
            phase: Phase::Play,
            started_at: now,
            deadline,
            hinted: false,
            excused_until: None,
        };
        let (mut game, mut events) = (Self::restore(setup, status, vec![], vec![]), vec![]);
        game.seat(Occupant::Person(starter), &mut events);
        (game, events)
    }

    /// Plays one action. A foul leaves the game exactly as it was.
    pub fn apply(&mut self, action: Action<'_>, context: &mut Context<'_, impl Rng>) -> Applied {
        let now = context.now;
        match action {
            _ if self.is_over() => Err(Foul::Over),
            Action::Expire if self.is_overdue(now) => Ok(vec![self.expire(now)]),
            Action::Expire => Ok(vec![]),
            Action::Excuse(outage) => Ok(self.excuse(outage)),
            _ if self.is_overdue(now) => Err(Foul::Over),
            Action::Guess { player, typed } => match self.setup.mode {
                Mode::Together | Mode::Hosted | Mode::Daily { .. } => {
                    self.guess_shared(player, typed, context)
                }
                Mode::Race { rounds } => self.guess_in_race(player, typed, rounds, context),
                Mode::Duel => self.guess_in_duel(player, typed, now),
            },
            Action::Stop { player, authority } => match self.setup.mode {
                Mode::Race { .. } => self.stop_race(player, authority, now),
                Mode::Duel => self.stop_duel(player, authority, now),
                _ => self.stop_shared(player, authority, now),
            },
            Action::BotGuess { code, turn } => self.guess_as_bot(code, turn, now),
            Action::Hint(player) => self.take_hint(player),
            Action::Withdraw(player) => Ok(self.withdraw(player, now)),
            Action::Accept(player) => self.accept(player),
            Action::Decline(player) => self.decline(player, now),
            Action::ChooseSecret { player, typed } => self.choose_secret(player, typed, now),
        }
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    /// Every board with its secret, for storage. What people may see comes from [`Game::seen_by`].
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    pub fn is_over(&self) -> bool {
        self.cause().is_some()
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        !self.is_over() && now >= self.status.deadline
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<SeatNo> {
        self.seats.iter().position(|seat| seat.player() == Some(player)).map(SeatNo)
    }

    /// Whether a guess by `player` would be looked at, so that no form is opened in vain.
    pub fn admits_guess(&self, player: PlayerId) -> Result<(), Foul> {
        match self.setup.mode {
            _ if self.is_over() => Err(Foul::Over),
            Mode::Together | Mode::Hosted | Mode::Daily { .. } => self.admits_to_shared(player),
            Mode::Race { rounds } => self.admits_to_race(player, rounds),
            Mode::Duel => self.board_on_turn(player).map(drop),
        }
    }

    fn cause(&self) -> Option<Cause> {
        match self.status.phase {
            Phase::Ended { cause, .. } => Some(cause),
            _ => None,
        }
    }

    fn guesses(&self) -> impl Iterator<Item = &Guess> {
        self.boards.iter().flat_map(|board| &board.guesses)
    }

    fn last_activity(&self) -> Timestamp {
        self.guesses().map(|guess| guess.at).max().unwrap_or(self.status.started_at)
    }

    fn is_abandoned(&self, now: Timestamp) -> bool {
        now >= self.last_activity() + ABANDONED_AFTER
    }

    /// The check behind every stop by someone with no part of their own to give up.
    fn may_call_off(&self, authority: Authority, now: Timestamp) -> Result<(), Foul> {
        if authority.moderates || self.is_abandoned(now) {
            return Ok(());
        }
        Err(Foul::MayNotStop { until: self.last_activity() + ABANDONED_AFTER })
    }

    fn is_closed(&self, board: &Board) -> bool {
        board.is_solved() || board.guesses.len() >= self.setup.rules.limit()
    }

    /// Reads a guess, and checks that it is new to the board that it is meant for.
    fn read_guess(&self, typed: &str, board: Option<BoardNo>) -> Result<Code, Foul> {
        let code = self.setup.rules.shape.read(typed).map_err(Foul::BadGuess)?;
        match board {
            Some(board) if self.boards[board.0].holds(code) => Err(Foul::AlreadyGuessed(code)),
            _ => Ok(code),
        }
    }

    /// Finds a person's seat, or gives a newcomer one.
    fn seat(&mut self, occupant: Occupant, events: &mut Vec<Event>) -> SeatNo {
        let taken = self.seats.iter().position(|seat| seat.occupant == occupant);
        taken.map(SeatNo).unwrap_or_else(|| {
            let seat = SeatNo(self.seats.len());
            self.seats.push(Seat { occupant, resigned: false });
            events.push(Event::Seated(seat));
            seat
        })
    }

    fn deal(&mut self, owner: Option<SeatNo>, secret: Code, events: &mut Vec<Event>) -> BoardNo {
        let board = BoardNo(self.boards.len());
        self.boards.push(Board { owner, secret, guesses: vec![] });
        events.push(Event::Dealt(board));
        board
    }

    fn record(&mut self, board: BoardNo, by: SeatNo, code: Code, at: Timestamp) -> Event {
        self.boards[board.0].push(by, code, at);
        Event::Guessed(board)
    }

    fn resign(&mut self, seat: SeatNo) -> Event {
        self.seats[seat.0].resigned = true;
        Event::Resigned(seat)
    }

    fn end(&mut self, cause: Cause, at: Timestamp) -> Event {
        self.status.phase = Phase::Ended { cause, at };
        Event::Ended
    }

    /// A shared board goes on without them if anyone else is at it, unless they know its secret.
    fn withdraw(&mut self, player: PlayerId, now: Timestamp) -> Vec<Event> {
        match (self.setup.mode, self.seat_of(player)) {
            (_, None) => vec![],
            (_, Some(_)) if self.seats.len() == 1 => vec![self.end(Cause::Stopped, now)],
            (Mode::Hosted, Some(SeatNo::STARTER)) => vec![self.end(Cause::Stopped, now)],
            (Mode::Race { .. }, Some(seat)) => self.leave_race(seat, now),
            (Mode::Duel, Some(seat)) => self.leave_duel(seat, now),
            (_, Some(seat)) => vec![self.resign(seat)],
        }
    }

    fn expire(&mut self, now: Timestamp) -> Event {
        let cause = match self.setup.mode {
            Mode::Duel if self.status.phase != Phase::Play => Cause::Lapsed,
            // The bot never forfeits. If it did not move, it was not working.
            Mode::Duel if self.bot_on_turn().is_some() => Cause::Downtime,
            Mode::Race { .. } if self.everyone_is_done() => Cause::PlayedOut,
            _ => Cause::TimeUp,
        };
        self.end(cause, self.status.deadline.min(now))
    }

    fn excuse(&mut self, Outage { since, until }: Outage) -> Vec<Event> {
        if self.is_overdue(until) {
            return vec![self.end(Cause::Downtime, self.status.deadline)];
        }
        // A duellist could not move meanwhile, and would forfeit for it.
        let since = since.max(self.status.excused_until.unwrap_or(since));
        let away = until.duration_since(since.max(self.last_activity()));
        if self.setup.mode == Mode::Duel && away.is_positive() {
            self.status.deadline += away;
            self.status.excused_until = Some(until);
            return vec![Event::StatusChanged];
        }
        vec![]
    }
}
