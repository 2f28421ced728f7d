//! The label of each button.

use super::{screen::Key, words::Words};
use crate::engine::button::{Button, EventButton};

impl Words {
    pub fn keys(self, buttons: impl IntoIterator<Item = impl Into<Button>>) -> Vec<Key> {
        buttons.into_iter().map(|button| self.key(button)).collect()
    }

    /// Gives the buttons to the pages on either side of this one, where there are such pages.
    pub fn page_keys(
        self,
        button: impl Fn(usize) -> Button,
        page: usize,
        has_more: bool,
    ) -> Vec<Key> {
        let previous =
            page.checked_sub(1).map(|it| Key::new(button(it), say!(self, "button-previous")));
        let next = has_more.then(|| Key::new(button(page + 1), say!(self, "button-next")));
        previous.into_iter().chain(next).collect()
    }

    pub fn key(self, button: impl Into<Button>) -> Key {
        let button = button.into();
        let label = match button {
            Button::Listed(ref it) => say!(self, it.label),
            Button::Tournament(button, _) => {
                say!(self, &format!("button-{}", <&str>::from(button)))
            }
            Button::Event(EventButton::Edit | EventButton::EditAgain, _) => {
                say!(self, "button-edit")
            }
            Button::Event(EventButton::ConfirmCancel, _) => say!(self, "button-confirm"),
            Button::Event(button, _) => {
                say!(self, &format!("button-event-{}", <&str>::from(button)))
            }
            Button::Events(_) => say!(self, "button-events"),
            Button::Log(_) => say!(self, "button-log"),
            Button::Retry => say!(self, "button-retry"),
            Button::Activity => say!(self, "button-activity"),
            Button::Skip(..) => say!(self, "button-skip"),
            Button::Ruling(ruling, ..) => say!(self, &format!("button-{}", <&str>::from(ruling))),
            Button::Reset(_) => say!(self, "button-confirm"),
        };
        Key::new(button, label)
    }
}
