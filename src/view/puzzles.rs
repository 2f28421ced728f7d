//! A puzzle, and its explanation.

use super::{
    MAX_BODY, Screen, Words,
    markdown::{join, length, lines, paragraphs},
    play::{GameView, board},
    reasoning::Reasoning,
};
use crate::{
    app::{Aftermath, Button, Explanation},
    rules::{
        clue::Breach,
        game::{PuzzleTerms, SeenBoard},
    },
};

impl GameView<'_> {
    pub fn puzzle(self, terms: PuzzleTerms) -> String {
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
            Some(breach) => join(["❌".into(), self.words.breach(breach)], " "),
        }
    }

    fn puzzle_rating(self) -> String {
        match self.report.aftermath {
            Some(Aftermath::Puzzle { rating, change: Some(change) }) => {
                say!(self.words, "puzzle-rated", rating = rating, change = format!("{change:+}"))
            }
            Some(Aftermath::Puzzle { rating, change: None }) if !self.report.sight.is_over() => {
                say!(self.words, "puzzle-stakes", rating = rating)
            }
            _ => String::new(),
        }
    }
}

pub(super) fn explanation(words: Words, Explanation { report, steps }: &Explanation) -> Screen {
    let view @ GameView { words, .. } = GameView::new(words, report);
    let (mut screen, sight) = (view.frame(), &report.sight);
    let reasoning = Reasoning {
        words,
        shape: sight.setup.rules.shape,
        clues: &sight.clues_of(&sight.boards[0]),
    };
    let steps = words.list(reasoning.steps(steps), MAX_BODY - length(&screen.body) - 2);
    screen.body = paragraphs([screen.body, steps]);
    screen.with_row([words.key(Button::NextPuzzle(report.id))])
}
