//! What a front end is asked to show.

use crate::{
    engine::{catalog::Button, messages::Placement},
    rules::{
        game::Visibility,
        ids::{ChannelId, PlayerId, RoleId},
    },
};

/// Discord limits an embed's description to this length.
pub const MAX_BODY: usize = 4096;
/// A body's lists may take up this much room. The rest is kept for the sentences around them.
pub const ROOM: usize = MAX_BODY - 1700;
const KEYS_IN_A_ROW: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Output {
    Screen(Screen),
    Form(Prompt),
}

impl From<Screen> for Output {
    fn from(screen: Screen) -> Self {
        Self::Screen(screen)
    }
}

impl From<Prompt> for Output {
    fn from(prompt: Prompt) -> Self {
        Self::Form(prompt)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    pub id: String,
    /// What is typed must not be shown to those who look on.
    pub is_secret: bool,
    pub title: String,
    /// This Markdown is shown above the fields.
    pub intro: String,
    pub fields: Vec<Field>,
}

/// One part of a form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// The answer comes back under this name.
    pub name: &'static str,
    pub label: String,
    pub hint: String,
    pub is_required: bool,
    pub input: Input,
}

/// What a field takes, with what it holds at first.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Text {
        typed: Option<String>,
        max_chars: u16,
    },
    /// The answer is the ticked signs, as one text.
    Ticks(Vec<Tick>),
    Channel(ChannelId),
    Person(Option<PlayerId>),
    Role(Option<RoleId>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tick {
    pub sign: char,
    pub label: String,
    pub is_ticked: bool,
}

/// The body is [Markdown](super::markdown). The title and footer are plain text, and never hold
/// anything that a person supplied.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Screen {
    pub placement: Placement,
    /// This line goes above the rest, where even someone who has switched embeds off sees it.
    pub plain: String,
    /// This goes above the rest too. A phone can copy it, as it cannot the body.
    pub copyable: String,
    pub tone: Tone,
    pub title: String,
    pub body: String,
    pub footer: String,
    pub rows: Vec<Row>,
    /// If this is set, the commands in the body are made tappable where they can be.
    pub links_commands: bool,
    pub pings: Vec<PlayerId>,
    pub ping_role: Option<RoleId>,
    pub file: Option<File>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    pub name: String,
    pub bytes: Vec<u8>,
    /// A picture has a description for those who cannot see it. Other files have none.
    pub alt_text: Option<String>,
}

impl File {
    pub fn document(name: &str, bytes: Vec<u8>) -> Self {
        Self { name: name.into(), bytes, alt_text: None }
    }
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Row {
    /// A row holds from one to five buttons.
    Buttons(Vec<Key>),
    /// A menu is a list to pick one key from. Picking a key is like pressing it.
    Menu { choices: Vec<Key>, chosen: Option<usize>, placeholder: String },
    /// A list of the server's members.
    People { id: String, placeholder: String },
}

/// A button with its label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub button: Button,
    pub label: String,
    pub is_enabled: bool,
}

impl Key {
    pub fn id(&self) -> String {
        self.button.id.clone()
    }

    pub fn new(button: Button, label: String) -> Self {
        Self { button, label, is_enabled: true }
    }
}

impl Row {
    pub fn keys(&self) -> &[Key] {
        match self {
            Self::Buttons(keys) | Self::Menu { choices: keys, .. } => keys,
            Self::People { .. } => &[],
        }
    }
}

impl Screen {
    pub fn private(body: String) -> Self {
        Self { body, ..Self::default() }
    }

    pub fn titled(title: String, body: String) -> Self {
        Self { title, body, ..Self::default() }
    }

    pub fn confirmation(question: String, confirm: Key) -> Self {
        Self { tone: Tone::Warning, ..Self::private(question) }.with_row([confirm])
    }

    /// Builds the screen that takes the place of a [`confirmation`](Self::confirmation).
    pub fn confirmed(body: String) -> Self {
        Self::private(body).placed(Placement::InPlace(Visibility::Private))
    }

    /// Adds a row of buttons, unless there are none.
    pub fn with_row(mut self, keys: impl IntoIterator<Item = Key>) -> Self {
        let keys = Vec::from_iter(keys);
        self.rows.extend((!keys.is_empty()).then_some(Row::Buttons(keys)));
        self
    }

    /// Adds as many rows as the buttons need.
    pub fn with_rows(self, keys: impl IntoIterator<Item = Key>) -> Self {
        Vec::from_iter(keys)
            .chunks(KEYS_IN_A_ROW)
            .fold(self, |screen, row| screen.with_row(row.to_vec()))
    }

    pub fn with_menu(mut self, choices: impl IntoIterator<Item = Key>, chosen: Button) -> Self {
        let choices = Vec::from_iter(choices);
        let chosen = choices.iter().position(|key| key.button == chosen).or(Some(0));
        self.rows.push(Row::Menu { choices, chosen, placeholder: String::new() });
        self
    }

    pub fn keys(&self) -> impl Iterator<Item = &Key> {
        self.rows.iter().flat_map(Row::keys)
    }

    pub fn placed(self, placement: Placement) -> Self {
        Self { placement, ..self }
    }
}
