//! What a front end is asked to show.

use crate::{
    app::{Button, Form},
    rules::ids::PlayerId,
};

/// Discord's limit on an embed's description.
pub const MAX_BODY: usize = 4096;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Screen(Screen),
    Form(Prompt),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub form: Form,
    pub title: String,
    pub label: String,
    pub hint: String,
}

/// The body is [Markdown](super::markdown). The title and footer are plain text, and never hold
/// anything that a person supplied.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub placement: Placement,
    pub tone: Tone,
    pub title: String,
    pub body: String,
    pub footer: String,
    pub buttons: Vec<Key>,
    pub ping: Option<PlayerId>,
    pub file: Option<File>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: &'static str,
    pub bytes: Vec<u8>,
    /// A picture's description, for those who cannot see it. Other files have none.
    pub alt_text: Option<String>,
}

impl File {
    pub(super) fn document(name: &'static str, bytes: Vec<u8>) -> Self {
        Self { name, bytes, alt_text: None }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Placement {
    Public,
    #[default]
    Private,
    /// Replaces the message whose button was pressed.
    InPlace,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Calm,
    Playing,
    Victory,
    Over,
    Warning,
}

/// A button with its label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub button: Button,
    pub label: String,
}

impl Screen {
    pub(super) fn private(body: String) -> Self {
        Self { body, ..Self::default() }
    }

    pub(super) fn titled(title: String, body: String) -> Self {
        Self { title, body, ..Self::default() }
    }

    pub(super) fn placed(self, placement: Placement) -> Self {
        Self { placement, ..self }
    }
}
