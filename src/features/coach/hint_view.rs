//! A hint of any kind.

use super::reasoning::Reasoning;
use crate::{
    engine::screens::{Rows, board::HintKind, symbols::shown},
    features::{
        play::{GUESS, KEYPAD},
        prelude::*,
    },
    rules::Code,
    solver::{Advice, Certainty, deduction::Nudge},
};

/// The button sits on a hint, and asks for another kind.
pub const OTHER_HINT: ButtonSpec<(GameId, HintKind)> = button("other-hint:{}", "");

pub enum Help {
    Guess(Advice),
    /// There is none once every certain fact has been told.
    Nudge(Option<Nudge>),
    /// The list holds all the possible codes, or a spread of them.
    Codes(Vec<Code>),
}

impl Help {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Nudge(None))
    }
}

pub fn hint_screen(
    view @ GameView { words, report }: GameView<'_>,
    possible: usize,
    help: &Help,
) -> Screen {
    let (rules, clues) = (report.sight.setup.rules, &report.sight.open_clues());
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
            let some = (codes.len() < possible)
                .then(|| say!(words, "hint-some-codes", count = codes.len()));
            (
                HintKind::Codes,
                lines([left, some.unwrap_or_default(), join(codes.iter().map(code), " ")]),
            )
        }
        Help::Nudge(fact) => {
            let rows =
                if report.sight.setup.mode.clues().is_some() { Rows::Clues } else { Rows::Guesses };
            (
                HintKind::Nudge,
                nudge(
                    Reasoning { words, shape: rules.shape, clues, rows },
                    fact.as_ref(),
                    possible,
                ),
            )
        }
    };
    let guessing = [view.button(GUESS), view.button(KEYPAD).filter(|_| !rules.shape.is_of_words())];
    let other_hint = |kind| {
        Key::new(OTHER_HINT.of((report.id, kind)), say!(words, &format!("button-hint-{kind}")))
    };
    let others = [HintKind::Nudge, HintKind::Codes, HintKind::Guess]
        .into_iter()
        .filter(|&other| other != kind || matches!(help, Help::Nudge(Some(_))));
    Screen {
        footer: if help.is_empty() { String::new() } else { report.mode.hint_cost(view) },
        ..Screen::titled(say!(words, "hint-title"), body)
    }
    .with_row(words.keys(guessing.into_iter().flatten()))
    .with_row(others.map(other_hint))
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
                _ => paragraphs(steps.iter().map(|it| reasoning.step(it))),
            };
            paragraphs([
                format!("💡 {}", reasoning.facts(*fact)),
                lines([say!(words, "nudge-why"), why]),
            ])
        }
    }
}
