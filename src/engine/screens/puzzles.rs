//! The explanation of a puzzle, a step at a time or all at once.

use super::{
    markdown::{length, lines, paragraphs},
    play::{GameView, board},
    reasoning::{Reasoning, Rows},
    screen::{MAX_BODY, Screen},
    words::Words,
};
use crate::engine::{
    button::{Button, Unfolded},
    puzzles::Explanation,
};

pub fn explanation(words: Words, Explanation { report, steps, unfolded }: &Explanation) -> Screen {
    let view @ GameView { words, .. } = GameView::new(words, report);
    let (sight, count) = (&report.sight, steps.len());
    let clues = &sight.clues_of(&sight.boards[0]);
    let reasoning = Reasoning { words, shape: sight.setup.rules.shape, clues, rows: Rows::Clues };
    let headed = |(number, text): (usize, String)| {
        lines([say!(words, "step-heading", number = number + 1, count = count), text]) + "\n"
    };
    let (told, next) = match *unfolded {
        Unfolded::Step(number) if let Some(step) = steps.get(number) => (
            vec![headed((number, reasoning.step(step, Default::default())))],
            Some(number + 1).filter(|&it| it < count),
        ),
        _ => (reasoning.steps(steps).into_iter().enumerate().map(headed).collect(), None),
    };
    // The secret would spoil the steps that are still to come.
    let closing = lines([
        if next.is_none() { view.secret(&sight.boards[0]) } else { String::new() },
        view.puzzle_rating(),
    ]);
    let opening = lines(board::numbered(words, clues));
    let told = words.list(told, MAX_BODY - length(&opening) - length(&closing) - 100);
    let more = [next.map(Unfolded::Step), (*unfolded != Unfolded::All).then_some(Unfolded::All)];
    let buttons = more
        .into_iter()
        .flatten()
        .map(|it| Button::Unfold(report.id, it))
        .chain([Button::NextPuzzle(report.id)]);
    Screen { body: paragraphs([opening, told.trim_end().into(), closing]), ..view.frame() }
        .with_row(buttons.map(|it| words.key(it)))
}
