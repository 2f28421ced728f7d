//! Codes and their symbols as players see them. A colour never stands without its letter.

use super::markdown;
use crate::rules::{Alphabet, Code, Shape};

/// The colours are in the alphabet's order.
const COLOURS: [char; 8] = ['🟥', '🟧', '🟨', '🟩', '🟦', '🟪', '⬜', '⬛'];

pub fn shown(code: Code) -> String {
    let colours = code.digits().iter().filter_map(|&symbol| colour(code.alphabet(), symbol));
    markdown::join([colours.collect(), markdown::code(code)], " ")
}

/// Writes a symbol as plain text.
pub fn symbol(alphabet: Alphabet, symbol: u8) -> String {
    colour(alphabet, symbol).into_iter().chain([alphabet.sign(symbol)]).collect()
}

/// Returns the label of a keypad's key. Word games have no keypad, so a letter always stands for a
/// colour.
pub fn key(sign: u8) -> String {
    let colour = Alphabet::Colours.symbol(sign.into()).map(|it| symbol(Alphabet::Colours, it));
    colour.unwrap_or_else(|| char::from(sign).into())
}

pub fn palette(shape: Shape) -> String {
    markdown::join(shape.symbols().map(|it| symbol(shape.alphabet, it)), " ")
}

fn colour(alphabet: Alphabet, symbol: u8) -> Option<char> {
    (alphabet == Alphabet::Colours).then(|| COLOURS[usize::from(symbol)])
}
