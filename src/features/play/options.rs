//! The choices with which a game is started, from a command's options or from a button.

use strum::{EnumString, VariantNames};

use crate::{
    engine::catalog::Argument,
    features::prelude::*,
    rules::{
        game::{Level, Setup},
        limits::{Attempts, Colours, Digits, Minutes, Rounds},
        variant::{Clash, Guessing, Keeper, Variant},
    },
};

pub const RULES: OptionSpec = option("rules", "option-rules", Kind::Choice(Preset::VARIANTS));
pub const DIGITS: OptionSpec = option("digits", "option-digits", Kind::Number(Digits::RANGE));
pub const COLOURS: OptionSpec = option("colours", "option-colours", Kind::Number(Colours::RANGE));
pub const REPEATS: OptionSpec = option("repeats", "option-repeats", Kind::Flag);
pub const ATTEMPTS: OptionSpec =
    option("attempts", "option-attempts", Kind::Number(Attempts::RANGE));
pub const MINUTES: OptionSpec = option("minutes", "option-minutes", Kind::Number(Minutes::RANGE));

pub const HARD: OptionSpec = option("hard", "option-hard", Kind::Flag);
pub const SECRET: OptionSpec =
    option("secret", "option-secret", Kind::Choice(SecretChoice::VARIANTS));
pub const LUCK: OptionSpec = option("luck", "option-luck", Kind::Choice(LuckChoice::VARIANTS));

#[derive(EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum SecretChoice {
    Fixed,
    Evasive,
}

#[derive(EnumString, VariantNames)]
#[strum(serialize_all = "lowercase")]
enum LuckChoice {
    Own,
    Even,
}

fn keeper(given: Options<'_>) -> Parsed<Keeper> {
    match (given.choice("secret")?, given.choice("luck")?) {
        (Some(SecretChoice::Evasive), Some(LuckChoice::Even)) => {
            Err(Refusal::Clash(Clash::EvenWithEvasive))
        }
        (Some(SecretChoice::Evasive), _) => Ok(Keeper::Evasive),
        (_, Some(LuckChoice::Even)) => Ok(Keeper::Even),
        (Some(SecretChoice::Fixed) | None, Some(LuckChoice::Own) | None) => Ok(Keeper::Fixed),
    }
}

pub fn game_options(given: Options<'_>) -> Parsed<GameOptions> {
    let variant = Variant {
        preset: given.choice("rules")?,
        digits: given.number("digits")?,
        repeats: given.flag("repeats")?,
        attempts: given.number("attempts")?,
        colours: given.number("colours")?,
        guessing: if given.flag("hard")? == Some(true) { Guessing::Hard } else { Guessing::Free },
        keeper: keeper(given)?,
    };
    Ok(GameOptions { variant, minutes: given.number("minutes")? })
}

/// The options of a game that has yet to start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GameOptions {
    pub variant: Variant,
    pub minutes: Option<Minutes>,
}

impl GameOptions {
    /// Gives the options that start a game like this one.
    pub fn of(earlier: &StoredGame) -> Self {
        let Setup { mode, rules, minutes, is_timed, .. } = earlier.game.setup();
        Self {
            variant: rules.into(),
            minutes: (is_timed || minutes > mode.facts().usual_time).then_some(minutes),
        }
    }
}

impl Argument for GameOptions {
    fn write(&self) -> String {
        (self.variant, self.minutes).write()
    }

    fn read(text: &str) -> Option<Self> {
        Argument::read(text).map(|(variant, minutes)| Self { variant, minutes })
    }
}

/// What has been chosen in the menu's lists. Whatever has not is the usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picks {
    pub preset: Option<Preset>,
    pub rounds: Option<Rounds>,
    /// The keeper applies to a race alone.
    pub keeper: Option<Keeper>,
    pub level: Option<Level>,
}

impl From<Picks> for GameOptions {
    fn from(Picks { preset, .. }: Picks) -> Self {
        Self { variant: Variant { preset, ..Variant::default() }, minutes: None }
    }
}

impl Argument for Picks {
    fn write(&self) -> String {
        (self.preset, (self.rounds, self.keeper, self.level)).write()
    }

    fn read(text: &str) -> Option<Self> {
        Argument::read(text).map(|(preset, (rounds, keeper, level))| Self {
            preset,
            rounds,
            keeper,
            level,
        })
    }
}
