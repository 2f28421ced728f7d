//! The two presets, and the changes that people may make to them.

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    Shape,
    limits::{Attempts, Digits},
};

/// A named set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[non_exhaustive]
pub enum Preset {
    /// Four different digits, the first not 0, in ten attempts.
    #[default]
    #[strum(serialize = "cowbull")]
    Cowbull,
    /// Four different digits, 0 may lead, with no limit but the hard cap of 100 attempts.
    #[strum(serialize = "1a2b")]
    OneATwoB,
}

impl Preset {
    /// What this preset's codes look like.
    pub const fn shape(self) -> Shape {
        let leading_zero = matches!(self, Self::OneATwoB);
        Shape { digits: Digits::of::<4>(), repeats: false, leading_zero }
    }

    const fn attempts(self) -> Attempts {
        match self {
            Self::Cowbull => Attempts::of::<10>(),
            Self::OneATwoB => Attempts::of::<100>(),
        }
    }
}

/// What someone asked for. Whatever they left out comes from the preset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    pub preset: Option<Preset>,
    pub digits: Option<Digits>,
    pub repeats: Option<bool>,
    pub attempts: Option<Attempts>,
}

/// The rules of one game, frozen when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub preset: Preset,
    pub shape: Shape,
    pub attempts: Attempts,
}

impl Variant {
    pub fn rules(self, usual: Preset) -> Rules {
        let preset = self.preset.unwrap_or(usual);
        let shape = preset.shape();
        let shape = shape.with_digits(self.digits.unwrap_or(shape.digits));
        let shape = shape.with_repeats(self.repeats.unwrap_or(shape.repeats));
        Rules { preset, shape, attempts: self.attempts.unwrap_or(preset.attempts()) }
    }
}

impl From<Rules> for Variant {
    fn from(Rules { preset, shape, attempts }: Rules) -> Self {
        Self {
            preset: Some(preset),
            digits: Some(shape.digits),
            repeats: Some(shape.repeats),
            attempts: Some(attempts),
        }
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        Variant::default().rules(preset)
    }
}

impl Rules {
    pub fn is_unchanged_preset(self) -> bool {
        self == self.preset.into()
    }

    /// Whether the only limit on attempts is the hard cap.
    pub fn is_open_ended(self) -> bool {
        self.preset == Preset::OneATwoB && self.attempts == self.preset.attempts()
    }

    pub fn limit(self) -> usize {
        self.attempts.get().into()
    }
}
