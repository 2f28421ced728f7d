//! `/cowbull help`: the rules by example, then every way to play.

use super::{
    Screen, Words,
    markdown::{code, lines, paragraphs},
    play::board,
};
use crate::rules::Preset;

const EXAMPLE_SECRET: &str = "4580";
/// `help-example-why` explains the last of these.
const EXAMPLE_GUESSES: [&str; 3] = ["4619", "6419", "4851"];

pub(super) fn screen(words: Words, preset: Preset) -> Screen {
    let (words, shape) = (words.under(preset), preset.shape());
    let rows = EXAMPLE_GUESSES.into_iter().filter_map(|guess| {
        let (secret, guess) = (shape.read(EXAMPLE_SECRET).ok()?, shape.read(guess).ok()?);
        Some(board::row(words, guess, secret.score(guess)))
    });
    let body = paragraphs([
        lines([say!(words, "help-rules", shape = words.shape(shape)), words.legend()]),
        lines([
            say!(words, "help-example", secret = code(EXAMPLE_SECRET)),
            lines(rows),
            say!(words, "help-example-why"),
        ]),
        say!(words, "help-modes"),
        say!(words, "help-commands"),
        say!(words, "help-coach"),
        say!(words, "help-variants"),
        say!(words, "help-privacy"),
    ]);
    Screen::titled(say!(words, "help-title"), body)
}
