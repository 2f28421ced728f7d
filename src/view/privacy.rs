//! One's own data: its copy, and its erasure.

use super::{File, Screen, Words};
use crate::app::{Button, PrivacyReply};

pub(super) fn screen(words: Words, reply: &PrivacyReply) -> Screen {
    match reply {
        PrivacyReply::Export(json) => Screen {
            file: Some(File::document("cowbull-data.json", json.clone().into())),
            ..Screen::private(say!(words, "export-ready"))
        },
        PrivacyReply::ConfirmForget => {
            Screen::confirmation(say!(words, "forget-question"), words.key(Button::Forget))
        }
        PrivacyReply::Forgotten => Screen::confirmed(say!(words, "forget-done")),
    }
}
