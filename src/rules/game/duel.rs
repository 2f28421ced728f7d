//! Duels: each player sets the secret that the other must find, and they guess in turns.

use jiff::{SignedDuration, Timestamp};

use super::{
    Applied, Authority, BoardNo, Cause, Event, Foul, Game, Level, Occupant, Phase, SeatNo, Setup,
};
use crate::rules::{Code, ids::PlayerId};

/// The time to accept a challenge and choose both secrets.
const SETTING_UP: SignedDuration = SignedDuration::from_mins(2);
pub const DUELLISTS: [SeatNo; 2] = [SeatNo::STARTER, SeatNo::OPPONENT];

impl SeatNo {
    /// The other seat of a duel.
    pub fn rival(self) -> Self {
        if self == Self::STARTER { Self::OPPONENT } else { Self::STARTER }
    }
}

impl Game {
    pub fn challenge(
        setup: Setup,
        challenger: PlayerId,
        opponent: PlayerId,
        now: Timestamp,
    ) -> Result<(Self, Vec<Event>), Foul> {
        if challenger == opponent {
            return Err(Foul::DuelWithSelf);
        }
        Ok(Self::open_duel(setup, challenger, Occupant::Person(opponent), now))
    }

    /// The bot accepts at once, and `secret` is its choice for the challenger to find.
    pub fn challenge_bot(
        setup: Setup,
        challenger: PlayerId,
        level: Level,
        secret: Code,
        now: Timestamp,
    ) -> (Self, Vec<Event>) {
        let (mut game, mut events) = Self::open_duel(setup, challenger, Occupant::Bot(level), now);
        game.deal(Some(SeatNo::STARTER), secret, &mut events);
        game.status.phase = Phase::Secrets;
        (game, events)
    }

    fn open_duel(
        setup: Setup,
        challenger: PlayerId,
        opponent: Occupant,
        now: Timestamp,
    ) -> (Self, Vec<Event>) {
        let (mut game, mut events) = Self::open(setup, challenger, now);
        game.seat(opponent, &mut events);
        game.status.phase = Phase::Challenge;
        game.status.deadline = now + SETTING_UP;
        (game, events)
    }

    /// The bot's level, if it is the opponent.
    pub fn bot(&self) -> Option<Level> {
        match self.seats.get(SeatNo::OPPONENT.0)?.occupant {
            Occupant::Bot(level) => Some(level),
            _ => None,
        }
    }

    pub fn bot_on_turn(&self) -> Option<Level> {
        self.bot().filter(|_| self.status.phase == Phase::Play && self.turn() == SeatNo::OPPONENT)
    }

    pub(super) fn guess_as_bot(&mut self, code: Code, turn: usize, now: Timestamp) -> Applied {
        let board = self.bot_on_turn().and(self.duel_board(SeatNo::OPPONENT));
        let board = board.filter(|board| self.boards[board.0].guesses.len() == turn);
        Ok(self.take_turn(SeatNo::OPPONENT, board.ok_or(Foul::NotYourTurn)?, code, now))
    }

    pub(super) fn accept(&mut self, player: PlayerId) -> Applied {
        self.awaits_consent_of(player)?;
        self.status.phase = Phase::Secrets;
        Ok(vec![Event::StatusChanged])
    }

    pub(super) fn decline(&mut self, player: PlayerId, now: Timestamp) -> Applied {
        self.awaits_consent_of(player)?;
        Ok(vec![self.end(Cause::Declined, now)])
    }

    fn awaits_consent_of(&self, player: PlayerId) -> Result<(), Foul> {
        match (self.seat_of(player), self.status.phase) {
            (Some(SeatNo::OPPONENT), Phase::Challenge) => Ok(()),
            (Some(SeatNo::OPPONENT), _) => Err(Foul::AlreadyAccepted),
            _ => Err(Foul::NotChallenged),
        }
    }

