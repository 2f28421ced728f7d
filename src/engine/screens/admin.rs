//! What managers see: the settings, and the question before a reset.

use super::{
    markdown,
    screen::{MAX_BODY, Screen},
    words::Words,
};
use crate::{
    community::{Member, settings::AllowedChannels},
    engine::{
        admin::{AdminReply, Overview},
        button::Button,
    },
    features::daily::daily_overview,
    store::Trouble,
};

pub fn screen(words: Words, reply: &AdminReply) -> Screen {
    match reply {
        AdminReply::Settings(chosen) => settings(words, chosen),
        AdminReply::ConfirmReset(member) => confirm_reset(words, member.as_ref()),
        AdminReply::ResetDone => Screen::confirmed(say!(words, "reset-done")),
        AdminReply::Blocked(name, block) => Screen::private(match block.until {
            Some(end) => say!(
                words,
                "blocked-until",
                name = words.name(Some(name)),
                when = markdown::relative(end)
            ),
            None => say!(words, "blocked", name = words.name(Some(name))),
        }),
        AdminReply::Unblocked(name) => {
            Screen::private(say!(words, "unblocked", name = words.name(Some(name))))
        }
    }
}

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
        .with_row((!overview.troubles.is_empty()).then(|| words.key(Button::Retry)))
}

fn events(words: Words, Overview { events, .. }: &Overview) -> String {
    let listed = words.list(events.iter().map(|it| super::events::line(words, it)), 1000);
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
        Some(if settings.turns {
            say!(words, "settings-turns-on")
        } else {
            say!(words, "settings-turns-off")
        }),
        settings.variety.then(|| say!(words, "settings-variety")),
        settings.max_minutes.map(|most| say!(words, "settings-max-minutes", minutes = most.get())),
        settings
            .organisers
            .map(|role| say!(words, "settings-organisers", role = markdown::role(role))),
        (!blocked.is_empty())
            .then(|| say!(words, "settings-blocked", count = blocked.len(), names = listed)),
    ];
    markdown::lines(lines.into_iter().flatten())
}

fn confirm_reset(words: Words, member: Option<&Member>) -> Screen {
    let question = match member {
        Some(member) => say!(words, "reset-player", name = words.name(Some(&member.name))),
        None => say!(words, "reset-everyone"),
    };
    let question = markdown::lines([question, say!(words, "reset-terms")]);
    Screen::confirmation(question, words.key(Button::Reset(member.map(|member| member.id))))
}
