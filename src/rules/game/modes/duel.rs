//! Duels: each player sets the secret that the other must find, and they guess in turns.

use jiff::{SignedDuration, Timestamp};

use super::{Home, Ladder, Mode, ModeFacts, Pay, Play, Visibility, turns};
use crate::rules::{
    Code,
    game::{
        Applied, Authority, Cause, Effect, Foul, Game, Level, Moment, Occupant, Outage, Phase,
        PlayerResult, SeatNo, Setup, Side, Unranked, action::Move,
    },
    ids::PlayerId,
    limits::Minutes,
};

/// Players get one turn's time, kept within these bounds, to accept an offer, and again to
/// choose the secrets.
const SETTING_UP: [SignedDuration; 2] =
    [SignedDuration::from_mins(2), SignedDuration::from_mins(10)];

impl Foul {
    pub const DUEL_WITH_SELF: Self = Self::Rule("refused-duel-with-self");
    pub const OWN_CHALLENGE: Self = Self::Rule("refused-own-challenge");
    pub const NOT_IN_DUEL: Self = Self::Rule("refused-not-in-duel");
    pub const NOT_CHALLENGED: Self = Self::Rule("refused-not-challenged");
    pub const ALREADY_ACCEPTED: Self = Self::Rule("refused-already-accepted");
    pub const SECRET_ALREADY_CHOSEN: Self = Self::Rule("refused-secret-already-chosen");
}

#[derive(Clone, Copy)]
pub enum DuelMove<'a> {
    Accept(PlayerId),
    Decline(PlayerId),
    /// Sets the secret that the other duellist must find.
    ChooseSecret {
        player: PlayerId,
        typed: &'a str,
    },
    /// `turn` is how many guesses the bot had made when it chose this one.
    BotGuess {
        code: Code,
        turn: usize,
    },
}

impl Move for DuelMove<'_> {
    fn play(self, game: &mut Game, &mut Moment { now, .. }: &mut Moment<'_>) -> Applied {
        match self {
            Self::Accept(player) => game.accept(player, now),
            Self::Decline(player) => game.decline(player, now),
            Self::ChooseSecret { player, typed } => game.choose_secret(player, typed, now),
            Self::BotGuess { code, turn } => game.guess_as_bot(code, turn, now),
        }
    }
}

pub(super) struct Duel;

impl Play for Duel {
    fn facts(&self, _: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Public,
            home: Home::Channel,
            pauses: true,
            pay: Pay::Nothing,
            has_turns: true,
            has_entrants: false,
            ladder: Some(Ladder::Rating),
            usual_time: Minutes::of::<2>(),
        }
    }

    fn is_sound(&self, game: &Game) -> bool {
        match (game.seats.len(), game.status.phase) {
            (1, Phase::Offer | Phase::Ended { .. }) => game.boards.is_empty(),
            (2, phase) => turns::has_both_boards(game) || phase != Phase::Play,
            _ => false,
        }
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        game.board_on_turn(game.seat_of(player).ok_or(Foul::NOT_IN_DUEL)?).map(drop)
    }

    fn admits_hint(&self, _: &Game, _: PlayerId) -> Result<(), Foul> {
        Err(Foul::NoHintsHere)
    }

    fn guess(
        &self,
        game: &mut Game,
        player: PlayerId,
        typed: &str,
        with: &mut Moment<'_>,
    ) -> Applied {
        let seat = game.seat_of(player).ok_or(Foul::NOT_IN_DUEL)?;
        turns::guess(game, seat, typed, with.now)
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
        if let Some(seat) = game.seat_of(player) {
            return Ok(self.withdraw(game, seat, now));
        }
        game.may_call_off(authority, now)?;
        Ok(vec![game.end(Cause::Stopped, now)])
    }

    /// A turn against the bot is long, and must not keep the channel from everyone else.
    fn idle_since(&self, game: &Game) -> Option<Timestamp> {
        game.bot().map(|_| game.last_activity())
    }

    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect> {
        match game.status.phase {
            Phase::Play => vec![game.resign(seat), game.end(Cause::Resigned, now)],
            _ => vec![game.end(Cause::Stopped, now)],
        }
    }

    fn excuse(&self, game: &mut Game, outage: Outage) -> Vec<Effect> {
        turns::excuse(game, outage)
    }

    fn expiry(&self, game: &Game) -> Cause {
        match game.status.phase {
            // The bot never forfeits. If it did not move, it was not working.
            Phase::Play if game.bot_on_turn().is_some() => Cause::Downtime,
            Phase::Play => Cause::TimeUp,
            _ => Cause::Lapsed,
        }
    }

    fn unranked(&self, game: &Game) -> Option<Unranked> {
        game.unranked_venue().or(game.bot().map(|_| Unranked::AgainstBot)).or(game.unranked_play())
    }

    fn winner(&self, game: &Game) -> Option<Side> {
        turns::winner(game)
    }

    fn results(&self, game: &Game, cause: Cause) -> Vec<PlayerResult> {
        turns::results(game, cause)
    }
}

