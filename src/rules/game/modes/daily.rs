//! The daily puzzle: a board of one's own, with the secret that everyone there has that day.

use jiff::{SignedDuration, Timestamp};

use super::{Home, Mode, ModeFacts, Pay, Visibility, one_board::OneBoard};
use crate::rules::{
    Code,
    game::{Cause, Effect, Foul, Game, Outage, SeatNo, Setup, Unranked},
    ids::PlayerId,
    limits::Minutes,
};

/// A board opened just before midnight waits this long for its first guess.
const GRACE: SignedDuration = SignedDuration::from_mins(60);

pub(super) struct Daily;

impl Game {
    /// An untouched board lapses when its day ends. Once begun, it can be finished after midnight.
    pub fn daily(
        setup: Setup,
        player: PlayerId,
        secret: Code,
        now: Timestamp,
        midnight: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (mut game, effects) = Self::with_secret(setup, player, secret, now);
        game.status.deadline = midnight.max(now + GRACE);
        (game, effects)
    }

    /// A daily that ends without a guess was no try, so its player can open it again.
    pub fn is_put_away(&self) -> bool {
        let is_daily = matches!(self.setup.mode, Mode::Daily { .. });
        is_daily && self.is_over() && self.guesses().next().is_none()
    }
}

impl OneBoard for Daily {
    fn facts(&self, _: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Private,
            home: Home::Player,
            pauses: true,
            pay: Pay::ByGuesses,
            has_turns: false,
            has_entrants: false,
            ladder: None,
            usual_time: Minutes::of::<1440>(),
        }
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        game.seat_of(player).map(drop).ok_or(Foul::Over)
    }

    fn admits_hint(&self, _: &Game, _: PlayerId) -> Result<(), Foul> {
        Err(Foul::NoHintsHere)
    }

    fn withdraw(&self, game: &mut Game, _: SeatNo, now: Timestamp) -> Vec<Effect> {
        vec![game.end(Cause::Stopped, now)]
    }

    /// A begun board holds its player's one try and their streak, so no outage may end it.
    fn excuse(&self, game: &mut Game, outage: Outage) -> Vec<Effect> {
        if game.guesses().next().is_none() {
            return game.lapse_in(outage);
        }
        let Some(lost) = game.take_lost_time(outage) else { return vec![] };
        if game.is_overdue(lost.until) {
            game.status.deadline = lost.until + game.setup.time();
        } else {
            game.status.deadline += lost.length();
        }
        vec![Effect::StatusChanged]
    }

    /// A daily earns a streak wherever it is played.
    fn unranked(&self, _: &Game) -> Option<Unranked> {
        None
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::game::{testing::*, *};

    fn game(seconds_to_midnight: i64) -> Rig {
        let mode = Mode::Daily { day: jiff::civil::date(1970, 1, 1) };
        let midnight = START + SignedDuration::from_secs(seconds_to_midnight);
        Rig::new(Game::daily(setup(mode), ANA, code("4580"), START, midnight))
    }

    #[test]
    fn it_is_its_owners_alone_even_when_over() {
        let mut rig = game(7200);
        assert_eq!(rig.guess(BEN, "4580"), Err(Foul::Over));
        assert_eq!(rig.apply(Action::Hint(ANA)), Err(Foul::NoHintsHere));
        rig.guess(ANA, "4580").unwrap();
        assert_eq!(rig.secrets_seen_by(Viewer::Player(ANA)), [Some(code("4580"))]);
        assert_eq!(rig.secrets_seen_by(Viewer::Player(BEN)), []);
        assert_eq!(rig.secrets_seen_by(Viewer::Public), []);
    }

    #[test]
    fn an_untouched_board_lapses_with_no_result_and_a_begun_one_outlives_midnight() {
        let mut untouched = game(60);
        assert_eq!(untouched.wait(3599).apply(Action::Expire), Ok(vec![]));
        assert_eq!(untouched.wait(1).apply(Action::Expire), Ok(vec![Effect::Ended]));
        assert_eq!(untouched.results(), []);
        assert_eq!(untouched.secrets_seen_by(Viewer::Player(ANA)), [None]);

        let mut begun = game(60);
        begun.guess(ANA, "1234").unwrap();
        begun.wait(80_000).guess(ANA, "4580").unwrap();
    }
}
