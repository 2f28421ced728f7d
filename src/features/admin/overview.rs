//! The settings, with all else that a manager should know of.

use super::settings::RETRY;
use crate::{
    community::settings::{AllowedChannels, Settings},
    engine::screens::{MAX_BODY, markdown},
    features::{
        CATALOG,
        daily::{Morning, daily_overview},
        events::{Event, event_line},
        prelude::*,
    },
    store::Trouble,
};

fn settings(words: Words, overview @ Overview { settings, .. }: &Overview) -> Screen {
    let channels = match &settings.channels {
        AllowedChannels::All => say!(words, "settings-every-channel"),
        AllowedChannels::Only(listed) if listed.is_empty() => say!(words, "settings-no-channel"),
        AllowedChannels::Only(listed) => markdown::channels(listed),
    };
    let language = settings.language.map_or("auto", Into::into);
    let body = markdown::lines([
        say!(words, "settings-rules", value = words.choice("rules", settings.rules.into())),
        say!(words, "settings-wording", value = words.choice("wording", settings.wording.into())),
        say!(words, "settings-pace", seconds = settings.pace.get()),
        say!(words, "settings-language", value = words.choice("language", language)),
        say!(words, "settings-timezone", value = markdown::escape(&settings.zone.name())),
        if settings.tidy {
            say!(words, "settings-tidy-on")
        } else {
            say!(words, "settings-tidy-off")
        },
        say!(words, "settings-channels", value = channels),
    ]);
    let body = markdown::paragraphs([
        body,
        order(words, overview),
        daily_overview(words, overview.morning, overview.closed_inboxes),
        events(words, overview),
    ]);
    let troubles = words.list(
        overview.troubles.iter().map(|&it| trouble(words, it)),
        (MAX_BODY - 100).saturating_sub(markdown::length(&body)),
    );
    Screen::titled(say!(words, "settings-title"), markdown::paragraphs([troubles, body]))
        .with_row((!overview.troubles.is_empty()).then(|| words.key(RETRY)))
}

fn events(words: Words, Overview { events, .. }: &Overview) -> String {
    let listed = words.list(events.iter().map(|it| event_line(words, it)), 1000);
    markdown::lines([
        say!(words, if events.is_empty() { "settings-no-events" } else { "settings-events" }),
        listed,
    ])
}

fn trouble(words: Words, trouble: Trouble) -> String {
    match trouble {
        Trouble::RegularPost(channel) => {
            say!(words, "trouble-morning", channel = markdown::channels(&[channel]))
        }
        Trouble::Post(channel) => {
            say!(words, "trouble-post", channel = markdown::channels(&[channel]))
        }
        Trouble::Role(role) => say!(words, "trouble-role", role = markdown::role(role)),
    }
}

fn order(words: Words, Overview { settings, blocked, .. }: &Overview) -> String {
    const MOST_LISTED: usize = 10;
    let listed = blocked.iter().take(MOST_LISTED).map(|player| format!("<@{player}>"));
    let listed =
        markdown::join(listed.chain((blocked.len() > MOST_LISTED).then(|| "…".into())), " ");
    let lines = [
        settings
            .organisers
            .map(|role| say!(words, "settings-organisers", role = markdown::role(role))),
        (!blocked.is_empty())
            .then(|| say!(words, "settings-blocked", count = blocked.len(), names = listed)),
    ];
    let of_features = CATALOG.settings.iter().map(|it| it.line(words, settings));
    markdown::lines(of_features.chain(lines).flatten())
}

/// The settings, with all else that a manager should know of.
#[derive(Clone, Debug)]
pub struct Overview {
    pub settings: Settings,
    pub blocked: Vec<PlayerId>,
    pub events: Vec<Event>,
    pub troubles: Vec<Trouble>,
    pub morning: Option<Morning>,
    /// This many people's reminders have stopped because their inboxes are closed.
    pub closed_inboxes: usize,
}

pub async fn overview(ctx: Context<'_>, db: &mut Reader, chosen: Settings) -> Handled {
    let realm = ctx.realm();
    let overview = Overview {
        settings: chosen,
        events: db.live_events(realm).await?,
        blocked: db.blocked(realm, ctx.now).await?,
        troubles: db.troubles(realm, ctx.now).await?,
        morning: db.morning(realm).await?,
        closed_inboxes: db.closed_inboxes(realm).await?,
    };
    Ok(Reply::to_caller(move |words| settings(words, &overview)))
}
