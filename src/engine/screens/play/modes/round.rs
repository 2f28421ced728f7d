//! One's own part in a tournament's round. The tournament's message tells the rest.

use super::{HowToPlay, ModeView};
use crate::engine::{
    button::Button,
    play::EndingNote,
    screens::{
        markdown::{lines, paragraphs},
        play::GameView,
        screen::ROOM,
    },
};

pub struct Round;

impl ModeView for Round {
    fn body(&self, view: GameView<'_>) -> String {
        let (words, sight) = (view.words, &view.report.sight);
        let rival = match &view.report.ending_note {
            Some(EndingNote::Rival(name)) => {
                say!(words, "round-rival", name = words.name(name.as_ref()))
            }
            _ => String::new(),
        };
        let ends = view.deadline("round-ends");
        let next = match view.own_race() {
            _ if sight.is_over() => say!(words, "round-over"),
            _ if !sight.offers_guess => say!(words, "round-done"),
            Some((board, _)) if board.secret.is_none() => {
                lines([view.attempts(board.guesses.len()), ends])
            }
            _ => lines([say!(words, "round-next-board"), ends]),
        };
        let board = view.own_race().map(|(board, _)| view.own_board(board, ROOM));
        paragraphs([rival, board.unwrap_or_default(), next])
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "rules-round"), time: view.deadline("round-ends") }
    }

    fn ending_buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![
            view.review_button().filter(|_| !view.report.sight.boards.is_empty()),
            view.compare_button(),
        ]
    }
}