/// These methods take a duel from the offer to the first turn.
impl Game {
    pub fn offer_duel(
        setup: Setup,
        challenger: PlayerId,
        opponent: PlayerId,
        now: Timestamp,
    ) -> Result<(Self, Vec<Effect>), Foul> {
        if challenger == opponent {
            return Err(Foul::DUEL_WITH_SELF);
        }
        Ok(Self::open_duel(setup, challenger, Some(Occupant::Person(opponent)), now))
    }

    /// The first to accept is the opponent.
    pub fn offer_duel_to_anyone(
        setup: Setup,
        challenger: PlayerId,
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        Self::open_duel(setup, challenger, None, now)
    }

    /// The bot accepts at once, and `secret` is its choice for the challenger to find.
    pub fn duel_with_bot(
        setup: Setup,
        challenger: PlayerId,
        level: Level,
        secret: Code,
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (mut game, mut effects) =
            Self::open_duel(setup, challenger, Some(Occupant::Bot(level)), now);
        game.deal(Some(game.side_of(SeatNo::STARTER)), secret, &mut effects);
        game.status.phase = Phase::Secrets;
        (game, effects)
    }

    fn open_duel(
        setup: Setup,
        challenger: PlayerId,
        opponent: Option<Occupant>,
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (mut game, mut effects) = Self::open(setup, challenger, now);
        if let Some(opponent) = opponent {
            game.seat(opponent, &mut effects);
        }
        game.status.phase = Phase::Offer;
        game.allow_setting_up(now);
        (game, effects)
    }

    fn allow_setting_up(&mut self, now: Timestamp) {
        let [least, most] = SETTING_UP;
        self.status.deadline = now + self.setup.time().clamp(least, most);
    }

    fn accept(&mut self, player: PlayerId, now: Timestamp) -> Applied {
        let mut effects = vec![Effect::StatusChanged];
        let is_open = self.status.phase == Phase::Offer && self.seats.len() == 1;
        match self.seat_of(player) {
            Some(_) if is_open => return Err(Foul::OWN_CHALLENGE),
            None if is_open => drop(self.seat(Occupant::Person(player), &mut effects)),
            None if self.status.phase != Phase::Offer => return Err(Foul::NOT_IN_DUEL),
            _ => self.awaits_consent_of(player)?,
        }
        self.status.phase = Phase::Secrets;
        self.allow_setting_up(now);
        Ok(effects)
    }

    fn decline(&mut self, player: PlayerId, now: Timestamp) -> Applied {
        self.awaits_consent_of(player)?;
        Ok(vec![self.end(Cause::Declined, now)])
    }

    fn awaits_consent_of(&self, player: PlayerId) -> Result<(), Foul> {
        match (self.seat_of(player), self.status.phase) {
            (Some(SeatNo::OPPONENT), Phase::Offer) => Ok(()),
            (Some(SeatNo::OPPONENT), _) => Err(Foul::ALREADY_ACCEPTED),
            _ => Err(Foul::NOT_CHALLENGED),
        }
    }

    /// Gives the side for which `player` has yet to choose a secret.
    pub fn owes_secret(&self, player: PlayerId) -> Result<Side, Foul> {
        let finder = self.side_of(self.seat_of(player).ok_or(Foul::NOT_IN_DUEL)?).rival();
        match self.status.phase {
            Phase::Ended { .. } => Err(Foul::Over),
            Phase::Lobby | Phase::Offer => Err(Foul::DUEL_NOT_READY),
            Phase::Secrets if self.board_of(finder).is_none() => Ok(finder),
            Phase::Secrets | Phase::Play => Err(Foul::SECRET_ALREADY_CHOSEN),
        }
    }

    fn choose_secret(&mut self, player: PlayerId, typed: &str, now: Timestamp) -> Applied {
        let finder = self.owes_secret(player)?;
        let secret = self.setup.rules.shape.read_secret(typed).map_err(Foul::BadSecret)?;
        let mut effects = vec![];
        self.deal(Some(finder), secret, &mut effects);
        if turns::has_both_boards(self) {
            self.status.phase = Phase::Play;
            self.status.deadline = now + self.setup.time();
        }
        Ok(effects)
    }
}

