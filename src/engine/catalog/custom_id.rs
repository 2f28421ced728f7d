//! Buttons and forms as the short strings that Discord hands back, such as `guess:42`.

use std::{fmt::Display, str::FromStr};

use crate::engine::button::Button;

pub fn of_button(button: Button) -> String {
    match button {
        Button::Listed(it) => it.id,
        Button::Tournament(button, id) => format!("tournament:{id}:{}", <&str>::from(button)),
        Button::Event(button, event) => format!("event:{event}:{}", <&str>::from(button)),
        Button::Events(page) => format!("events:{page}"),
        Button::Log(page) => format!("log:{page}"),
        Button::Activity => "activity".into(),
        Button::Retry => "go:retry".into(),
        Button::Skip(id, start) => format!("skip:{id}:{}", start.as_millisecond()),
        Button::Ruling(ruling, event, player) => {
            format!("ruling:{event}:{player}:{}", <&str>::from(ruling))
        }
        Button::Reset(player) => format!("reset:{}", field(player)),
    }
}

pub fn to_button(id: &str) -> Option<Button> {
    Some(match id.split(':').collect::<Vec<_>>()[..] {
        ["tournament", id, button] => Button::Tournament(word(button)?, word(id)?),
        ["event", event, button] => Button::Event(word(button)?, word(event)?),
        ["events", page] => Button::Events(word(page)?),
        ["log", page] => Button::Log(word(page)?),
        ["activity"] => Button::Activity,
        ["go", "retry"] => Button::Retry,
        ["skip", id, start] => {
            Button::Skip(word(id)?, jiff::Timestamp::from_millisecond(word(start)?).ok()?)
        }
        ["ruling", event, player, ruling] => {
            Button::Ruling(word(ruling)?, word(event)?, word(player)?)
        }
        ["reset", player] => Button::Reset(optional(player, word)?),
        _ => return None,
    })
}

fn field(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

/// An empty field is a valid "none" and gives `Some(None)`. A field that cannot be read gives
/// `None`.
fn optional<T>(field: &str, read: fn(&str) -> Option<T>) -> Option<Option<T>> {
    if field.is_empty() { Some(None) } else { read(field).map(Some) }
}

fn word<T: FromStr>(field: &str) -> Option<T> {
    field.parse().ok()
}
