//! The board of an exercise, from a lesson or from a mistake.

use super::{
    lessons::{LESSON_PUZZLE, LESSONS, PUZZLES_IN_A_LESSON},
    mistakes::MISTAKES,
    retrying::{Opening, open_board},
};
use crate::{
    engine::screens::board::{HintKind, numbered_rows},
    features::{
        coach::technique_name,
        play::{GUESS, KEYPAD, NOTES},
        prelude::*,
        puzzles::EXPLAIN,
    },
    rules::{
        game::{Effect, Task},
        limits::Attempts,
        variant::{Guessing, Rules},
    },
    store::StoreError,
};

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Exercise, &Exercises);
}

pub struct Exercise {
    pub task: Task,
    pub position: Opening,
}

/// A wrong answer is explained and not refused, so the board is never in hard mode.
pub async fn begin(ctx: ReadContext<'_>, Exercise { task, position }: Exercise) -> Handled {
    let rules =
        Rules { attempts: Attempts::of::<100>(), guessing: Guessing::Free, ..position.rules };
    open_board(
        ctx,
        Mode::Exercise { clues: position.guesses.len(), task },
        Opening { rules, ..position },
    )
    .await
}

fn task_of(game: &Game) -> Option<Task> {
    if let Mode::Exercise { task, .. } = game.setup().mode { Some(task) } else { None }
}

struct Exercises;

#[async_trait]
impl ModeHandler for Exercises {
    async fn view(&self, _: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        Ok(Arc::new(ExerciseView(
            task_of(&viewing.stored.game).ok_or(StoreError::Invalid("exercise"))?,
        )))
    }

    async fn changed(
        &self,
        tx: &mut Tx,
        StoredGame { game, .. }: &StoredGame,
        _: &[Effect],
        _: Timestamp,
    ) -> Result<()> {
        match (task_of(game), game.winner().and(game.seats()[0].player())) {
            (Some(Task::Position(source) | Task::Puzzle(source)), Some(player)) => {
                tx.mend_mistake(player, source).await
            }
            _ => Ok(()),
        }
    }
}

struct ExerciseView(Task);

impl ExerciseView {
    fn next(&self) -> Button {
        match self.0 {
            Task::Lesson { technique, number } if number < PUZZLES_IN_A_LESSON => {
                LESSON_PUZZLE.of((technique, number + 1)).labelled("button-new-puzzle")
            }
            Task::Lesson { .. } => LESSONS.into(),
            Task::Position(_) | Task::Puzzle(_) => MISTAKES.into(),
        }
    }

    fn has_one_answer(&self) -> bool {
        !matches!(self.0, Task::Position(_))
    }

    fn instruction(&self, words: Words) -> String {
        say!(words, if self.has_one_answer() { "puzzle-task" } else { "exercise-task" })
    }
}

impl ModeView for ExerciseView {
    fn body(&self, view @ GameView { words, report }: GameView<'_>) -> String {
        let (sight, Some(board)) = (&report.sight, report.sight.boards.first()) else {
            return String::new();
        };
        let heading = match self.0 {
            Task::Lesson { technique, number } => {
                let name = technique_name(words, technique);
                say!(
                    words,
                    "exercise-of-lesson",
                    name = name,
                    number = number,
                    count = PUZZLES_IN_A_LESSON
                )
            }
            Task::Position(_) => say!(words, "exercise-of-position"),
            Task::Puzzle(_) => say!(words, "exercise-of-puzzle"),
        };
        let task = (!sight.is_over()).then(|| lines([self.instruction(words), view.code_rule()]));
        let is_solved = sight.winner.is_some();
        let after = match self.0 {
            Task::Lesson { number: PUZZLES_IN_A_LESSON, .. } if is_solved => {
                say!(words, "lesson-finished")
            }
            Task::Position(_) | Task::Puzzle(_) if is_solved => say!(words, "exercise-mended"),
            _ if self.has_one_answer() && !is_solved => view.secret(board),
            _ => String::new(),
        };
        let praise = if self.has_one_answer() { "puzzle-solved" } else { "exercise-fits" };
        paragraphs([
            lines([heading, task.unwrap_or_default()]),
            lines(numbered_rows(words, &sight.clues_of(board))),
            lines([view.last_answer(board, praise), after]),
        ])
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let (sight, explain) =
            (&view.report.sight, self.has_one_answer().then(|| EXPLAIN.of((view.report.id, None))));
        if sight.is_over() {
            return vec![Some(self.next()), explain];
        }
        let keypad = view.button(KEYPAD).filter(|_| !sight.setup.rules.shape.is_of_words());
        vec![view.button(GUESS), keypad, view.button(NOTES), view.hint_button(), explain]
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: self.instruction(view.words), time: view.deadline("board-idle-own") }
    }

    fn too_late(&self, _: GameId) -> (Foul, Option<Button>) {
        (Foul::Over, Some(self.next()))
    }

    fn first_hint(&self) -> HintKind {
        HintKind::Nudge
    }
}
