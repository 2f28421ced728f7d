//! What managers do.

use strum::VariantNames;

use super::{
    options::{Options, Parsed},
    spec::{Access::Managers, CommandSpec, Kind, OptionSpec, command, option},
};
use crate::{
    app::{AdminChange, Command, Refusal, SettingsChange},
    community::{language::Language, settings::Wording},
    rules::{Preset, limits::Pace},
};

pub(super) const COMMANDS: &[CommandSpec] = &[
    command("cowbull-admin settings", SETTINGS, settings).only_for(Managers),
    command("cowbull-admin reset", RESET, |it| {
        Ok(AdminChange::OfferReset(it.member("player")?).into())
    })
    .only_for(Managers),
];

const RESET: &[OptionSpec] = &[option("player", "option-reset-player", Kind::Person)];

const SETTINGS: &[OptionSpec] = &[
    option("rules", "option-default-rules", Kind::Choice(Preset::VARIANTS)),
    option("wording", "option-wording", Kind::Choice(Wording::VARIANTS)),
    option("pace", "option-pace", Kind::Number(Pace::RANGE)),
    option("language", "option-language", Kind::Choice(Language::CHOICES)),
    option("timezone", "option-timezone", Kind::TimeZone),
    option("tidy", "option-tidy", Kind::Flag),
    option("allow-channel", "option-allow-channel", Kind::Channel),
    option("remove-channel", "option-remove-channel", Kind::Channel),
    // A channel that has been deleted can no longer be picked for removal.
    option("all-channels", "option-all-channels", Kind::Flag),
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
        clear_channels: given.flag("all-channels")?.unwrap_or_default(),
        allow_channel: given.channel("allow-channel")?,
        remove_channel: given.channel("remove-channel")?,
    };
    Ok(AdminChange::Settings(change).into())
}
