//! The guided first game, which explains each score.

use super::{HowToPlay, ModeView, solo::Solo};
use crate::{
    engine::{
        button::{Button, GameButton, Shortcut},
        screens::{
            markdown::{join, paragraphs},
            play::GameView,
            screen::ROOM,
        },
    },
    rules::{
        Score,
        game::{Guess, SeenBoard},
    },
    solver::Position,
};

pub struct Lesson;

impl ModeView for Lesson {
    fn body(&self, view: GameView<'_>) -> String {
        view.lesson()
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        Solo.how_to_play(view)
    }

    fn ending_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![Some(Button::Go(Shortcut::Menu)), view.button(GameButton::Again)]
    }
}

impl GameView<'_> {
    fn lesson(self) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(board) = sight.boards.first() else { return String::new() };
        match board.guesses.last() {
            _ if sight.is_over() => {
                let done = board.is_solved().then(|| say!(words, "lesson-done"));
                paragraphs([self.one_own_board(String::new()), done.unwrap_or_default()])
            }
            None => paragraphs([say!(words, "lesson-start"), self.code_rule()]),
            Some(last) => {
                paragraphs([self.rows(board, ROOM), self.meaning(last), self.codes_left(board)])
            }
        }
    }

    fn meaning(self, guess: &Guess) -> String {
        let words = self.words;
        let digits = join(guess.code.digits().iter().map(|digit| format!("**{digit}**")), ", ");
        match guess.score {
            Score { exact: 0, misplaced: 0 } => say!(words, "lesson-none", digits = digits),
            Score { exact, misplaced } if exact + misplaced == 3 => {
                say!(words, "lesson-all", exact = exact)
            }
            Score { exact, misplaced: 0 } => {
                say!(words, "lesson-placed", digits = digits, exact = exact)
            }
            Score { exact: 0, misplaced } => {
                say!(words, "lesson-misplaced", digits = digits, misplaced = misplaced)
            }
            Score { .. } => say!(words, "lesson-both", digits = digits),
        }
    }

    fn codes_left(self, board: &SeenBoard) -> String {
        let count = Position::after(self.report.sight.setup.rules.shape, &board.clues()).possible();
        say!(self.words, "lesson-left", count = count)
    }
}
