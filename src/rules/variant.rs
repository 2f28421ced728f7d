//! The changes that people may make to a preset, and the rules that come of them.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use strum::{EnumString, IntoStaticStr};

use super::{
    Preset, Shape,
    limits::{Attempts, Colours, Digits},
};

/// The number of codes is limited, since a keeper that is not fixed goes through every code for
/// each guess.
pub const MOST_LISTED_CODES: usize = 40_000;

/// Which codes may be guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Guessing {
    #[default]
    Free,
    /// A guess must fit every score so far.
    Hard,
}

/// How a board's secret is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Keeper {
    #[default]
    Fixed,
    /// Each answer is the one that leaves most codes.
    Evasive,
    /// On each turn, every board of a round gets an equally lucky answer.
    Even,
}

/// What someone asked for. Whatever they left out comes from the preset.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Variant {
    pub preset: Option<Preset>,
    pub digits: Option<Digits>,
    pub colours: Option<Colours>,
    pub repeats: Option<bool>,
    pub attempts: Option<Attempts>,
    pub guessing: Guessing,
    pub keeper: Keeper,
}

/// The rules of one game, frozen when it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub preset: Preset,
    pub shape: Shape,
    pub attempts: Attempts,
    pub guessing: Guessing,
    pub keeper: Keeper,
}

/// Why some options cannot go together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clash {
    Length(Preset, RangeInclusive<u16>),
    ColoursWithoutColours,
    WordsWithRepeats,
    TooFewColours,
    TooManyCodes(usize),
    /// The dealt opener would use up the only attempt.
    EvenWithOneAttempt,
    EvenWithoutRace,
    EvenWithEvasive,
    /// Everyone in a challenge must have the same secret.
    ChallengeWithMovingSecret,
}

impl Variant {
    pub fn rules(self, usual: Preset) -> Result<Rules, Clash> {
        let preset = self.preset.unwrap_or(usual);
        let usual = preset.shape();
        let shape = Shape {
            span: self.colours.map_or(usual.span, |colours| (0, colours.get() as u8)),
            digits: self.digits.unwrap_or(usual.digits),
            repeats: self.repeats.unwrap_or(usual.repeats),
            ..usual
        };
        let lengths = match preset {
            Preset::Words => 4..=5,
            Preset::Colours => 3..=5,
            _ if shape.is_of_words() => 4..=4,
            _ => Digits::RANGE,
        };
        let Self { guessing, keeper, .. } = self;
        let attempts = self.attempts.unwrap_or(preset.attempts());
        if self.colours.is_some() && preset != Preset::Colours {
            Err(Clash::ColoursWithoutColours)
        } else if !lengths.contains(&shape.digits.get()) {
            Err(Clash::Length(preset, lengths))
        } else if shape.is_of_words() && shape.repeats {
            Err(Clash::WordsWithRepeats)
        } else if !shape.repeats && shape.symbols().len() < shape.len() {
            Err(Clash::TooFewColours)
        } else if keeper != Keeper::Fixed && shape.count() > MOST_LISTED_CODES {
            Err(Clash::TooManyCodes(shape.count()))
        } else if keeper == Keeper::Even && attempts.get() == 1 {
            Err(Clash::EvenWithOneAttempt)
        } else {
            Ok(Rules { preset, shape, attempts, guessing, keeper })
        }
    }
}

/// Rules are stored and put in buttons in this one form: `1a2b,digits=5,repeats=true`.
impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { preset, digits, colours, repeats, attempts, guessing, keeper } = *self;
        let changes = [
            ("digits", digits.map(|it| it.get().to_string())),
            ("colours", colours.map(|it| it.get().to_string())),
            ("repeats", repeats.map(|it| it.to_string())),
            ("attempts", attempts.map(|it| it.get().to_string())),
            ("hard", (guessing == Guessing::Hard).then(|| "true".into())),
            ("secret", (keeper != Keeper::Fixed).then(|| <&str>::from(keeper).into())),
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
                ("colours", value) => variant.colours = Some(number(value)?),
                ("repeats", value) => variant.repeats = Some(word(value)?),
                ("attempts", value) => variant.attempts = Some(number(value)?),
                ("hard", "true") => variant.guessing = Guessing::Hard,
                ("secret", value) => variant.keeper = word(value)?,
                _ => return Err(UnknownRules),
            }
        }
        Ok(variant)
    }
}

/// Names the preset, and only what differs from it.
impl From<Rules> for Variant {
    fn from(Rules { preset, shape, attempts, guessing, keeper }: Rules) -> Self {
        fn changed<T: PartialEq>(value: T, usual: T) -> Option<T> {
            (value != usual).then_some(value)
        }
        let usual = preset.shape();
        Self {
            preset: Some(preset),
            digits: changed(shape.digits, usual.digits),
            colours: changed(shape.span.1, usual.span.1)
                .and_then(|it| i64::from(it).try_into().ok()),
            repeats: changed(shape.repeats, usual.repeats),
            attempts: changed(attempts, preset.attempts()),
            guessing,
            keeper,
        }
    }
}

impl From<Preset> for Rules {
    fn from(preset: Preset) -> Self {
        let (shape, attempts) = (preset.shape(), preset.attempts());
        Self { preset, shape, attempts, guessing: Guessing::Free, keeper: Keeper::Fixed }
    }
}

impl Rules {
    /// Even luck does not count as a change to the rules, since each board is as likely as with a
    /// random secret.
    pub fn without_luck(self) -> Self {
        if self.keeper == Keeper::Even { Self { keeper: Keeper::Fixed, ..self } } else { self }
    }

    pub fn is_unchanged_preset(self) -> bool {
        Variant::from(self.without_luck()) == Rules::from(self.preset).into()
    }

    /// Tells whether the only limit on attempts is the hard cap.
    pub fn is_open_ended(self) -> bool {
        self.preset == Preset::OneATwoB && self.attempts == self.preset.attempts()
    }

    /// Gives the number of guesses that an unsolved board counts as.
    pub fn penalty(self) -> usize {
        self.limit() + 1
    }

    pub fn limit(self) -> usize {
        self.attempts.get().into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rules(text: &str) -> Result<Rules, Clash> {
        text.parse::<Variant>().unwrap().rules(Preset::OneATwoB)
    }

    #[test]
    fn rules_read_back_as_they_were_written() {
        for text in [
            "cowbull",
            "1a2b,digits=6,repeats=true,attempts=7",
            "cowbull,attempts=100",
            "colours,digits=5,colours=8,repeats=false,hard=true,secret=evasive",
            "words,secret=even",
        ] {
            assert_eq!(Variant::from(rules(text).unwrap()).to_string(), text);
        }
        for text in ["chess", "cowbull,digits=9", "cowbull,digits", "cowbull,colour=red"] {
            assert_eq!(text.parse::<Variant>(), Err(UnknownRules), "{text}");
        }
    }

    #[test]
    fn options_that_cannot_go_together_have_their_own_cause() {
        for (text, clash) in [
            ("words,digits=3", Clash::Length(Preset::Words, 4..=5)),
            ("colours,digits=6", Clash::Length(Preset::Colours, 3..=5)),
            (",colours=5", Clash::ColoursWithoutColours),
            ("words,repeats=true", Clash::WordsWithRepeats),
            ("colours,digits=5,colours=4,repeats=false", Clash::TooFewColours),
            (",digits=6,secret=evasive", Clash::TooManyCodes(151_200)),
            (",attempts=1,secret=even", Clash::EvenWithOneAttempt),
        ] {
            assert_eq!(rules(text), Err(clash), "{text}");
        }
    }
}
