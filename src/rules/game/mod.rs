//! One state machine for every mode. Only [`Game::apply`] changes a game.
//!
//! ```
//! # use cowbull::internals::*;
//! let (ana, now) = (PlayerId(1), jiff::Timestamp::UNIX_EPOCH);
//! let mut secrets: rand::rngs::StdRng = rand::make_rng();
//! let mut context = Moment { now, pace: Pace::of::<5>(), secrets: &mut secrets };
//!
//! let rules = Rules::from(cowbull::rules::Preset::Cowbull);
//! let setup = Setup::new(Mode::Hosted, rules, None, Venue::Company);
//! let (mut game, _) = Game::with_secret(setup, ana, rules.shape.read("4580")?, now);
//!
//! let by_the_host = Action::Guess { player: ana, typed: "4580" };
//! assert_eq!(game.apply(by_the_host, &mut context), Err(Foul::HOST_CANNOT_GUESS));
//!
//! let by_a_guest = Action::Guess { player: PlayerId(2), typed: "4580" };
//! assert!(game.apply(by_a_guest, &mut context).unwrap().contains(&Effect::Ended));
//! # Ok::<(), cowbull::rules::CodeError>(())
//! ```

mod action;
mod board;
mod keeper;
mod luck;
mod mirrors;
mod modes;
mod outages;
pub mod results;
mod secrets;
mod setup;
mod sight;
#[cfg(test)]
mod testing;

pub use action::{Action, Applied, Authority, Effect, Foul, Moment, Move};
pub use board::{Board, BoardNo, Guess, Level, Occupant, Seat, SeatNo, Side};
use jiff::{SignedDuration, Timestamp};
pub use luck::Luck;
use modes::Play;
pub use modes::{
    Admit, CloseChallenge, Difficulty, DuelMove, Entrant, Home, Ladder, Mode, ModeKind, Pay,
    Progress, PuzzleTerms, Task, TeamsMove, Technique, Visibility,
};
pub use outages::Outage;
pub use results::{Outcome, PlayerResult, Unranked, Venue};
pub use secrets::Secrets;
pub use setup::Setup;
pub use sight::{SeenBoard, Sight, Turn, Viewer};
use strum::{EnumString, IntoStaticStr};

use super::{Code, ids::PlayerId, variant::Guessing};

/// Once a game with no clock of its own has been idle this long, anyone may free its channel.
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
    /// A duel or a lobby was not ready in time.
    Lapsed,
    /// The deadline passed while the bot was away.
    Downtime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// People are choosing their teams.
    Lobby,
    /// A duel waits for the opponent's consent.
    Offer,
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
    /// The last outage that moved the deadline ended at this time.
    pub excused_until: Option<Timestamp>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setup: Setup,
    status: Status,
    seats: Vec<Seat>,
    boards: Vec<Board>,
    luck: Luck,
    /// The entrants' clocks stood still in these outages, the earliest first.
    outages: Vec<Outage>,
}

impl Game {
    /// Puts a stored game together again, unless it is one that could not have been played.
    pub fn restore(
        setup: Setup,
        status: Status,
        seats: Vec<Seat>,
        boards: Vec<Board>,
        luck: Luck,
        outages: Vec<Outage>,
    ) -> Option<Self> {
        let mut game = Self { setup, status, seats, boards, luck, outages };
        // A game keeps its secret even if the bot has since stopped dealing that word.
        if !game.boards.iter().all(|board| setup.rules.shape.could_be_secret(board.secret)) {
            game.setup.rules.shape = setup.rules.shape.with_everyday_words();
        }
        let is_seated = game.guesses().all(|guess| guess.by.0 < game.seats.len());
        (is_seated && game.play().is_sound(&game)).then_some(game)
    }

