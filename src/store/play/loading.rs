//! Reading games back. Seats, boards and guesses come as JSON in the game's own row, since each
//! row that crosses from SQLite's thread costs about as much as a small query.

use jiff::Timestamp;

use super::{Name, StoredGame};
use crate::{
    community::Realm,
    rules::{
        game::ModeKind,
        ids::{ChannelId, GameId, PlayerId},
    },
    store::{Reader, Result, StoreError, Tx, events::ROUND_CHANGED},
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

    pub async fn last_finished_game(&mut self, channel: ChannelId) -> Result<Option<StoredGame>> {
        let query =
            "SELECT id FROM games WHERE channel = ?1 AND ended_at IS NOT NULL AND holds_channel
                     ORDER BY id DESC LIMIT 1";
        let Some(id) = self.first(sql!(query, channel)).await? else { return Ok(None) };
        self.game(id).await
    }

    /// Lists the live games of this kind that the player started lately, the newest first.
    pub async fn open_games_by(&mut self, player: PlayerId, kind: ModeKind) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM (SELECT game, seat FROM seats WHERE player = ?1 ORDER BY game DESC LIMIT 5000)
                     JOIN games ON id = game WHERE seat = 0 AND ended_at IS NULL AND mode = ?2 ORDER BY id DESC";
        self.all(sql!(query, player, kind)).await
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

    /// Says whether the player has since posted a challenge with this solo game's secret.
    pub async fn has_become_challenge(&mut self, solo: GameId, player: PlayerId) -> Result<bool> {
        let query = "SELECT EXISTS (
            SELECT 1 FROM seats CROSS JOIN games ON id = seats.game CROSS JOIN boards ON boards.game = id AND board = 0
            WHERE player = ?2 AND seats.game > ?1 AND seat = 0 AND mode = ?3
              AND secret = (SELECT secret FROM boards WHERE game = ?1))";
        self.one(sql!(query, solo, player, ModeKind::Challenge)).await
    }

    /// Says whether `challenger` has a challenge to `opponent` that is open, or that came to
    /// nothing after `since`.
    pub async fn has_challenged_in_vain(
        &mut self,
        challenger: PlayerId,
        opponent: PlayerId,
        since: Timestamp,
    ) -> Result<bool> {
        let query = "SELECT EXISTS (
            SELECT 1 FROM (SELECT game, seat FROM seats WHERE player = ?2 ORDER BY game DESC LIMIT 100) AS own
            JOIN games ON id = own.game
            WHERE mode = ?4 AND own.seat = 1 AND coalesce(ended_at > ?3, true)
                AND EXISTS (SELECT 1 FROM seats WHERE game = id AND seat = 0 AND player = ?1)
                AND NOT EXISTS (SELECT 1 FROM guesses WHERE game = id))";
        self.one(sql!(query, challenger, opponent, since, ModeKind::Duel)).await
    }
}

impl Tx {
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
    /// A live game that cannot be read is set aside, so that it holds up no channel and no timer.
    pub async fn game_to_play(&mut self, id: GameId, now: Timestamp) -> Result<Option<StoredGame>> {
        if let Some(cached) = self.games.get(id) {
            return Ok(Some(cached.clone()));
        }
        let error = match self.first(sql!(GAME, id)).await {
            Err(error @ StoreError::Invalid(_)) => error,
            loaded => return Ok(loaded?.inspect(|stored| self.games.put(stored))),
        };
        tracing::error!("game {id} is set aside: {error}");
        let set_aside =
            "UPDATE games SET set_aside = 1, ended_at = coalesce(ended_at, ?2) WHERE id = ?1";
        self.run(sql!(set_aside, id, now)).await?;
        self.run(sql!("DELETE FROM daily_tries WHERE game = ?1 AND streak IS NULL", id)).await?;
        if let Some(tournament) = self.tournament_of(id).await? {
            self.schedule(ROUND_CHANGED.of(id), tournament.place.realm, now).await?;
        }
        Ok(None)
    }
}
