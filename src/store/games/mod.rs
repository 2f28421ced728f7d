//! Games.

mod cache;
mod decoding;
mod loading;
mod notes;
mod saving;

pub(super) use cache::GameCache;
pub use notes::NotesKey;

use crate::{
    community::{Member, Place, language::Language, text::Name},
    rules::{
        game::Game,
        ids::{GameId, MessageId},
    },
};

/// What the bot needs to speak of a game or a contest when there is no caller. It is recorded when
/// the game or contest begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Origin {
    pub language: Language,
    /// Where the bot is not in the channel, it can only reply.
    pub bot_is_there: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredGame {
    pub id: GameId,
    pub place: Place,
    pub origin: Origin,
    pub game: Game,
    /// The names are in seat order. The bot and erased players have none.
    pub names: Vec<Option<Name>>,
    /// This public message shows the game.
    pub message: Option<MessageId>,
}

impl StoredGame {
    pub fn people(&self) -> Vec<Member> {
        let seated = self.game.seats().iter().zip(&self.names);
        seated
            .filter_map(|(seat, name)| Some(Member { id: seat.player()?, name: name.clone()? }))
            .collect()
    }
}
