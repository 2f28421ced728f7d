//! The symbols that codes are made of.

use strum::IntoStaticStr;

use super::{CodeError, reading};

/// No alphabet has more symbols, and the solver's tables are sized by it.
pub(crate) const MAX_SYMBOLS: usize = 26;

/// A symbol is its place in its alphabet, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Alphabet {
    Digits,
    Colours,
    Letters,
}

impl Alphabet {
    /// How each symbol is written and stored.
    pub const fn signs(self) -> &'static [u8] {
        match self {
            Self::Digits => b"0123456789",
            Self::Colours => b"ROYGBPWK",
            Self::Letters => b"ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        }
    }

    pub fn sign(self, symbol: u8) -> char {
        self.signs()[usize::from(symbol)].into()
    }

    pub fn symbol(self, sign: u8) -> Option<u8> {
        self.signs().iter().position(|&known| known == sign).map(|symbol| symbol as u8)
    }

    /// Reads symbols in all the ways that people type them.
    pub fn read(self, typed: &str) -> Result<Vec<u8>, CodeError> {
        match self {
            Self::Digits => reading::digits(typed),
            Self::Colours => reading::colours(typed),
            Self::Letters => reading::letters(typed),
        }
    }
}
