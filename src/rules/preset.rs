//! The named sets of rules.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    Alphabet, Shape,
    limits::{Attempts, Digits},
};

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
#[non_exhaustive]
pub enum Preset {
    /// Four different digits, the first not 0, in ten attempts.
    #[default]
    Cowbull,
    /// Four different digits, 0 may lead, with no limit but the hard cap of 100 attempts.
    #[strum(serialize = "1a2b")]
    OneATwoB,
    /// An English word of four different letters, in ten attempts.
    Words,
    /// Four pegs of six colours, which may repeat, in ten attempts.
    Colours,
    /// Three different digits from 1 to 9, in nine attempts.
    Baseball,
}

impl Preset {
    pub(crate) const ALL: [Self; 5] =
        [Self::Cowbull, Self::OneATwoB, Self::Words, Self::Colours, Self::Baseball];

    /// What this preset's codes look like.
    pub const fn shape(self) -> Shape {
        let digits = Digits::of::<4>();
        let usual = Shape {
            alphabet: Alphabet::Digits,
            span: (0, 10),
            digits,
            repeats: false,
            leading_zero: true,
        };
        match self {
            Self::Cowbull => Shape { leading_zero: false, ..usual },
            Self::OneATwoB => usual,
            Self::Words => Shape { alphabet: Alphabet::Letters, span: (0, 26), ..usual },
            Self::Colours => {
                Shape { alphabet: Alphabet::Colours, span: (0, 6), repeats: true, ..usual }
            }
            Self::Baseball => Shape { span: (1, 10), digits: Digits::of::<3>(), ..usual },
        }
    }

    pub(super) const fn attempts(self) -> Attempts {
        match self {
            Self::Cowbull | Self::Words | Self::Colours => Attempts::of::<10>(),
            Self::OneATwoB => Attempts::of::<100>(),
            Self::Baseball => Attempts::of::<9>(),
        }
    }
}
