//! A board of one's own: a solo game, and the guided first one.

use super::{GameView, ROOM};
use crate::{
    rules::{
        Score,
        game::{Cause, Guess, Phase, SeenBoard},
    },
    solver::Position,
    view::markdown::{join, lines, paragraphs},
};

impl GameView<'_> {
    pub(super) fn solo(self) -> String {
        self.one_own_board(say!(self.words, "solo-start"))
    }

    /// `opening` stands in for the rows until there are some.
    pub fn one_own_board(self, opening: String) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(board) = sight.boards.first() else { return opening };
        let (used, rows) = (board.guesses.len(), self.rows(board, ROOM));
        let verdict = match sight.phase {
            Phase::Ended { .. } if board.is_solved() => say!(words, "board-solved", count = used),
            Phase::Ended { cause: Cause::TimeUp, .. } => say!(words, "ended-idle-own"),
            Phase::Ended { cause, .. } => self.verdict(board, cause),
            _ if used == 0 => {
                return paragraphs([opening, lines([self.code_rule(), self.attempts(used)])]);
            }
            _ => self.attempts(used),
        };
        paragraphs([rows, lines([verdict, self.secret(board)])])
    }

    pub(super) fn lesson(self) -> String {
        let (words, sight) = (self.words, &self.report.sight);
        let Some(board) = sight.boards.first() else { return String::new() };
        match board.guesses.last() {
            _ if sight.is_over() => {
                paragraphs([self.one_own_board(String::new()), say!(words, "lesson-done")])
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
