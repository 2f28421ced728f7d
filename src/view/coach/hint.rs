//! A hint of any kind.

use crate::{
    app::{Button, GameButton, Help, Hint, HintKind},
    solver::{Certainty, deduction::Step},
    view::{
        Screen, Words,
        markdown::{code, join, lines, paragraphs},
        play::{GameView, ROOM, board},
        reasoning::Reasoning,
        symbols::shown,
    },
};

pub fn screen(words: Words, Hint { report, possible, help }: &Hint) -> Screen {
    let (rules, clues) = (report.sight.setup.rules, &report.sight.open_clues());
    let words = words.under(rules.preset);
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
        Help::Nudge(steps) => {
            (HintKind::Nudge, nudge(Reasoning { words, shape: rules.shape, clues }, steps))
        }
    };
    let guessing = [GameButton::Guess, GameButton::Keypad]
        .into_iter()
        .filter(|&it| it == GameButton::Guess || !rules.shape.is_of_words());
    let others = [HintKind::Nudge, HintKind::Codes, HintKind::Guess]
        .into_iter()
        .filter(|&other| other != kind);
    Screen {
        footer: say!(words, GameView::new(words, report).mode().hint_cost()),
        ..Screen::titled(say!(words, "hint-title"), body)
    }
    .with_row(guessing.map(|it| words.key(Button::Game(it, report.id))))
    .with_row(others.map(|kind| words.key(Button::OtherHint(report.id, kind))))
}

fn nudge(reasoning @ Reasoning { words, clues, .. }: Reasoning<'_>, steps: &[Step]) -> String {
    let said = match steps {
        _ if clues.is_empty() => say!(words, "nudge-nothing-yet"),
        [] => reasoning.count(clues.len() - 1),
        steps => lines(reasoning.steps(steps)),
    };
    paragraphs([words.list(board::numbered(words, clues), ROOM / 2), said])
}