/// These methods deal with the bot as an opponent.
impl Game {
    /// Gives the bot's level, if it is the opponent.
    pub fn bot(&self) -> Option<Level> {
        match self.seats.get(SeatNo::OPPONENT.0)?.occupant {
            Occupant::Bot(level) => Some(level),
            Occupant::Person(_) | Occupant::Erased => None,
        }
    }

    pub fn bot_on_turn(&self) -> Option<Level> {
        self.bot().filter(|_| {
            self.status.phase == Phase::Play && self.turn() == self.side_of(SeatNo::OPPONENT)
        })
    }

    fn guess_as_bot(&mut self, code: Code, turn: usize, now: Timestamp) -> Applied {
        let board = self.bot_on_turn().and(self.board_of(self.turn()));
        let board = board.filter(|board| self.boards[board.0].guesses.len() == turn);
        Ok(self.take_turn(SeatNo::OPPONENT, board.ok_or(Foul::NotYourTurn)?, code, now))
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::game::{Outcome::*, testing::*, *};

    /// Ana must find 1357, and Ben 2468.
    fn game() -> Rig {
        let mut rig = Rig::new(Game::offer_duel(setup(Mode::Duel), ANA, BEN, START).unwrap());
        assert_eq!(rig.apply(DuelMove::Accept(CYD)), Err(Foul::NOT_CHALLENGED));
        rig.apply(DuelMove::Accept(BEN)).unwrap();
        rig.apply(DuelMove::ChooseSecret { player: ANA, typed: "2468" }).unwrap();
        assert_eq!(rig.guess(ANA, "1234"), Err(Foul::DUEL_NOT_READY));
        rig.apply(DuelMove::ChooseSecret { player: BEN, typed: "1357" }).unwrap();
        rig
    }

    #[test]
    fn the_second_player_always_gets_as_many_turns() {
        for (reply, outcomes) in [("2468", [Drawn, Drawn]), ("1234", [Won, Lost])] {
            let mut rig = game();
            assert_eq!(rig.guess(BEN, "1234"), Err(Foul::NotYourTurn));
            assert!(!rig.guess(ANA, "1357").unwrap().contains(&Effect::Ended));
            rig.guess(BEN, reply).unwrap();
            assert_eq!(rig.results(), [(ANA, outcomes[0], 1), (BEN, outcomes[1], 1)]);
        }
    }

    #[test]
    fn the_first_to_accept_an_open_challenge_plays_and_restarts_the_clock() {
        let mut rig = Rig::new(Game::offer_duel_to_anyone(setup(Mode::Duel), ANA, START));
        assert_eq!(rig.apply(DuelMove::Accept(ANA)), Err(Foul::OWN_CHALLENGE));
        assert_eq!(rig.apply(DuelMove::Decline(BEN)), Err(Foul::NOT_CHALLENGED));
        rig.wait(119).apply(DuelMove::Accept(CYD)).unwrap();
        assert_eq!(rig.apply(DuelMove::Accept(BEN)), Err(Foul::NOT_IN_DUEL));
        rig.wait(119).apply(DuelMove::ChooseSecret { player: CYD, typed: "1357" }).unwrap();
    }

    #[test]
    fn running_out_of_time_forfeits_even_before_a_guess() {
        let mut rig = game();
        rig.wait(120).apply(Action::Expire).unwrap();
        assert_eq!(rig.results(), [(ANA, Lost, 0), (BEN, Won, 0)]);
    }

    #[test]
    fn an_outage_is_given_back_once() {
        let mut rig = game();
        let outage = Outage { since: rig.wait(10).now, until: rig.wait(50).now };
        for _ in 0..2 {
            rig.apply(Action::Excuse(outage)).unwrap();
        }
        assert_eq!(rig.game.status().deadline, START + SignedDuration::from_secs(170));
    }

    #[test]
    fn the_bot_moves_once_a_turn_and_never_forfeits() {
        let opened = Game::duel_with_bot(setup(Mode::Duel), ANA, Level::Easy, code("1357"), START);
        let mut rig = Rig::new(opened);
        rig.apply(DuelMove::ChooseSecret { player: ANA, typed: "2468" }).unwrap();
        let first_move = DuelMove::BotGuess { code: code("1234"), turn: 0 };
        for (guess, moves) in [("1234", true), ("1235", false)] {
            rig.guess(ANA, guess).unwrap();
            assert_eq!(rig.apply(first_move).is_ok(), moves);
        }
        rig.wait(120).apply(Action::Expire).unwrap();
        assert_eq!(rig.results(), [(ANA, Void, 2)]);
    }
}
