//! Starting and playing games.

use strum::{EnumString, VariantNames};

use super::{
    commands::{CommandSpec, Kind, OptionSpec, command, option},
    options::{Mention, Options, Parsed},
};
use crate::{
    engine::{
        play::{GameOptions, OpenMode, Opponent, PlayChange},
        refusal::Refusal,
    },
    rules::{
        Preset,
        game::Level,
        limits::{Attempts, Colours, Digits, MAX_TYPED_CHARS, Minutes, Rounds},
        variant::{Clash, Guessing, Keeper, Variant},
    },
};

pub const COMMANDS: &[CommandSpec] = &[
    command("cowbull start", START, |it| {
        Ok(PlayChange::Start(open_mode(it)?, game_options(it)?).into())
    }),
    command("cowbull host", HOST, |it| Ok(PlayChange::Host(game_options(it)?).into())),
    command("cowbull duel", DUEL, |it| {
        Ok(PlayChange::Duel(opponent(it)?, game_options(it)?).into())
    }),
    command("cowbull board", &[], |_| Ok(PlayChange::Board.into())),
    command("cowbull stop", &[], |_| Ok(PlayChange::Stop.into())),
    command("guess", &[NUMBER.required()], |it| {
        Ok(PlayChange::Guess(it.required("number", Options::text)?.into()).into())
    }),
];

const OPEN_MODES: &[&str] = &["together", "race", "solo", "teams", "challenge"];

/// The option is text, since a number would lose its leading zero.
pub const NUMBER: OptionSpec =
    option("number", "option-number", Kind::Text { max_chars: MAX_TYPED_CHARS });
const RULES: OptionSpec = option("rules", "option-rules", Kind::Choice(Preset::VARIANTS));
const DIGITS: OptionSpec = option("digits", "option-digits", Kind::Number(Digits::RANGE));
const COLOURS: OptionSpec = option("colours", "option-colours", Kind::Number(Colours::RANGE));
const REPEATS: OptionSpec = option("repeats", "option-repeats", Kind::Flag);
const ATTEMPTS: OptionSpec = option("attempts", "option-attempts", Kind::Number(Attempts::RANGE));
const MINUTES: OptionSpec = option("minutes", "option-minutes", Kind::Number(Minutes::RANGE));

const START: &[OptionSpec] = &[
    option("mode", "option-mode", Kind::Choice(OPEN_MODES)),
    RULES,
    DIGITS,
    REPEATS,
    ATTEMPTS,
    MINUTES,
    option("rounds", "option-rounds", Kind::Number(Rounds::RANGE)),
    COLOURS,
    option("hard", "option-hard", Kind::Flag),
    option("secret", "option-secret", Kind::Choice(SecretChoice::VARIANTS)),
    option("luck", "option-luck", Kind::Choice(LuckChoice::VARIANTS)),
];

const HOST: &[OptionSpec] = &[RULES, DIGITS, REPEATS, ATTEMPTS, MINUTES, COLOURS];

const DUEL: &[OptionSpec] = &[
    option("opponent", "option-opponent", Kind::Person),
    option("open", "option-open", Kind::Flag),
    option("level", "option-level", Kind::Choice(Level::VARIANTS)),
    RULES,
    option("minutes", "option-turn-minutes", Kind::Number(Minutes::RANGE)),
];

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

fn game_options(given: Options<'_>) -> Parsed<GameOptions> {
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

fn open_mode(given: Options<'_>) -> Parsed<OpenMode> {
    let one = Rounds::of::<1>();
    match (given.text("mode")?, given.number("rounds")?.unwrap_or(one)) {
        (Some("race"), rounds) => Ok(OpenMode::Race(rounds)),
        (None | Some("together"), rounds) if rounds == one => Ok(OpenMode::Together),
        (Some("solo"), rounds) if rounds == one => Ok(OpenMode::Solo),
        (Some("teams"), rounds) if rounds == one => Ok(OpenMode::Teams),
        (Some("challenge"), rounds) if rounds == one => Ok(OpenMode::Challenge),
        (None | Some("together" | "solo" | "teams" | "challenge"), _) => {
            Err(Refusal::RoundsNeedRace)
        }
        _ => Err(Refusal::BadChoice { option: "mode", choices: OPEN_MODES }),
    }
}

fn opponent(given: Options<'_>) -> Parsed<Opponent> {
    let is_open = given.flag("open")? == Some(true);
    match (given.person("opponent")?, given.choice("level")?) {
        (None, None) if is_open => Ok(Opponent::Anyone),
        _ if is_open => Err(Refusal::OpenWithOpponent),
        (Some((person, Mention::Human)), None) => Ok(Opponent::Person(person)),
        (Some((_, Mention::Human)), Some(_)) => Err(Refusal::LevelNeedsBot),
        (Some((_, Mention::OtherBot)), _) => Err(Refusal::OpponentIsBot),
        (Some((_, Mention::ThisBot)) | None, level) => Ok(Opponent::Bot(level.unwrap_or_default())),
    }
}
