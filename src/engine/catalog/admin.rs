//! What managers do.

use strum::VariantNames;

use super::{
    commands::{Access::Managers, CommandSpec, Kind, OptionSpec, command, option},
    options::{Options, Parsed},
};
use crate::{
    community::{contest::Hours, language::Language, settings::Wording},
    engine::{
        admin::{AdminChange, SettingsChange},
        command::Command,
        refusal::Refusal,
        suggestions::Suggested,
    },
    rules::{
        Preset,
        limits::{Minutes, Pace},
    },
};

pub const COMMANDS: &[CommandSpec] = &[
    command("cowbull-admin settings", SETTINGS, settings).only_for(Managers),
    command("cowbull-admin reset", RESET, |it| {
        Ok(AdminChange::OfferReset(it.member("player")?).into())
    })
    .only_for(Managers),
    command("cowbull-admin block", BLOCK, |it| {
        Ok(AdminChange::Block(it.required("player", Options::member)?, it.number("hours")?).into())
    })
    .only_for(Managers),
    command("cowbull-admin unblock", UNBLOCK, |it| {
        Ok(AdminChange::Unblock(it.required("player", Options::member)?).into())
    })
    .only_for(Managers),
];

const BLOCK: &[OptionSpec] = &[
    option("player", "option-block-player", Kind::Person).required(),
    option("hours", "option-block-hours", Kind::Number(Hours::RANGE)),
];
const UNBLOCK: &[OptionSpec] =
    &[option("player", "option-unblock-player", Kind::Person).required()];

const RESET: &[OptionSpec] = &[option("player", "option-reset-player", Kind::Person)];

const SETTINGS: &[OptionSpec] = &[
    option("rules", "option-default-rules", Kind::Choice(Preset::VARIANTS)),
    option("wording", "option-wording", Kind::Choice(Wording::VARIANTS)),
    option("pace", "option-pace", Kind::Number(Pace::RANGE)),
    option("language", "option-language", Kind::Choice(Language::CHOICES)),
    option("timezone", "option-timezone", Kind::Suggested(Suggested::TimeZones)),
    option("tidy", "option-tidy", Kind::Flag),
    option("allow-channel", "option-allow-channel", Kind::Channel),
    option("remove-channel", "option-remove-channel", Kind::Channel),
    // A channel that has been deleted can no longer be picked for removal.
    option("all-channels", "option-all-channels", Kind::Flag),
    option("turns", "option-turns", Kind::Flag),
    option("variety", "option-variety", Kind::Flag),
    option("max-minutes", "option-max-minutes", Kind::Number(Minutes::RANGE)),
    option("organisers", "option-organisers", Kind::Role),
];

fn settings(given: Options<'_>) -> Parsed<Command> {
    let unknown = |_| Refusal::BadChoice { option: "language", choices: Language::CHOICES };
    let language = |name: &str| (name != "auto").then(|| name.parse().map_err(unknown)).transpose();
    let zone = |name: &str| name.parse().map_err(|_| Refusal::UnknownZone);
    let change = SettingsChange {
        rules: given.choice("rules")?,
        wording: given.choice("wording")?,
        pace: given.number("pace")?,
        language: given.text("language")?.map(language).transpose()?,
        zone: given.text("timezone")?.map(zone).transpose()?,
        tidy: given.flag("tidy")?,
        turns: given.flag("turns")?,
        variety: given.flag("variety")?,
        max_minutes: given.number("max-minutes")?,
        organisers: given.role_or_everyone("organisers")?,
        clear_channels: given.flag("all-channels")?.unwrap_or_default(),
        allow_channel: given.channel("allow-channel")?.map(|it| it.id),
        remove_channel: given.channel("remove-channel")?.map(|it| it.id),
    };
    Ok(AdminChange::Settings(change).into())
}
