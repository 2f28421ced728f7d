//! Private boards that begin with rows, and count for nothing. An exercise asks for any code that
//! fits those rows, and a retry is played on from them.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Mode, ModeFacts, Technique, one_board::OneBoard, solo::Solo};
use crate::rules::{
    Code,
    game::{BoardNo, Effect, Foul, Game, SeatNo, Setup, Unranked},
    ids::{GameId, PlayerId},
};

/// Why an exercise was set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    /// A lesson's puzzles count from 1.
    Lesson { technique: Technique, number: usize },
    /// In this game, the player made a guess that its scores had ruled out.
    Position(GameId),
    /// The player got this puzzle wrong.
    Puzzle(GameId),
}

pub(super) struct Practice;

impl Game {
    /// Starts a game of one private board that has these guesses on it already.
    pub fn with_rows(
        setup: Setup,
        player: PlayerId,
        (secret, rows): (Code, &[Code]),
        now: Timestamp,
    ) -> (Self, Vec<Effect>) {
        let (mut game, mut effects) = Self::with_secret(setup, player, secret, now);
        for &row in rows {
            game.record(BoardNo(0), SeatNo::STARTER, row, now, &mut effects);
        }
        (game, effects)
    }
}

impl OneBoard for Practice {
    fn facts(&self, mode: Mode) -> ModeFacts {
        Solo.facts(mode)
    }

    fn given_rows(&self, mode: Mode) -> usize {
        if let Mode::Exercise { clues: rows, .. } | Mode::Retry { rows } = mode { rows } else { 0 }
    }

    fn finisher(&self, game: &Game) -> Option<SeatNo> {
        let board = &game.boards[0];
        let Mode::Exercise { clues, .. } = game.setup.mode else { return board.solver() };
        let (clues, answers) = board.guesses.split_at(clues);
        answers
            .last()
            .filter(|answer| clues.iter().all(|it| answer.code.score(it.code) == it.score))
            .map(|it| it.by)
    }

    fn admits_guess(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        Solo.admits_guess(game, player)
    }

    fn admits_hint(&self, game: &Game, player: PlayerId) -> Result<(), Foul> {
        Solo.admits_hint(game, player)
    }

    fn withdraw(&self, game: &mut Game, seat: SeatNo, now: Timestamp) -> Vec<Effect> {
        Solo.withdraw(game, seat, now)
    }

    fn unranked(&self, _: &Game) -> Option<Unranked> {
        None
    }

    fn has_results(&self, _: Mode) -> bool {
        false
    }
}

#[cfg(test)]
mod tests {
    use super::Task;
    use crate::rules::{
        game::{testing::*, *},
        ids::GameId,
    };

    #[test]
    fn an_exercise_takes_any_code_that_fits_and_a_retry_only_the_secret() {
        let exercise = Mode::Exercise { clues: 1, task: Task::Position(GameId(1)) };
        for (mode, ends) in [(exercise, true), (Mode::Retry { rows: 1 }, false)] {
            let mut rig =
                Rig::new(Game::with_rows(setup(mode), ANA, (code("5678"), &[code("1234")]), START));
            rig.guess(ANA, "1567").unwrap();
            assert!(!rig.game.is_over());
            rig.guess(ANA, "9876").unwrap();
            assert_eq!((rig.game.is_over(), rig.results()), (ends, vec![]));
        }
    }
}
