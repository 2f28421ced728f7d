//! Challenges: friends play one secret at different times, each on a private board.

use jiff::{SignedDuration, Timestamp};

use super::{Home, Mode, ModeFacts, Pay, Play, Visibility, entrants};
use crate::rules::{
    Code,
    game::{
        Applied, Authority, BoardNo, Cause, Effect, Foul, Game, Moment, Occupant, Outage,
        PlayerResult, SeatNo, Setup, Side, Unranked, action::Move,
    },
    ids::PlayerId,
    limits::Minutes,
};

const OPEN_FOR: SignedDuration = SignedDuration::from_hours(7 * 24);
const MOST_PLAYERS: usize = 250;
/// This board holds the secret until someone plays. It has no owner, so nobody sees it.
const ORIGINAL: BoardNo = BoardNo(0);

impl Foul {
    pub const CHALLENGE_CLOSED: Self = Self::Rule("refused-challenge-closed");
    pub const CHALLENGE_DONE: Self = Self::Rule("refused-challenge-done");
    pub const NOT_YOUR_CHALLENGE: Self = Self::Rule("refused-not-your-challenge");
    /// The player has no board in the challenge to give up.
    pub const NOTHING_TO_GIVE_UP: Self = Self::Rule("refused-nothing-to-give-up");
}

/// Closes a challenge for everyone.
pub struct CloseChallenge {
    pub player: PlayerId,
    pub authority: Authority,
}

impl Move for CloseChallenge {
    fn play(self, game: &mut Game, with: &mut Moment<'_>) -> Applied {
        let is_allowed =
            self.authority.moderates || game.seat_of(self.player) == Some(SeatNo::STARTER);
        if !(is_allowed && game.setup.mode == Mode::Challenge) {
            return Err(Foul::NOT_YOUR_CHALLENGE);
        }
        Ok(vec![game.end(Cause::Stopped, with.now)])
    }
}

pub(super) struct Challenge;

impl Play for Challenge {
    fn facts(&self, _: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Private,
            home: Home::Message,
            pauses: false,
            pay: Pay::Nothing,
            has_turns: false,
            has_entrants: true,
            ladder: None,
            usual_time: Minutes::of::<1440>(),
        }
    }

    fn is_sound(&self, game: &Game) -> bool {
        !game.seats.is_empty() && game.boards.first().is_some_and(|board| board.owner.is_none())
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        match game.seat_of(player) {
            Some(seat) if game.has_finished(seat) => Err(Foul::CHALLENGE_DONE),
            None if game.seats.len() >= MOST_PLAYERS => {
                Err(Foul::Full("refused-challenge-full", MOST_PLAYERS))
            }
            _ => Ok(()),
        }
    }

    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        self.admits_guess(game, player)?;
        game.open_board_of(player).map(drop).ok_or(Foul::NoHintsHere)
    }

    fn guess(
        &self,
        game: &mut Game,
        player: PlayerId,
        typed: &str,
        with: &mut Moment<'_>,
    ) -> Applied {
        entrants::guess(game, player, typed, with, |game, _| game.boards[ORIGINAL.0].secret)
    }

    fn join(&self, game: &mut Game, player: PlayerId, _: &mut Moment<'_>) -> Vec<Effect> {
        let mut effects = vec![];
        if game.open_board_of(player).is_none() {
            let seat = game.seat(Occupant::Person(player), &mut effects);
            game.deal(Some(game.side_of(seat)), game.boards[ORIGINAL.0].secret, &mut effects);
        }
        effects
    }

    /// Stopping only gives up one's own board, so that a second tap cannot close the challenge.
    fn stop(&self, game: &mut Game, player: PlayerId, _: Authority, now: Timestamp) -> Applied {
        let playing = game
            .seat_of(player)
            .filter(|&seat| !game.has_finished(seat) && game.open_board_of(player).is_some());
        Ok(self.withdraw(game, playing.ok_or(Foul::NOTHING_TO_GIVE_UP)?, now))
    }

    fn withdraw(&self, game: &mut Game, seat: SeatNo, _: Timestamp) -> Vec<Effect> {
        vec![game.resign(seat)]
    }

    fn excuse(&self, _: &mut Game, _: Outage) -> Vec<Effect> {
        vec![]
    }

    fn expiry(&self, _: &Game) -> Cause {
        Cause::TimeUp
    }

    fn unranked(&self, _: &Game) -> Option<Unranked> {
        Some(Unranked::Challenge)
    }

    fn winner(&self, game: &Game) -> Option<Side> {
        entrants::winner(game)
    }

    /// The secret can be passed on, so a challenge leaves no mark on anyone's stats.
    fn results(&self, _: &Game, _: Cause) -> Vec<PlayerResult> {
        vec![]
    }
}

