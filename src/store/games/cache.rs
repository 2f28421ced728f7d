//! The live games that the writer has loaded lately, so that a move need not read its game again.
//!
//! SQLite stays the truth. Every change is written to both. The cache goes with its connection, so
//! a rollback empties it, and so does a write by any other program.

use rustc_hash::FxHashMap;

use super::StoredGame;
use crate::rules::{
    game::Board,
    ids::{GameId, MessageId, PlayerId},
};

/// This holds more ordinary games than one process is meant to have in play.
const MOST_BYTES: usize = 16 << 20;
/// A name takes about this much, with what points to it.
const NAME_BYTES: usize = 64;

#[derive(Default)]
pub struct GameCache {
    games: FxHashMap<GameId, StoredGame>,
    bytes: usize,
    /// SQLite changes this number whenever another connection commits.
    data_version: i64,
}

impl GameCache {
    pub fn get(&self, id: GameId) -> Option<&StoredGame> {
        self.games.get(&id)
    }

    /// Caches a live game. A game that is over is dropped instead.
    pub fn put(&mut self, stored: &StoredGame) {
        self.bytes -= self.games.remove(&stored.id).as_ref().map_or(0, weight);
        if stored.game.is_over() {
            return;
        }
        let bytes = weight(stored);
        if self.bytes + bytes > MOST_BYTES {
            self.clear();
        }
        self.bytes += bytes;
        self.games.insert(stored.id, stored.clone());
    }

    pub fn set_message(&mut self, id: GameId, message: MessageId) {
        if let Some(stored) = self.games.get_mut(&id) {
            stored.message = stored.message.max(Some(message));
        }
    }

    /// Drops the games that hold this player's name or id, since one of those has changed.
    pub fn forget_player(&mut self, player: PlayerId) {
        let dropped = self.games.extract_if(|_, stored| stored.game.seat_of(player).is_some());
        self.bytes -= dropped.map(|(_, stored)| weight(&stored)).sum::<usize>();
    }

    pub fn clear(&mut self) {
        self.bytes = 0;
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

fn weight(stored: &StoredGame) -> usize {
    let board = |board: &Board| size_of::<Board>() + size_of_val(&board.guesses[..]);
    size_of::<StoredGame>()
        + size_of_val(stored.game.seats())
        + stored.names.len() * NAME_BYTES
        + stored.game.boards().iter().map(board).sum::<usize>()
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::{
        community::{Place, Realm},
        rules::{
            Preset,
            game::{Game, Luck, Mode, Setup, Venue},
            ids::ChannelId,
            limits::Rounds,
        },
        store::Origin,
    };

    fn round(id: u64, players: u64) -> StoredGame {
        let mode = Mode::Round { boards: Rounds::of::<1>() };
        let setup = Setup::new(mode, Preset::Cowbull.into(), None, Venue::Company);
        let players = Vec::from_iter((id..id + players).map(PlayerId));
        StoredGame {
            id: GameId(id),
            place: Place { realm: Realm::Direct, channel: ChannelId(id) },
            origin: Origin { language: Default::default(), bot_is_there: true },
            game: Game::round(setup, &players, Luck(1), Timestamp::UNIX_EPOCH).0,
            names: vec![None; players.len()],
            message: None,
        }
    }

    #[test]
    fn it_holds_many_small_games_or_few_big_ones() {
        for (players, kept) in [(2, 8000..8001), (250, 1..1000)] {
            let mut cache = GameCache::default();
            for id in 1..=8000 {
                cache.put(&round(id, 1));
                cache.put(&round(id, players));
            }
            assert!(kept.contains(&cache.games.len()), "{}", cache.games.len());
            cache.forget_player(PlayerId(8000));
            assert_eq!(cache.bytes, cache.games.values().map(weight).sum::<usize>());
        }
    }
}
