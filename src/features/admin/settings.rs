//! `/cowbull-admin settings`.

use strum::VariantNames;

use super::overview::overview;
use crate::{
    community::{
        settings::{AllowedChannels, MAX_ALLOWED_CHANNELS, Settings, Wording},
        zone_search,
    },
    engine::{
        catalog::{AnySetting, Suggesting, Typing},
        retry_troubles,
    },
    features::{CATALOG, prelude::*},
    rules::limits::Pace,
};

const SETTINGS: &[OptionSpec] = &[
    option("rules", "option-default-rules", Kind::Choice(Preset::VARIANTS)),
    option("wording", "option-wording", Kind::Choice(Wording::VARIANTS)),
    option("pace", "option-pace", Kind::Number(Pace::RANGE)),
    option("language", "option-language", Kind::Choice(Language::CHOICES)),
    option("timezone", "option-timezone", Kind::Suggested(suggest_zones)),
    option("tidy", "option-tidy", Kind::Flag),
    option("allow-channel", "option-allow-channel", Kind::Channel),
    option("remove-channel", "option-remove-channel", Kind::Channel),
    // A channel that has been deleted can no longer be picked for removal.
    option("all-channels", "option-all-channels", Kind::Flag),
    option("organisers", "option-organisers", Kind::Role),
];

/// Starts again whatever Discord has refused.
pub const RETRY: ButtonSpec<()> = button("go:retry", "button-retry");

pub fn register(catalog: &mut Catalog) {
    let of_features = catalog.settings.iter().map(|it| it.option());
    let options = Vec::from_iter(SETTINGS.iter().chain(of_features).cloned()).leak();
    catalog.command("cowbull-admin settings", options, settings).limit_to(Access::Managers);
    catalog.button(RETRY, |()| {
        writing(async |ctx, tx| {
            ctx.require_manager()?;
            retry_troubles(tx, ctx.realm(), ctx.now).await?;
            overview(ctx, tx, ctx.settings.clone()).await
        })
    });
}

fn changed(mut settings: Settings, change: &SettingsChange) -> Handled<Settings> {
    settings.rules = change.rules.unwrap_or(settings.rules);
    settings.wording = change.wording.unwrap_or(settings.wording);
    settings.tidy = change.tidy.unwrap_or(settings.tidy);
    settings.organisers = change.organisers.unwrap_or(settings.organisers);
    for (setting, text) in &change.chosen {
        setting.set(&mut settings, text);
    }
    settings.pace = change.pace.unwrap_or(settings.pace);
    settings.language = change.language.unwrap_or(settings.language);
    settings.zone = change.zone.clone().unwrap_or(settings.zone);
    settings.channels = changed_channels(&settings.channels, change)?;
    Ok(settings)
}

/// A manager who empties the list means to allow every channel.
fn changed_channels(before: &AllowedChannels, change: &SettingsChange) -> Handled<AllowedChannels> {
    let mut listed = before.listed().to_vec();
    if let Some(channel) = change.remove_channel {
        listed.remove(
            listed
                .iter()
                .position(|&it| it == channel)
                .ok_or(refusal!("refused-channel-not-listed"))?,
        );
    }
    if change.clear_channels {
        listed.clear();
    }
    if let Some(channel) = change.allow_channel.filter(|it| !listed.contains(it)) {
        if listed.len() >= MAX_ALLOWED_CHANNELS {
            return Err(refusal!("refused-too-many-channels", limit = MAX_ALLOWED_CHANNELS).into());
        }
        listed.push(channel);
    }
    Ok(match listed[..] {
        [] if change.clear_channels || change.remove_channel.is_some() => AllowedChannels::All,
        [] => before.clone(),
        _ => AllowedChannels::Only(listed),
    })
}

#[derive(Clone)]
pub struct SettingsChange {
    pub rules: Option<Preset>,
    pub wording: Option<Wording>,
    pub pace: Option<Pace>,
    /// `Some(None)` goes back to the server's Discord language.
    pub language: Option<Option<Language>>,
    pub zone: Option<Zone>,
    pub tidy: Option<bool>,
    /// `Some(None)` leaves events to managers alone.
    pub organisers: Option<Option<RoleId>>,
    pub chosen: Vec<(&'static dyn AnySetting, String)>,
    pub clear_channels: bool,
    pub allow_channel: Option<ChannelId>,
    pub remove_channel: Option<ChannelId>,
}

fn settings(given: Options<'_>) -> Parsed<Command> {
    let unknown = |_| Refusal::BadChoice { option: "language", choices: Language::CHOICES };
    let language = |name: &str| (name != "auto").then(|| name.parse().map_err(unknown)).transpose();
    let zone = |name: &str| name.parse().map_err(|_| refusal!("refused-unknown-zone"));
    let mut chosen = vec![];
    for &setting in &CATALOG.settings {
        chosen.extend(given.written(setting.option())?.map(|text| (setting, text)));
    }
    let change = SettingsChange {
        chosen,
        rules: given.choice("rules")?,
        wording: given.choice("wording")?,
        pace: given.number("pace")?,
        language: given.text("language")?.map(language).transpose()?,
        zone: given.text("timezone")?.map(zone).transpose()?,
        tidy: given.flag("tidy")?,
        organisers: given.role_or_everyone("organisers")?,
        clear_channels: given.flag("all-channels")?.unwrap_or_default(),
        allow_channel: given.channel("allow-channel")?.map(|it| it.id),
        remove_channel: given.channel("remove-channel")?.map(|it| it.id),
    };
    Ok(writing(async move |ctx, tx| {
        ctx.require_manager()?;
        let settings = changed(ctx.settings.clone(), &change)?;
        ctx.change_settings(tx, &settings).await?;
        overview(ctx, tx, settings).await
    }))
}

fn suggest_zones(app: Arc<App>, typing: Typing) -> Suggesting {
    Box::pin(async move {
        let zones = zone_search::suggestions(&typing.so_far);
        Ok(zones.iter().map(|zone| (zone_search::label(zone, app.now()), zone.name())).collect())
    })
}
