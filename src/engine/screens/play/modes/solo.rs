//! A board of one's own.

use super::{HowToPlay, ModeView};
use crate::{
    engine::{
        button::{Button, GameButton},
        screens::{
            markdown::{lines, paragraphs},
            play::GameView,
            screen::ROOM,
        },
    },
    rules::game::{Cause, Phase},
};

pub struct Solo;

impl ModeView for Solo {
    fn body(&self, view: GameView<'_>) -> String {
        view.one_own_board(say!(view.words, "solo-start"))
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-solo"), time: view.deadline("board-idle-own") }
    }

    fn ending_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let is_offered = view.report.sight.setup.can_become_challenge() && !view.is_unplayed();
        [
            view.usual_ending_buttons(),
            vec![view.button(GameButton::Challenge).filter(|_| is_offered)],
        ]
        .concat()
    }

    fn offers_stop(&self) -> bool {
        true
    }
}

impl GameView<'_> {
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
}
