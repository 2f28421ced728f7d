//! The label of each button.

use super::{screen::Key, words::Words};
use crate::engine::catalog::Button;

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
        let label = say!(self, button.label);
        Key::new(button, label)
    }
}
