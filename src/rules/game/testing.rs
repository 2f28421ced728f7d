//! A game with a clock and a stack of secrets, for the modes' tests.

use jiff::{SignedDuration, Timestamp};

use super::*;
use crate::rules::{Preset, Shape, limits::Pace};

pub const ANA: PlayerId = PlayerId(1);
pub const BEN: PlayerId = PlayerId(2);
pub const CYD: PlayerId = PlayerId(3);
pub const START: Timestamp = Timestamp::UNIX_EPOCH;

pub fn code(digits: &str) -> Code {
    Preset::Cowbull.shape().read(digits).unwrap()
}

pub fn setup(mode: Mode) -> Setup {
    Setup::new(mode, Preset::Cowbull.into(), None, Venue::Company)
}

struct Stack(Vec<Code>);

impl Secrets for Stack {
    fn draw(&mut self, _: Shape) -> Code {
        self.0.remove(0)
    }

    fn luck(&mut self) -> Luck {
        Luck(self.0.len() as u64)
    }
}

pub struct Rig {
    pub game: Game,
    pub now: Timestamp,
    secrets: Stack,
}

impl Rig {
    pub fn new((game, _): (Game, Vec<Effect>)) -> Self {
        Self { game, now: START, secrets: Stack(vec![]) }
    }

    pub fn dealing(self, secrets: &[&str]) -> Self {
        Self { secrets: Stack(secrets.iter().map(|it| code(it)).collect()), ..self }
    }

    pub fn wait(&mut self, seconds: i64) -> &mut Self {
        self.now += SignedDuration::from_secs(seconds);
        self
    }

    /// Applies the action, and checks that a foul changes nothing and that the game could be loaded
    /// again.
    pub fn apply(&mut self, action: impl Move) -> Applied {
        let before = self.game.clone();
        let mut context =
            Moment { now: self.now, pace: Pace::of::<5>(), secrets: &mut self.secrets };
        let applied = self.game.apply(action, &mut context);
        assert!(applied.is_ok() || self.game == before);
        assert!(self.game.play().is_sound(&self.game));
        applied
    }

    pub fn guess(&mut self, player: PlayerId, typed: &str) -> Applied {
        self.apply(Action::Guess { player, typed })
    }

    pub fn stop(&mut self, player: PlayerId) -> Applied {
        self.apply(Action::Stop { player, authority: Authority::default() })
    }

    pub fn results(&self) -> Vec<(PlayerId, Outcome, usize)> {
        self.game.results().into_iter().map(|it| (it.player, it.outcome, it.attempts)).collect()
    }

    /// Gives the secret of each board that the viewer sees, if they see the secret too.
    pub fn secrets_seen_by(&self, viewer: Viewer) -> Vec<Option<Code>> {
        self.game.seen_by(viewer).boards.into_iter().map(|board| board.secret).collect()
    }
}
