//! The symbols that codes are made of.

use strum::IntoStaticStr;

/// No alphabet has more symbols than this. The solver's tables are sized by it.
pub(crate) const MAX_SYMBOLS: usize = 32;

/// A symbol is represented by its place in its alphabet, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Alphabet {
    Digits,
    Colours,
    Letters,
}

impl Alphabet {
    /// Gives the signs with which the symbols are written and stored.
    const fn signs(self) -> &'static str {
        match self {
            Self::Digits => "0123456789",
            Self::Colours => "ROYGBPWK",
            Self::Letters => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        }
    }

    pub fn sign(self, symbol: u8) -> char {
        self.signs().chars().nth(symbol.into()).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    pub fn symbol(self, sign: char) -> Option<u8> {
        self.signs().chars().position(|known| known == sign).map(|symbol| symbol as u8)
    }
}
