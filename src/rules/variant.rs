//! The two presets, and the changes that people may make to them.

use std::{fmt, str::FromStr};

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{
    Shape,
    alphabet::Alphabet,
    game::Keeper,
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
        Shape {
            alphabet: Alphabet::Digits,
            digits: Digits::of::<4>(),
            repeats: false,
            leading_zero,
        }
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
    pub keeper: Keeper,
}

impl Variant {
    pub fn rules(self, usual: Preset) -> Rules {
        let preset = self.preset.unwrap_or(usual);
        let shape = preset.shape();
        let shape = shape.with_digits(self.digits.unwrap_or(shape.digits));
        let shape = shape.with_repeats(self.repeats.unwrap_or(shape.repeats));
        let attempts = self.attempts.unwrap_or(preset.attempts());
        Rules { preset, shape, attempts, keeper: Keeper::Fixed }
    }
}

/// The one form in which rules are stored and put in buttons: `1a2b,digits=5,repeats=true`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { preset, digits, repeats, attempts } = *self;
        let changes = [
            ("digits", digits.map(|it| it.get().to_string())),
            ("repeats", repeats.map(|it| it.to_string())),
            ("attempts", attempts.map(|it| it.get().to_string())),
        ];
        f.write_str(preset.map_or("", Into::into))?;
        let mut changes = changes.into_iter().filter_map(|(name, value)| Some((name, value?)));
        changes.try_for_each(|(name, value)| write!(f, ",{name}={value}"))
    }
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownRules;

impl FromStr for Variant {
    type Err = UnknownRules;

    fn from_str(text: &str) -> Result<Self, UnknownRules> {
        fn word<T: FromStr>(value: &str) -> Result<T, UnknownRules> {
            value.parse().map_err(|_| UnknownRules)
        }
        fn number<T: TryFrom<i64>>(value: &str) -> Result<T, UnknownRules> {
            word::<i64>(value)?.try_into().map_err(|_| UnknownRules)
        }
        let mut parts = text.split(',');
        let preset = parts.next().filter(|name| !name.is_empty()).map(word).transpose()?;
        let mut variant = Self { preset, ..Self::default() };
        for part in parts {
            match part.split_once('=').ok_or(UnknownRules)? {
                ("digits", value) => variant.digits = Some(number(value)?),
                ("repeats", value) => variant.repeats = Some(word(value)?),
                ("attempts", value) => variant.attempts = Some(number(value)?),
                _ => return Err(UnknownRules),
            }
        }
        Ok(variant)
    }
}

/// Names the preset, and only what differs from it.
impl From<Rules> for Variant {
    fn from(Rules { preset, shape, attempts, keeper: Keeper::Fixed }: Rules) -> Self {
        fn changed<T: PartialEq>(value: T, usual: T) -> Option<T> {
            (value != usual).then_some(value)
        }
        Self {
            preset: Some(preset),
            digits: changed(shape.digits, preset.shape().digits),
            repeats: changed(shape.repeats, preset.shape().repeats),
            attempts: changed(attempts, preset.attempts()),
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rules_read_back_as_they_were_written() {
        for text in ["cowbull", "1a2b,digits=6,repeats=true,attempts=7", "cowbull,attempts=100"] {
            let rules = text.parse::<Variant>().unwrap().rules(Preset::OneATwoB);
            assert_eq!(Variant::from(rules).to_string(), text);
        }
        for text in ["chess", "cowbull,digits=9", "cowbull,digits", "cowbull,colour=red"] {
            assert_eq!(text.parse::<Variant>(), Err(UnknownRules), "{text}");
        }
    }
}
