//! The symbols that codes are made of.

use super::{CodeError, reading};

/// No alphabet has more symbols, and the solver's tables are sized by it.
pub(crate) const MAX_SYMBOLS: usize = 10;

/// A symbol is its place in its alphabet, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Alphabet {
    Digits,
}

impl Alphabet {
    /// How each symbol is shown and stored.
    pub const fn signs(self) -> &'static [u8] {
        match self {
            Self::Digits => b"0123456789",
        }
    }

    /// The same signs, in the order of a keypad's keys.
    pub const fn keypad(self) -> &'static [u8] {
        match self {
            Self::Digits => b"1234567890",
        }
    }

    pub const fn size(self) -> usize {
        self.signs().len()
    }

    /// Reads symbols in all the ways that people type them.
    pub fn read(self, typed: &str) -> Result<Vec<u8>, CodeError> {
        match self {
            Self::Digits => reading::digits(typed),
        }
    }
}
