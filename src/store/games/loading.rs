//! Reading games back. Seats, boards and guesses come as JSON in the game's own row, since each
//! row that crosses from SQLite's thread costs about as much as a small query.

use jiff::Timestamp;

use super::{Name, StoredGame};
use crate::{
    community::Realm,
    rules::ids::{GameId, PlayerId},
    store::{Reader, Result, StoreError, Tx},
};

const GAME: &str = "
    SELECT *,
      (SELECT json_group_array(json_array(seat, seats.player, bot, resigned, side, switches, seats.hinted, name))
       FROM seats LEFT JOIN members ON members.server = games.server AND members.player = seats.player
       WHERE game = id) AS seats,
      (SELECT json_group_array(json_array(board, owner, secret)) FROM boards WHERE game = id) AS boards,
      (SELECT json_group_array(json_array(board, turn, seat, code, at)) FROM guesses WHERE game = id) AS guesses
    FROM games WHERE id = ?1 AND NOT set_aside";

impl Reader {
    /// A game that cannot be read counts as missing.
    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        match self.first(sql!(GAME, id)).await {
            Err(error @ StoreError::Invalid(_)) => {
                tracing::warn!("game {id} cannot be shown: {error}");
                Ok(None)
            }
            loaded => loaded,
        }
    }

    pub async fn stopper(&mut self, game: GameId) -> Result<Option<Name>> {
        let query = "SELECT name FROM stoppers JOIN games ON id = game JOIN members USING (server, player) WHERE game = ?1";
        self.first(sql!(query, game)).await
    }

    /// Lists the live games that hold a channel of the realm, and in which the player has a seat.
    pub async fn channel_games_of(
        &mut self,
        realm: Realm,
        player: PlayerId,
    ) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM games INDEXED BY live_games
                     WHERE ended_at IS NULL AND holds_channel AND server = ?1
                       AND EXISTS (SELECT 1 FROM seats WHERE player = ?2 AND game = id)";
        self.all(sql!(query, realm, player)).await
    }
}

impl Tx {
    pub async fn cached_game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        if let Some(cached) = self.games.get(id) {
            return Ok(Some(cached.clone()));
        }
        Ok(self.first(sql!(GAME, id)).await?.inspect(|stored| self.games.put(stored)))
    }

    pub async fn set_aside(&mut self, id: GameId, now: Timestamp) -> Result<()> {
        let update =
            "UPDATE games SET set_aside = 1, ended_at = coalesce(ended_at, ?2) WHERE id = ?1";
        self.run(sql!(update, id, now)).await
    }
    /// Lists the games whose cached copy differs from the stored one. Tests expect none.
    #[cfg(feature = "internals")]
    pub async fn stale_games(&mut self) -> Result<Vec<GameId>> {
        let mut stale = vec![];
        for cached in self.games.games() {
            if self.game(cached.id).await?.as_ref() != Some(&cached) {
                stale.push(cached.id);
            }
        }
        Ok(stale)
    }
}