    /// The seat for which `player` has yet to choose a secret.
    pub fn owes_secret(&self, player: PlayerId) -> Result<SeatNo, Foul> {
        let finder = self.seat_of(player).ok_or(Foul::NotInDuel)?.rival();
        match self.status.phase {
            Phase::Ended { .. } => Err(Foul::Over),
            Phase::Challenge => Err(Foul::DuelNotReady),
            Phase::Secrets if self.duel_board(finder).is_none() => Ok(finder),
            Phase::Secrets | Phase::Play => Err(Foul::SecretAlreadyChosen),
        }
    }

    pub(super) fn choose_secret(
        &mut self,
        player: PlayerId,
        typed: &str,
        now: Timestamp,
    ) -> Applied {
        let finder = self.owes_secret(player)?;
        let secret = self.setup.rules.shape.read(typed).map_err(Foul::BadSecret)?;
        let mut events = vec![];
        self.deal(Some(finder), secret, &mut events);
        if self.boards.len() == DUELLISTS.len() {
            self.status.phase = Phase::Play;
            self.status.deadline = now + self.setup.time();
        }
        Ok(events)
    }

    pub(super) fn board_on_turn(&self, player: PlayerId) -> Result<(SeatNo, BoardNo), Foul> {
        let seat = self.seat_of(player).ok_or(Foul::NotInDuel)?;
        let board = self.duel_board(seat).filter(|_| self.status.phase == Phase::Play);
        let board = board.ok_or(Foul::DuelNotReady)?;
        if self.turn() == seat { Ok((seat, board)) } else { Err(Foul::NotYourTurn) }
    }

    pub(super) fn guess_in_duel(
        &mut self,
        player: PlayerId,
        typed: &str,
        now: Timestamp,
    ) -> Applied {
        let (seat, board) = self.board_on_turn(player)?;
        let code = self.read_guess(typed, Some(board))?;
        Ok(self.take_turn(seat, board, code, now))
    }

    fn take_turn(&mut self, by: SeatNo, board: BoardNo, code: Code, now: Timestamp) -> Vec<Event> {
        let mut events = vec![self.record(board, by, code, now)];
        self.status.deadline = now + self.setup.time();
        // Only the second player's guess can end it, so both have had as many turns.
        if by == SeatNo::OPPONENT && self.boards.iter().any(|board| self.is_closed(board)) {
            events.push(self.end(Cause::PlayedOut, now));
        }
        events
    }

    pub(super) fn stop_duel(
        &mut self,
        player: PlayerId,
        authority: Authority,
        now: Timestamp,
    ) -> Applied {
        if let Some(seat) = self.seat_of(player) {
            return Ok(self.leave_duel(seat, now));
        }
        self.may_call_off(authority, now)?;
        Ok(vec![self.end(Cause::Stopped, now)])
    }

    pub(super) fn leave_duel(&mut self, seat: SeatNo, now: Timestamp) -> Vec<Event> {
        match self.status.phase {
            Phase::Play => vec![self.resign(seat), self.end(Cause::Resigned, now)],
            _ => vec![self.end(Cause::Stopped, now)],
        }
    }

    pub(super) fn turn(&self) -> SeatNo {
        DUELLISTS[self.guesses().count() % 2]
    }

    pub(super) fn duel_winner(&self) -> Option<SeatNo> {
        match self.cause()? {
            Cause::TimeUp => Some(self.turn().rival()),
            Cause::Resigned => DUELLISTS.into_iter().find(|seat| !self.seats[seat.0].resigned),
            Cause::PlayedOut => {
                let mut solvers = self.boards.iter().filter_map(|board| board.solver());
                solvers.next().filter(|_| solvers.next().is_none())
            }
            Cause::Stopped | Cause::Declined | Cause::Lapsed | Cause::Downtime => None,
        }
    }

    fn duel_board(&self, owner: SeatNo) -> Option<BoardNo> {
        self.boards.iter().position(|board| board.owner == Some(owner)).map(BoardNo)
    }
}
