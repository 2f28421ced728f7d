//! Every slash command and option. Discord registers these, and the terminal reads lines by them.

use std::ops::RangeInclusive;

use strum::VariantNames;

use crate::{
    community::{
        calendar::Period,
        contest::{ContestName, DailyCap, Hours, Places, Prize, Quorum},
        language::Language,
        ranking::{Category, PageNo, Sort},
        settings::Wording,
    },
    rules::{
        MAX_TYPED_CHARS, Preset,
        game::Level,
        limits::{Attempts, Digits, Minutes, Pace, Rounds},
    },
};

/// Its description is the message `command-` followed by its path.
pub struct CommandSpec {
    pub name: &'static str,
    pub access: Access,
    pub options: &'static [OptionSpec],
    pub subcommands: &'static [CommandSpec],
}

/// Where Discord offers a top-level command.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Everywhere,
    Servers,
    Managers,
}

pub struct OptionSpec {
    pub name: &'static str,
    /// The key of its description.
    pub about: &'static str,
    pub kind: Kind,
    pub required: bool,
}

pub enum Kind {
    Text {
        max_chars: u16,
    },
    Number(RangeInclusive<u16>),
    Flag,
    Choice(&'static [&'static str]),
    Person,
    Channel,
    /// Text, with suggestions as it is typed.
    TimeZone,
}

const fn command(name: &'static str, options: &'static [OptionSpec]) -> CommandSpec {
    CommandSpec { name, access: Access::Everywhere, options, subcommands: &[] }
}

const fn group(name: &'static str, subcommands: &'static [CommandSpec]) -> CommandSpec {
    CommandSpec { subcommands, ..command(name, &[]) }
}

const fn option(name: &'static str, about: &'static str, kind: Kind) -> OptionSpec {
    OptionSpec { name, about, kind, required: false }
}

impl CommandSpec {
    const fn only_for(self, access: Access) -> Self {
        Self { access, ..self }
    }
}

impl OptionSpec {
    const fn required(self) -> Self {
        Self { required: true, ..self }
    }
}

pub(super) const OPEN_MODES: &[&str] = &["together", "race"];

/// Text, since a number would lose its leading zero.
const NUMBER: OptionSpec =
    option("number", "option-number", Kind::Text { max_chars: MAX_TYPED_CHARS });
const RULES: OptionSpec = option("rules", "option-rules", Kind::Choice(Preset::VARIANTS));
const DIGITS: OptionSpec = option("digits", "option-digits", Kind::Number(Digits::RANGE));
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
];

const DUEL: &[OptionSpec] = &[
    option("opponent", "option-opponent", Kind::Person),
    option("level", "option-level", Kind::Choice(Level::VARIANTS)),
    RULES,
    option("minutes", "option-turn-minutes", Kind::Number(Minutes::RANGE)),
];

const COWBULL: &[CommandSpec] = &[
    command("start", START),
    command("host", &[RULES, DIGITS, REPEATS, ATTEMPTS, MINUTES]),
    command("duel", DUEL),
    command("board", &[]),
    command("stop", &[]),
    command("hint", &[]),
    command("review", &[]),
    command("help", &[]),
    command("export", &[]),
    command("forget", &[]),
];

const LEADERBOARD: &[OptionSpec] = &[
    option("page", "option-page", Kind::Number(PageNo::RANGE)),
    option("period", "option-period", Kind::Choice(Period::VARIANTS)),
    option("mode", "option-category", Kind::Choice(Category::VARIANTS)),
    option("sort", "option-sort", Kind::Choice(Sort::VARIANTS)),
];

const CONTEST_NAME: Kind = Kind::Text { max_chars: ContestName::MAX_CHARS };
const WHICH_CONTEST: &[OptionSpec] = &[option("name", "option-which-contest", CONTEST_NAME)];

const CONTEST_START: &[OptionSpec] = &[
    option("name", "option-contest-name", CONTEST_NAME).required(),
    option("prize", "option-prize", Kind::Text { max_chars: Prize::MAX_CHARS }),
    option("hours", "option-hours", Kind::Number(Hours::RANGE)),
    option("winners", "option-winners", Kind::Number(Places::RANGE)),
    option("players", "option-players", Kind::Number(Quorum::RANGE)),
    option("daily-cap", "option-daily-cap", Kind::Number(DailyCap::RANGE)),
];

/// Discord restricts only whole commands, so `app` checks who may use each of these.
const CONTEST: &[CommandSpec] = &[
    command("start", CONTEST_START),
    command("stop", &[]),
    command("disqualify", &[option("player", "option-disqualify-player", Kind::Person).required()]),
    command("winners", WHICH_CONTEST),
    command("export", WHICH_CONTEST),
];

const SETTINGS: &[OptionSpec] = &[
    option("rules", "option-default-rules", Kind::Choice(Preset::VARIANTS)),
    option("wording", "option-wording", Kind::Choice(Wording::VARIANTS)),
    option("pace", "option-pace", Kind::Number(Pace::RANGE)),
    option("language", "option-language", Kind::Choice(Language::CHOICES)),
    option("timezone", "option-timezone", Kind::TimeZone),
    option("allow-channel", "option-allow-channel", Kind::Channel),
    option("remove-channel", "option-remove-channel", Kind::Channel),
    // A channel that has been deleted can no longer be picked for removal.
    option("all-channels", "option-all-channels", Kind::Flag),
];

const ADMIN: &[CommandSpec] = &[
    command("settings", SETTINGS),
    command("reset", &[option("player", "option-reset-player", Kind::Person)]),
];

pub const CATALOG: &[CommandSpec] = &[
    group("cowbull", COWBULL),
    command("guess", &[NUMBER.required()]),
    command("leaderboard", LEADERBOARD).only_for(Access::Servers),
    command("daily", &[NUMBER]),
    command("stats", &[option("player", "option-stats-player", Kind::Person)]),
    group("contest", CONTEST).only_for(Access::Servers),
    group("cowbull-admin", ADMIN).only_for(Access::Managers),
];
