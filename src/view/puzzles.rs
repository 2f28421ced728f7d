//! The explanation of a puzzle.

use super::{
    MAX_BODY, Screen, Words,
    markdown::{length, paragraphs},
    play::GameView,
    reasoning::Reasoning,
};
use crate::app::{Button, Explanation};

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
