//! The named sets of rules.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    Alphabet, Lexicon, Shape,
    limits::{Attempts, Digits},
};

/// A named set of rules.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// A code has four different digits, and the first is not 0. A board allows ten attempts.
    #[default]
    Cowbull,
    /// A code has four different digits, and 0 may lead. The only limit is the hard cap of 100
    /// attempts.
    #[strum(serialize = "1a2b")]
    OneATwoB,
    /// A code is an English word of four different letters. A board allows ten attempts.
    Words,
    /// A code has four pegs of six colours, which may repeat. A board allows ten attempts.
    Colours,
    /// A code has three different digits from 1 to 9. A board allows nine attempts.
    Baseball,
    /// A code has three different digits, and 0 may lead. A board allows ten attempts.
    HitBlow,
    /// A code is a Spanish word of four different letters, of which Ñ is one.
    #[strum(serialize = "words-es")]
    WordsEs,
    /// A code is a Portuguese word of four different letters, without its accents.
    #[strum(serialize = "words-pt")]
    WordsPt,
    /// A code is a French word of four different letters, without its accents.
    #[strum(serialize = "words-fr")]
    WordsFr,
    /// A code is a German word of four different letters, with Ä, Ö and Ü spelt as two.
    #[strum(serialize = "words-de")]
    WordsDe,
    /// A code is a Russian word of four different letters, with Е for Ё.
    #[strum(serialize = "words-ru")]
    WordsRu,
}

impl Preset {
    pub(crate) const ALL: [Self; 11] = [
        Self::Cowbull,
        Self::OneATwoB,
        Self::Words,
        Self::Colours,
        Self::Baseball,
        Self::HitBlow,
        Self::WordsEs,
        Self::WordsPt,
        Self::WordsFr,
        Self::WordsDe,
        Self::WordsRu,
    ];

    /// Tells what this preset's codes look like.
    pub const fn shape(self) -> Shape {
        let digits = Digits::of::<4>();
        let usual = Shape {
            alphabet: Alphabet::Digits,
            span: (0, 10),
            digits,
            repeats: false,
            leading_zero: true,
            any_everyday_word: false,
        };
        match self {
            Self::Cowbull => Shape { leading_zero: false, ..usual },
            Self::OneATwoB => usual,
            Self::Words => usual.of_words(Lexicon::English),
            Self::WordsEs => usual.of_words(Lexicon::Spanish),
            Self::WordsPt => usual.of_words(Lexicon::Portuguese),
            Self::WordsFr => usual.of_words(Lexicon::French),
            Self::WordsDe => usual.of_words(Lexicon::German),
            Self::WordsRu => usual.of_words(Lexicon::Russian),
            Self::Colours => {
                Shape { alphabet: Alphabet::Colours, span: (0, 6), repeats: true, ..usual }
            }
            Self::Baseball => Shape { span: (1, 10), digits: Digits::of::<3>(), ..usual },
            Self::HitBlow => Shape { digits: Digits::of::<3>(), ..usual },
        }
    }

    pub(super) const fn attempts(self) -> Attempts {
        match self {
            Self::OneATwoB => Attempts::of::<100>(),
            Self::Baseball => Attempts::of::<9>(),
            _ => Attempts::of::<10>(),
        }
    }
}
