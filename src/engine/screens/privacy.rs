//! One's own data: its copy, and its erasure.

use super::{
    screen::{File, Screen},
    words::Words,
};
use crate::engine::{
    button::Button,
    privacy::{Export, PrivacyReply},
};

pub fn screen(words: Words, reply: &PrivacyReply) -> Screen {
    match reply {
        PrivacyReply::Export(export) => {
            let file = match export {
                Export::Json(bytes) => File::document("cowbull-data.json", bytes.clone()),
                Export::Gzip(bytes) => File::document("cowbull-data.json.gz", bytes.clone()),
            };
            Screen { file: Some(file), ..Screen::private(say!(words, "export-ready")) }
        }
        PrivacyReply::ConfirmForget => {
            Screen::confirmation(say!(words, "forget-question"), words.key(Button::Forget))
        }
        PrivacyReply::Forgotten => Screen::confirmed(say!(words, "forget-done")),
    }
}