impl Game {
    pub fn open_challenge(
        setup: Setup,
        maker: PlayerId,
        secret: Code,
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (mut game, mut effects) = Self::open(setup, maker, now);
        game.deal(None, secret, &mut effects);
        if !setup.is_timed {
            game.status.deadline = now + OPEN_FOR;
        }
        (game, effects)
    }

    /// Makes a challenge of this finished solo game, whose board becomes the first result.
    pub fn as_challenge(&self, now: Timestamp) -> Option<(Self, Vec<Effect>)> {
        let (maker, board) = (self.seats.first()?.player()?, self.boards.first()?);
        if !(self.is_over() && self.setup.can_become_challenge()) {
            return None;
        }
        let setup = Setup::new(Mode::Challenge, self.setup.rules, None, self.setup.venue);
        let (mut game, mut effects) = Self::open_challenge(setup, maker, board.secret, now);
        let own = game.deal(Some(game.side_of(SeatNo::STARTER)), board.secret, &mut effects);
        for guess in &board.guesses {
            game.record(own, SeatNo::STARTER, guess.code, guess.at, &mut effects);
        }
        // The maker has been shown the secret, so a board that was left unfinished is given up.
        let seat = &mut game.seats[SeatNo::STARTER.0];
        (seat.hinted, seat.resigned) = (self.status.hinted, !self.is_closed(board));
        effects.push(Effect::SeatChanged(SeatNo::STARTER));
        Some((game, effects))
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::{
        game::{testing::*, *},
        ids::PlayerId,
        limits::Minutes,
    };

    #[test]
    fn everyone_has_one_try_and_only_finishers_see_the_others() {
        let mut rig =
            Rig::new(Game::open_challenge(setup(Mode::Challenge), ANA, code("4580"), START));
        rig.guess(BEN, "4580").unwrap();
        assert_eq!(rig.guess(BEN, "1234"), Err(Foul::CHALLENGE_DONE));
        rig.guess(CYD, "1234").unwrap();
        for waiting in [ANA, CYD] {
            assert_eq!(rig.game.comparison(waiting), Err(Foul::TooEarlyToCompare));
        }
        assert_eq!(rig.game.comparison(BEN).unwrap().boards.len(), 2);
        assert_eq!(rig.stop(ANA), Err(Foul::NOTHING_TO_GIVE_UP));
        rig.wait(7 * 24 * 3600).apply(Action::Expire).unwrap();
        assert!(rig.game.is_over() && rig.secrets_seen_by(Viewer::Public).is_empty());
    }

    #[test]
    fn a_challenge_takes_250_and_closes_after_its_minutes_if_it_has_any() {
        let setup = Setup { is_timed: true, minutes: Minutes::of::<5>(), ..setup(Mode::Challenge) };
        let mut rig = Rig::new(Game::open_challenge(setup, ANA, code("4580"), START));
        for other in 101..350 {
            rig.apply(Action::Join(PlayerId(other))).unwrap();
        }
        assert_eq!(rig.apply(Action::Join(BEN)), Err(Foul::Full("refused-challenge-full", 250)));
        rig.apply(Action::Join(ANA)).unwrap();
        assert_eq!(rig.wait(300).apply(Action::Expire), Ok(vec![Effect::Ended]));
    }

    #[test]
    fn the_maker_of_an_unfinished_solo_board_cannot_play_its_secret_again() {
        let mut solo = Rig::new(Game::with_secret(setup(Mode::Solo), ANA, code("4580"), START));
        assert!(solo.game.as_challenge(START).is_none());
        solo.stop(ANA).unwrap();
        let mut rig = Rig::new(solo.game.as_challenge(START).unwrap());
        assert_eq!(rig.guess(ANA, "4580"), Err(Foul::CHALLENGE_DONE));
    }
}
