//! A puzzle with its clues.

use super::{HowToPlay, ModeView};
use crate::{
    engine::{
        button::{Button, GameButton, HintKind},
        play::EndingNote,
        screens::{
            markdown::{join, lines, paragraphs},
            play::{GameView, board},
            reasoning::Rows,
        },
    },
    rules::{
        clue::Breach,
        game::{PuzzleTerms, SeenBoard},
    },
};

pub struct Puzzle;

impl ModeView for Puzzle {
    fn body(&self, view: GameView<'_>) -> String {
        view.report.sight.setup.mode.puzzle().map(|terms| view.puzzle(terms)).unwrap_or_default()
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "puzzle-task"), time: view.deadline("board-idle-own") }
    }

    fn play_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let answering = vec![
            view.button(GameButton::Guess),
            view.button(GameButton::Keypad),
            view.button(GameButton::Notes),
            view.hint_button(),
        ];
        [answering, self.ending_buttons(view)].concat()
    }

    fn ending_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![Some(Button::Explain(view.report.id)), Some(Button::NextPuzzle(view.report.id))]
    }

    /// A puzzle's best guess is its answer.
    fn first_hint(&self) -> HintKind {
        HintKind::Nudge
    }

    fn hint_cost(&self, view: GameView<'_>) -> String {
        match view.report.ending_note {
            Some(EndingNote::Practice(_)) => String::new(),
            _ => say!(view.words, "hint-gives-up"),
        }
    }
}

impl GameView<'_> {
    fn puzzle(self, terms: PuzzleTerms) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(board) = sight.boards.first() else { return String::new() };
        let level = say!(words, &format!("puzzle-{}", <&str>::from(terms.difficulty)));
        let task =
            (!sight.is_over()).then(|| lines([say!(words, "puzzle-task"), self.code_rule()]));
        let clues = lines(board::numbered(words, &sight.clues_of(board)));
        paragraphs([
            lines([level, task.unwrap_or_default()]),
            clues,
            lines([self.last_answer(board, terms), self.secret(board), self.puzzle_rating()]),
        ])
    }

    fn last_answer(self, board: &SeenBoard, terms: PuzzleTerms) -> String {
        let Some(answer) = board.guesses[terms.clues..].last() else { return String::new() };
        match Breach::find(answer.code, self.report.sight.clues_of(board)) {
            None => say!(self.words, "puzzle-solved"),
            Some(breach) => join(["❌".into(), self.words.breach(breach, Rows::Clues)], " "),
        }
    }

    pub fn puzzle_rating(self) -> String {
        match self.report.ending_note {
            Some(EndingNote::Practice(practice)) => {
                say!(self.words, &format!("puzzle-{}-practice", <&str>::from(practice)))
            }
            Some(EndingNote::Puzzle { rating, change: Some(change) }) => {
                say!(self.words, "puzzle-rated", rating = rating, change = format!("{change:+}"))
            }
            Some(EndingNote::Puzzle { rating, change: None }) if !self.report.sight.is_over() => {
                say!(self.words, "puzzle-stakes", rating = rating)
            }
            _ => String::new(),
        }
    }
}
