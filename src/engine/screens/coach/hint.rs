//! A hint of any kind.

use crate::{
    engine::{
        button::{Button, GameButton, HintKind},
        coach::{Help, Hint},
        screens::{
            markdown::{code, join, lines, paragraphs},
            play::GameView,
            reasoning::{Reasoning, Rows},
            screen::Screen,
            symbols::shown,
            words::Words,
        },
    },
    solver::{Certainty, deduction::Nudge},
};

pub fn screen(words: Words, Hint { report, possible, help }: &Hint) -> Screen {
    let (rules, clues) = (report.sight.setup.rules, &report.sight.open_clues());
    let view @ GameView { words, .. } = GameView::new(words, report);
    let left = say!(
        words,
        if rules.shape.is_of_words() { "hint-possible-words" } else { "hint-possible" },
        count = possible
    );
    let (kind, body) = match help {
        Help::Guess(advice) => {
            let key = if advice.certainty == Certainty::Exact { "hint-best" } else { "hint-good" };
            (HintKind::Guess, lines([left, say!(words, key, guess = shown(advice.guess))]))
        }
        Help::Codes(codes) => {
            let some = (codes.len() < *possible)
                .then(|| say!(words, "hint-some-codes", count = codes.len()));
            (
                HintKind::Codes,
                lines([left, some.unwrap_or_default(), join(codes.iter().map(code), " ")]),
            )
        }
        Help::Nudge(fact) => {
            let rows = if report.sight.setup.mode.puzzle().is_some() {
                Rows::Clues
            } else {
                Rows::Guesses
            };
            (
                HintKind::Nudge,
                nudge(
                    Reasoning { words, shape: rules.shape, clues, rows },
                    fact.as_ref(),
                    *possible,
                ),
            )
        }
    };
    let guessing = [GameButton::Guess, GameButton::Keypad]
        .into_iter()
        .filter(|&it| it == GameButton::Guess || !rules.shape.is_of_words());
    let others = [HintKind::Nudge, HintKind::Codes, HintKind::Guess]
        .into_iter()
        .filter(|&other| other != kind || matches!(help, Help::Nudge(Some(_))));
    Screen {
        footer: if help.is_empty() { String::new() } else { view.mode().hint_cost(view) },
        ..Screen::titled(say!(words, "hint-title"), body)
    }
    .with_row(guessing.map(|it| words.key(Button::Game(it, report.id))))
    .with_row(others.map(|kind| words.key(Button::OtherHint(report.id, kind))))
}

fn nudge(
    reasoning @ Reasoning { words, clues, .. }: Reasoning<'_>,
    fact: Option<&Nudge>,
    possible: usize,
) -> String {
    match fact {
        _ if clues.is_empty() => say!(words, "nudge-nothing-yet"),
        None => say!(words, "nudge-no-more"),
        Some(Nudge { fact, steps }) => {
            let why = match steps[..] {
                [] => say!(words, "nudge-by-counting", count = possible),
                _ => paragraphs(reasoning.steps(steps)),
            };
            paragraphs([
                format!("💡 {}", reasoning.facts(*fact)),
                lines([say!(words, "nudge-why"), why]),
            ])
        }
    }
}
