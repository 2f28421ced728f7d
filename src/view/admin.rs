//! What managers see: the settings, and the question before a reset.

use super::{Screen, Words, markdown};
use crate::{
    app::{AdminReply, Button},
    community::{Member, settings::Settings},
};

pub(super) fn screen(words: Words, reply: &AdminReply) -> Screen {
    match reply {
        AdminReply::Settings(chosen) => settings(words, chosen),
        AdminReply::ConfirmReset(member) => confirm_reset(words, member.as_ref()),
        AdminReply::ResetDone => Screen::confirmed(say!(words, "reset-done")),
    }
}

fn settings(words: Words, settings: &Settings) -> Screen {
    let channels = match settings.channels.as_slice() {
        [] => say!(words, "settings-every-channel"),
        allowed => markdown::channels(allowed),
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
    Screen::titled(say!(words, "settings-title"), body)
}

fn confirm_reset(words: Words, member: Option<&Member>) -> Screen {
    let question = match member {
        Some(member) => say!(words, "reset-player", name = words.name(Some(&member.name))),
        None => say!(words, "reset-everyone"),
    };
    let question = markdown::lines([question, say!(words, "reset-terms")]);
    Screen::confirmation(question, words.key(Button::Reset(member.map(|member| member.id))))
}
