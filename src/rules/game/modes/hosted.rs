//! One public board, with a secret set by the starter for everyone else to find.

use jiff::Timestamp;

use super::{Home, Mode, ModeFacts, Pay, Visibility, one_board::OneBoard};
use crate::rules::{
    game::{Cause, Effect, Foul, Game, SeatNo, Unranked},
    ids::PlayerId,
    limits::Minutes,
};

impl Foul {
    pub const HOST_CANNOT_GUESS: Self = Self::Rule("refused-host-cannot-guess");
    pub const HINT_FOR_HOST: Self = Self::Rule("refused-hint-for-host");
}

pub(super) struct Hosted;

impl OneBoard for Hosted {
    fn facts(&self, _: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Public,
            home: Home::Channel,
            pauses: false,
            pay: Pay::Nothing,
            has_turns: false,
            has_entrants: false,
            ladder: None,
            usual_time: Minutes::of::<60>(),
        }
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        (game.seat_of(player) != Some(SeatNo::STARTER)).then_some(()).ok_or(Foul::HOST_CANNOT_GUESS)
    }

    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        self.admits_guess(game, player).map_err(|_| Foul::HINT_FOR_HOST)
    }

    /// The game ends if its host is erased, since they could come back as a guest who knows the
    /// secret.
    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect> {
        vec![if seat == SeatNo::STARTER {
            game.end(Cause::Stopped, now)
        } else {
            game.resign(seat)
        }]
    }

    fn unranked(&self, game: &Game) -> Option<Unranked> {
        game.unranked_venue().or(Some(Unranked::Hosted))
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::game::{Outcome::*, testing::*, *};

    fn game() -> Rig {
        Rig::new(Game::with_secret(setup(Mode::Hosted), ANA, code("4580"), START))
    }

    #[test]
    fn only_guests_guess_and_nothing_is_ranked() {
        let mut rig = game();
        assert_eq!(rig.guess(ANA, "4580"), Err(Foul::HOST_CANNOT_GUESS));
        assert_eq!(rig.apply(Action::Hint(ANA)), Err(Foul::HINT_FOR_HOST));
        rig.guess(BEN, "4580").unwrap();
        assert_eq!(rig.results(), [(BEN, Won, 1)]);
        assert_eq!(rig.game.unranked(), Some(Unranked::Hosted));
    }

    #[test]
    fn a_lone_guest_is_not_paced_and_a_clock_set_back_holds_nobody_up() {
        let mut rig = game();
        for (who, guess) in [(BEN, "1234"), (BEN, "1235"), (CYD, "1236")] {
            rig.guess(who, guess).unwrap();
        }
        rig.wait(-3600).guess(BEN, "1237").unwrap();
        assert_eq!(rig.wait(1).guess(CYD, "1238"), Err(Foul::TooSoon { wait_seconds: 4 }));
    }

    #[test]
    fn it_goes_on_without_a_guest_but_not_without_its_host() {
        let mut rig = game();
        rig.guess(BEN, "1234").unwrap();
        assert!(!rig.apply(Action::Withdraw(BEN)).unwrap().contains(&Effect::Ended));
        assert!(rig.apply(Action::Withdraw(ANA)).unwrap().contains(&Effect::Ended));
    }

    #[test]
    fn a_guest_may_stop_it_only_once_it_is_abandoned() {
        let mut rig = game();
        assert!(matches!(rig.wait(299).stop(BEN), Err(Foul::MayNotStop { .. })));
        assert_eq!(rig.wait(1).stop(BEN), Ok(vec![Effect::Ended]));
    }
}
