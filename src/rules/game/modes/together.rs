//! One public board with a secret drawn at random, and attempts shared by whoever joins in.

use jiff::Timestamp;

use super::{Home, Ladder, Mode, ModeFacts, Pay, Visibility, one_board::OneBoard};
use crate::rules::{
    game::{Effect, Foul, Game, SeatNo, Unranked},
    ids::PlayerId,
    limits::Minutes,
};

impl Foul {
    /// A hint would unrank the game for the others too.
    pub const HINT_IN_COMPANY: Self = Self::Rule("refused-hint-in-company");
}

pub(super) struct Together;

impl OneBoard for Together {
    fn facts(&self, _: Mode) -> ModeFacts {
        ModeFacts {
            boards: Visibility::Public,
            home: Home::Channel,
            pauses: false,
            pay: Pay::ByNarrowing,
            has_turns: false,
            has_entrants: false,
            ladder: Some(Ladder::Wins),
            usual_time: Minutes::of::<60>(),
        }
    }

    fn admits_guess(&self, _: &Game, _: PlayerId) -> Result<(), Foul> {
        Ok(())
    }

    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        let is_alone = game.seats.iter().all(|seat| seat.player() == Some(player));
        (is_alone || game.unranked().is_some()).then_some(()).ok_or(Foul::HINT_IN_COMPANY)
    }

    fn withdraw(&self, game: &mut Game, seat: SeatNo, _: Timestamp) -> Vec<Effect> {
        vec![game.resign(seat)]
    }

    fn unranked(&self, game: &Game) -> Option<Unranked> {
        game.unranked_venue().or(game.unranked_play())
    }
}

#[cfg(test)]
mod tests {
    use crate::rules::game::{Outcome::*, testing::*, *};

    fn game() -> Rig {
        Rig::new(Game::with_secret(setup(Mode::Together), ANA, code("4580"), START))
    }

    #[test]
    fn whoever_enters_the_secret_wins_with_everyones_attempts() {
        let mut rig = game();
        rig.guess(ANA, "1234").unwrap();
        assert!(rig.guess(BEN, "4580").unwrap().contains(&Effect::Ended));
        assert_eq!(rig.results(), [(ANA, Helped, 2), (BEN, Won, 2)]);
        assert_eq!(rig.guess(ANA, "1235"), Err(Foul::Over));
    }

    #[test]
    fn a_crowd_keeps_pace_and_a_repeat_is_refused() {
        let mut rig = game();
        rig.guess(ANA, "1234").unwrap();
        rig.guess(BEN, "1235").unwrap();
        assert_eq!(rig.guess(ANA, "1234"), Err(Foul::AlreadyGuessed(code("1234"))));
        assert_eq!(rig.wait(2).guess(ANA, "1236"), Err(Foul::TooSoon { wait_seconds: 3 }));
        rig.wait(3).guess(ANA, "1236").unwrap();
    }

    #[test]
    fn a_hint_is_for_someone_alone_and_unranks_the_board() {
        let mut rig = game();
        assert_eq!(rig.apply(Action::Hint(BEN)), Err(Foul::HINT_IN_COMPANY));
        rig.apply(Action::Hint(ANA)).unwrap();
        assert_eq!(rig.game.unranked(), Some(Unranked::Hinted));
        rig.apply(Action::Hint(BEN)).unwrap();
    }

    #[test]
    fn the_secret_shows_only_at_the_end_and_downtime_is_no_loss() {
        let mut rig = game();
        rig.guess(ANA, "1234").unwrap();
        assert_eq!(rig.secrets_seen_by(Viewer::Player(ANA)), [None]);
        let until = rig.wait(3600).now;
        rig.apply(Action::Excuse(Outage { since: START, until })).unwrap();
        assert_eq!(rig.secrets_seen_by(Viewer::Public), [Some(code("4580"))]);
        assert_eq!(rig.results(), [(ANA, Void, 1)]);
    }
}