    fn empty(setup: Setup, now: Timestamp) -> Self {
        let deadline = now + setup.time();
        let status = Status {
            phase: Phase::Play,
            started_at: now,
            deadline,
            hinted: false,
            excused_until: None,
        };
        Self {
            setup,
            status,
            seats: vec![],
            boards: vec![],
            luck: Luck::default(),
            outages: vec![],
        }
    }

    /// Opens a game with its starter seated and no board yet.
    fn open(setup: Setup, starter: PlayerId, now: Timestamp) -> (Self, Vec<Effect>) {
        let (mut game, mut effects) = (Self::empty(setup, now), vec![]);
        game.seat(Occupant::Person(starter), &mut effects);
        (game, effects)
    }

    /// Plays one move. A foul leaves the game exactly as it was.
    pub fn apply(&mut self, action: impl Move, with: &mut Moment<'_>) -> Applied {
        if self.is_over() || action.needs_time_left() && self.is_overdue(with.now) {
            return Err(Foul::Over);
        }
        action.play(self, with)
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

    /// Gives every board with its secret, for storage. What people may see comes from
    /// [`Game::seen_by`].
    pub fn boards(&self) -> &[Board] {
        &self.boards
    }

    /// Gives the game's luck, for storage.
    pub fn luck(&self) -> Luck {
        self.luck
    }

    pub fn outages(&self) -> &[Outage] {
        &self.outages
    }

    pub fn is_over(&self) -> bool {
        self.cause().is_some()
    }

    pub fn was_stopped(&self) -> bool {
        self.cause() == Some(Cause::Stopped)
    }

    pub fn is_overdue(&self, now: Timestamp) -> bool {
        !self.is_over() && now >= self.status.deadline
    }

    pub fn seat_of(&self, player: PlayerId) -> Option<SeatNo> {
        self.seats.iter().position(|seat| seat.player() == Some(player)).map(SeatNo)
    }

    pub fn side_of(&self, seat: SeatNo) -> Side {
        self.seats[seat.0].side
    }

    /// A side has resigned once all its members have.
    fn has_resigned(&self, side: Side) -> bool {
        self.seats.iter().filter(|seat| seat.side == side).all(|seat| seat.resigned)
    }

    /// Checks whether a guess by `player` would be looked at, so that no form is opened in vain.
    pub fn admits_guess(&self, player: PlayerId) -> Result<(), Foul> {
        if self.is_over() { Err(Foul::Over) } else { self.play().admits_guess(self, player) }
    }

    pub fn admits_hint(&self, player: PlayerId) -> Result<(), Foul> {
        if self.is_over() { Err(Foul::Over) } else { self.play().admits_hint(self, player) }
    }

    /// A duellist may get their guess ready while their rival thinks.
    pub fn admits_typing(&self, player: PlayerId) -> Result<(), Foul> {
        self.admits_guess(player)
            .or_else(|foul| if foul == Foul::NotYourTurn { Ok(()) } else { Err(foul) })
    }

    /// Tells whether `player` can guess in this game, or could just before it ended.
    pub fn was_open_to(&self, player: PlayerId) -> bool {
        let has_begun = !self.setup.mode.facts().has_turns || self.boards.len() == Side::PAIR.len();
        // A finished duel is as little ready for a guess as one that has not begun.
        let admitted = self.play().admits_guess(self, player);
        has_begun && matches!(admitted, Ok(()) | Err(Foul::NotYourTurn | Foul::DUEL_NOT_READY))
    }

    fn play(&self) -> &'static dyn Play {
        self.setup.mode.play()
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

    /// Checks whether someone with no part of their own to give up may stop the game. Every such
    /// stop goes through here.
    fn may_call_off(&self, authority: Authority, now: Timestamp) -> Result<(), Foul> {
        match self.play().idle_since(self).map(|since| since + ABANDONED_AFTER) {
            _ if authority.moderates => Ok(()),
            Some(until) if now < until => Err(Foul::MayNotStop { until }),
            Some(_) => Ok(()),
            None => Err(Foul::HasOwnClock { until: self.status.deadline }),
        }
    }

    fn is_closed(&self, board: &Board) -> bool {
        board.is_solved() || board.guesses.len() >= self.setup.rules.limit()
    }

    /// Reads a guess, and checks it against the board that it is meant for.
    fn read_guess(&self, typed: &str, board: Option<BoardNo>) -> Result<Code, Foul> {
        let code = self.setup.rules.shape.read(typed).map_err(Foul::BadGuess)?;
        let is_hard = self.setup.rules.guessing == Guessing::Hard;
        match board.map(|board| &self.boards[board.0]) {
            Some(board) if board.holds(code) => Err(Foul::AlreadyGuessed(code)),
            Some(board) if is_hard && let Some(breach) = board.breach(code) => {
                Err(Foul::BreaksClue(breach))
            }
            _ => Ok(code),
        }
    }

    /// Finds a person's seat, or gives a newcomer one.
    fn seat(&mut self, occupant: Occupant, effects: &mut Vec<Effect>) -> SeatNo {
        let taken = self.seats.iter().position(|seat| seat.occupant == occupant);
        taken.map(SeatNo).unwrap_or_else(|| {
            let seat = SeatNo(self.seats.len());
            self.seats.push(Seat::new(occupant, Side(seat.0)));
            effects.push(Effect::Seated(seat));
            seat
        })
    }

    fn deal(&mut self, owner: Option<Side>, secret: Code, effects: &mut Vec<Effect>) -> BoardNo {
        let board = BoardNo(self.boards.len());
        self.boards.push(Board { owner, secret, guesses: vec![] });
        effects.push(Effect::Dealt(board));
        board
    }

    fn record(
        &mut self,
        number: BoardNo,
        by: SeatNo,
        code: Code,
        at: Timestamp,
        effects: &mut Vec<Effect>,
    ) {
        let (rules, board) = (self.setup.rules, &self.boards[number.0]);
        let round = || {
            self.luck
                .of(self.boards[..number.0].iter().filter(|it| it.owner == board.owner).count())
        };
        let secret = rules.keeper.secret_for(rules.shape, board, code, round);
        let board = &mut self.boards[number.0];
        if std::mem::replace(&mut board.secret, secret) != secret {
            effects.push(Effect::SecretChanged(number));
        }
        effects.push(Effect::Guessed(number, board.guesses.len()));
        board.push(by, code, at);
    }

    fn take_hint(&mut self, player: PlayerId) -> Vec<Effect> {
        let is_first = !std::mem::replace(&mut self.status.hinted, true);
        let own = self.seat_of(player).filter(|_| self.setup.mode.facts().has_entrants);
        let marked = own.filter(|seat| !std::mem::replace(&mut self.seats[seat.0].hinted, true));
        is_first
            .then_some(Effect::Hinted)
            .into_iter()
            .chain(marked.map(Effect::SeatChanged))
            .collect()
    }

    fn resign(&mut self, seat: SeatNo) -> Effect {
        self.seats[seat.0].resigned = true;
        Effect::Resigned(seat)
    }

    fn end(&mut self, cause: Cause, at: Timestamp) -> Effect {
        self.status.phase = Phase::Ended { cause, at };
        Effect::Ended
    }

    /// Takes the part of the outage that has cost the game time, and notes it as excused.
    fn take_lost_time(&mut self, Outage { since, until }: Outage) -> Option<Outage> {
        let since = since.max(self.status.excused_until.unwrap_or(since)).max(self.last_activity());
        let lost = (since < until.min(self.status.deadline)).then_some(Outage { since, until })?;
        self.status.excused_until = Some(until);
        Some(lost)
    }

    /// Ends the game with nobody losing, if its deadline fell in the outage.
    fn lapse_in(&mut self, outage: Outage) -> Vec<Effect> {
        let is_over = self.is_overdue(outage.until);
        Vec::from_iter(is_over.then(|| self.end(Cause::Downtime, self.status.deadline)))
    }
}
