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
}

impl Preset {
    pub(crate) const ALL: [Self; 6] =
        [Self::Cowbull, Self::OneATwoB, Self::Words, Self::Colours, Self::Baseball, Self::HitBlow];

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
            Self::Words => Shape { alphabet: Alphabet::Letters, span: (0, 26), ..usual },
            Self::Colours => {
                Shape { alphabet: Alphabet::Colours, span: (0, 6), repeats: true, ..usual }
            }
            Self::Baseball => Shape { span: (1, 10), digits: Digits::of::<3>(), ..usual },
            Self::HitBlow => Shape { digits: Digits::of::<3>(), ..usual },
        }
    }

    pub(super) const fn attempts(self) -> Attempts {
        match self {
            Self::Cowbull | Self::Words | Self::Colours | Self::HitBlow => Attempts::of::<10>(),
            Self::OneATwoB => Attempts::of::<100>(),
            Self::Baseball => Attempts::of::<9>(),
        }
    }
}
