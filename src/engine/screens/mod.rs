//! Puts an [`Answer`] into words, as a [`Screen`] that any front end can show.

#[macro_use]
mod words;

pub mod board;
mod breach;
mod fouls;
mod labels;
pub mod markdown;
mod refusal;
mod screen;
pub mod symbols;

pub use breach::Rows;
pub use fouls::mistake;
pub use refusal::{MENU, PLAY_ALONE};
pub use screen::*;
pub use words::{Phrase, Words};

use super::messages::Placement;
use crate::{
    community::{language::Language, settings::Settings},
    rules::game::Visibility,
};

/// Whom an answer is for, and what the bot can do where they are.
#[derive(Clone, Copy, Debug)]
pub struct Audience {
    /// The reader's language is the caller's own, if the bot speaks it.
    pub reader: Option<Language>,
    /// The room's language is the server's Discord language, which its `language` setting
    /// overrides.
    pub room: Language,
    /// This is true if the bot may post without being asked.
    pub can_post: bool,
}

impl Audience {
    /// Makes an audience of everyone in a channel, with no particular reader.
    pub fn room(language: Language) -> Self {
        Self { reader: None, room: language, can_post: true }
    }

    fn callers_words(self) -> Words {
        Words::plain(self.reader.unwrap_or(self.room))
    }
}

/// The words in which a reply can be drawn.
#[derive(Clone, Copy)]
pub struct Voices<'a> {
    /// These are for the caller alone.
    pub own: Words,
    /// These are for everyone in the channel.
    pub room: Words,
    pub settings: &'a Settings,
    pub audience: Audience,
}

impl<'a> Voices<'a> {
    pub fn new(settings: &'a Settings, audience: Audience) -> Self {
        let room = Words::new(settings.language.unwrap_or(audience.room), settings.wording);
        let own = audience.reader.map_or(room, |language| Words::new(language, settings.wording));
        Self { own, room, settings, audience }
    }

    /// A game or an event keeps the language that it began in, whoever moves.
    pub fn begun_in(self, language: Language) -> Words {
        Words::new(self.settings.language.unwrap_or(language), self.settings.wording)
    }
}

/// Gives the private screen that stands in for one that Discord has refused. If that was private
/// too, its text would only be refused again.
pub fn refused_reply(refused: &Screen, audience: Audience) -> Screen {
    let is_public = refused.placement.visibility() == Visibility::Public;
    let shown = if is_public { refused.clone() } else { Screen::default() };
    let notice = say!(audience.callers_words(), "reply-refused");
    let screen = Screen { placement: Placement::PRIVATE, pings: vec![], ping_role: None, ..shown };
    if is_public { Screen { plain: notice, ..screen } } else { Screen { body: notice, ..screen } }
}
