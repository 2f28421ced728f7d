//! A private board that counts for nothing: a solo game, a past daily, or the guided first game.

use jiff::Timestamp;

use super::{Home, Mode, ModeFacts, Pay, Visibility, one_board::OneBoard};
use crate::rules::{
    game::{Cause, Effect, Foul, Game, SeatNo, Unranked},
    ids::PlayerId,
    limits::Minutes,
};

pub(super) struct Solo;

impl OneBoard for Solo {
    fn facts(&self, _: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Private,
            home: Home::Player,
            pauses: false,
            pay: Pay::Nothing,
            has_turns: false,
            has_entrants: false,
            ladder: None,
            usual_time: Minutes::of::<60>(),
        }
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        game.seat_of(player).map(drop).ok_or(Foul::Over)
    }

    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        self.admits_guess(game, player)
    }

    fn withdraw(&self, game: &mut Game, _: SeatNo, now: Timestamp) -> Vec<Effect> {
        vec![game.end(Cause::Stopped, now)]
    }

    fn unranked(&self, game: &Game) -> Option<Unranked> {
        Some(if game.setup.mode.day().is_some() { Unranked::Replay } else { Unranked::Solo })
    }

    /// Neither a lesson nor a replay, whose secret may be known, leaves a mark on anyone's stats.
    fn has_results(&self, mode: Mode) -> bool {
        mode == Mode::Solo
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::game::{Outcome::*, testing::*, *};

    #[test]
    fn it_is_private_takes_hints_and_a_lesson_has_no_result() {
        for (mode, results) in [(Mode::Solo, &[(ANA, Won, 1)][..]), (Mode::Lesson, &[])] {
            let mut rig = Rig::new(Game::with_secret(setup(mode), ANA, code("4580"), START));
            assert_eq!(rig.apply(Action::Hint(BEN)), Err(Foul::Over));
            rig.apply(Action::Hint(ANA)).unwrap();
            rig.guess(ANA, "4580").unwrap();
            assert_eq!(rig.secrets_seen_by(Viewer::Public), []);
            assert_eq!((&rig.results()[..], rig.game.unranked()), (results, Some(Unranked::Solo)));
        }
    }
}
