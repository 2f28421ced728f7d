//! The live games that the writer has loaded lately, so that a move need not read its game again.
//!
//! SQLite stays the truth. Every change is written to both. The cache goes with its connection, so
//! a rollback empties it, and so does a write by any other program.

use rustc_hash::FxHashMap;

use super::StoredGame;
use crate::rules::ids::{GameId, MessageId, PlayerId};

/// The cache holds more games than one process is meant to have in play. It takes about 8 MB.
const MOST_GAMES: usize = 8192;

#[derive(Default)]
pub(in crate::store) struct GameCache {
    games: FxHashMap<GameId, StoredGame>,
    /// SQLite changes this number whenever another connection commits.
    data_version: i64,
}

impl GameCache {
    pub fn get(&self, id: GameId) -> Option<&StoredGame> {
        self.games.get(&id)
    }

    /// Caches a live game. A game that is over is dropped instead.
    pub fn put(&mut self, stored: &StoredGame) {
        if stored.game.is_over() {
            self.games.remove(&stored.id);
            return;
        }
        if self.games.len() >= MOST_GAMES {
            self.games.clear();
        }
        self.games.insert(stored.id, stored.clone());
    }

    pub fn set_message(&mut self, id: GameId, message: MessageId) {
        if let Some(stored) = self.games.get_mut(&id) {
            stored.message = stored.message.max(Some(message));
        }
    }

    /// Drops the games that hold this player's name or id, since one of those has changed.
    pub fn forget_player(&mut self, player: PlayerId) {
        self.games.retain(|_, stored| stored.game.seat_of(player).is_none());
    }

    pub fn clear(&mut self) {
        self.games.clear();
    }

    pub fn note_data_version(&mut self, version: i64) {
        if std::mem::replace(&mut self.data_version, version) != version {
            self.clear();
        }
    }

    #[cfg(feature = "internals")]
    pub fn games(&self) -> Vec<StoredGame> {
        self.games.values().cloned().collect()
    }
}
