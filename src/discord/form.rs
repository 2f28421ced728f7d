//! From a [`Prompt`] to a modal. serenity has no builders for the parts that it is made of.

use serde_json::{Value, json};

use crate::engine::screens::{Field, Input, Prompt};

const TEXT_INPUT: u8 = 4;
pub(super) const USER_SELECT: u8 = 5;
pub(super) const ROLE_SELECT: u8 = 6;
pub(super) const CHANNEL_SELECT: u8 = 8;
const TEXT_DISPLAY: u8 = 10;
const LABEL: u8 = 18;
pub(super) const CHECKBOX_GROUP: u8 = 22;
const ONE_LINE: u8 = 1;
/// These are the text, voice, announcement and stage channels, and the three kinds of thread.
const TAKE_MESSAGES: [u8; 7] = [0, 2, 5, 13, 10, 11, 12];

pub(super) fn modal(prompt: &Prompt) -> Value {
    let intro =
        (!prompt.intro.is_empty()).then(|| json!({"type": TEXT_DISPLAY, "content": prompt.intro}));
    let components = Vec::from_iter(intro.into_iter().chain(prompt.fields.iter().map(labelled)));
    // A phone keeps what a form held under its id, and would show that again.
    let id = format!("{}#{:x}", prompt.id, rand::random::<u32>());
    json!({"custom_id": id, "title": prompt.title, "components": components})
}

/// Takes off the mark that [`modal`] adds to tell one opening from the next.
pub(super) fn without_opening(id: &str) -> &str {
    id.split('#').next().unwrap_or(id)
}

fn labelled(field: &Field) -> Value {
    let picked = |kind, id: String| json!([{"id": id, "type": kind}]);
    let one_or_none = |select, kind, id: Option<String>| {
        // Without this minimum, a phone cannot clear the select.
        let mut input = json!({"type": select, "min_values": 0});
        if let Some(id) = id {
            input["default_values"] = picked(kind, id);
        }
        input
    };
    let mut input = match &field.input {
        Input::Text { typed, max_chars } => {
            let mut input = json!({"type": TEXT_INPUT, "style": ONE_LINE, "max_length": max_chars});
            if let Some(typed) = typed.as_deref().filter(|it| !it.is_empty()) {
                input["value"] = typed.into();
            }
            input
        }
        Input::Ticks(ticks) => {
            let options = ticks
                .iter()
                .map(|it| json!({"value": it.sign, "label": it.label, "default": it.is_ticked}));
            json!({"type": CHECKBOX_GROUP, "options": Vec::from_iter(options), "min_values": 0, "max_values": ticks.len()})
        }
        Input::Channel(id) => {
            json!({"type": CHANNEL_SELECT, "channel_types": TAKE_MESSAGES, "default_values": picked("channel", id.to_string())})
        }
        Input::Person(id) => one_or_none(USER_SELECT, "user", id.map(|it| it.to_string())),
        Input::Role(id) => one_or_none(ROLE_SELECT, "role", id.map(|it| it.to_string())),
    };
    input["custom_id"] = field.name.into();
    input["required"] = field.is_required.into();
    let mut label = json!({"type": LABEL, "label": field.label, "component": input});
    if !field.hint.is_empty() {
        label["description"] = field.hint.as_str().into();
    }
    label
}
