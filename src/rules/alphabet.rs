//! The symbols that codes are made of.

use strum::{EnumCount, IntoStaticStr, VariantArray};

/// No alphabet has more symbols than this. The solver's tables are sized by it.
pub(crate) const MAX_SYMBOLS: usize = 32;

/// A symbol is represented by its place in its alphabet, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Alphabet {
    Digits,
    Colours,
    Letters(Lexicon),
}

/// The language whose words are played with.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, EnumCount, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Lexicon {
    English,
    Spanish,
    Portuguese,
    French,
    German,
    Russian,
}

impl Alphabet {
    /// Gives the signs with which the symbols are written and stored.
    const fn signs(self) -> &'static str {
        match self {
            Self::Digits => "0123456789",
            Self::Colours => "ROYGBPWK",
            Self::Letters(Lexicon::Spanish) => "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
            Self::Letters(Lexicon::Russian) => "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
            Self::Letters(_) => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        }
    }

    pub fn sign(self, symbol: u8) -> char {
        self.signs().chars().nth(symbol.into()).unwrap_or(char::REPLACEMENT_CHARACTER)
    }

    pub fn symbol(self, sign: char) -> Option<u8> {
        self.signs().chars().position(|known| known == sign).map(|symbol| symbol as u8)
    }
}

impl Lexicon {
    pub(super) const fn letters(self) -> u8 {
        match self {
            Self::Spanish => 27,
            Self::Russian => 32,
            Self::English | Self::Portuguese | Self::French | Self::German => 26,
        }
    }
}
