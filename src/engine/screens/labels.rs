//! The label of each button.

use super::{screen::Key, symbols, words::Words};
use crate::{
    engine::button::{Button, EventButton, GameButton, Unfolded, Way},
    rules::draft::Stroke,
};

impl Words {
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
            Button::Game(GameButton::KeypadNotes, _) => say!(self, "button-notes"),
            Button::Game(GameButton::ShowBoard, _) => say!(self, "button-own-board"),
            Button::NewSolo(_) => say!(self, "button-new-solo"),
            Button::Compare(..) => say!(self, "button-compare"),
            Button::MoreOptions(_) => say!(self, "button-more-options"),
            Button::Game(button, _) => say!(self, &format!("button-{}", <&str>::from(button))),
            Button::Host(_) => say!(self, "button-secret"),
            Button::Key(_, _, Stroke::Sign(sign)) => symbols::key(sign),
            Button::Key(_, _, Stroke::Back) => "⌫".into(),
            Button::Enter(..) => say!(self, "button-enter"),
            Button::Hint(..) => say!(self, "button-hint"),
            Button::OtherHint(_, kind) => {
                say!(self, &format!("button-hint-{}", <&str>::from(kind)))
            }
            Button::Start(Way::Challenge, _) => say!(self, "button-challenge"),
            Button::Start(way, _) | Button::StartWith(way, _) => {
                say!(self, &format!("button-start-{}", <&str>::from(way)))
            }
            Button::Go(shortcut) => say!(self, &format!("button-{}", <&str>::from(shortcut))),
            Button::Rules(preset) => self.choice("rules", preset.into()),
            Button::Topic(topic) => say!(self, &format!("help-topic-{}", <&str>::from(topic))),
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
            Button::Activity => say!(self, "button-activity"),
            Button::Skip(..) => say!(self, "button-skip"),
            Button::Ruling(ruling, ..) => say!(self, &format!("button-{}", <&str>::from(ruling))),
            Button::Unfold(_, Unfolded::Step(_)) => say!(self, "button-next-step"),
            Button::Unfold(_, Unfolded::All) => say!(self, "button-show-all"),
            Button::Puzzle(_) => say!(self, "button-puzzle"),
            Button::Review(_) => say!(self, "button-review"),
            Button::Explain(_) => say!(self, "button-explain"),
            Button::Page(_) | Button::NextPuzzle(_) => say!(self, "button-next"),
            Button::Reset(_) | Button::Forget | Button::Confirm(..) => say!(self, "button-confirm"),
        };
        Key::new(button, label)
    }
}
