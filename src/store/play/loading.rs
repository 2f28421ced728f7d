//! Reading games back. Seats, boards and guesses come as JSON in the game's own row, since each
//! row that crosses from SQLite's thread costs about as much as a small query.

use jiff::Timestamp;

use super::{StoredGame, decoding};
use crate::{
    rules::{
        game::Keeper,
        ids::{ChannelId, GameId, PlayerId},
    },
    store::{Reader, Result, StoreError, Tx, column::Columns},
};

/// How much of a game to load.
#[derive(Clone, Copy)]
pub enum Extent {
    Whole,
    /// Enough for this player's guess. In a game with entrants that costs the same in any crowd.
    ForGuessBy(PlayerId),
}

/// With `?2`, the pieces of a game with entrants are left for [`PART`].
macro_rules! game_where {
    ($condition:literal) => {
        concat!(
            "SELECT *,
               iif(has_entrants AND ?2, NULL, (
                 SELECT json_group_array(json_array(seat, seats.player, bot, resigned, name))
                 FROM seats LEFT JOIN members ON members.server = games.server AND members.player = seats.player
                 WHERE game = id)) AS seats,
               iif(has_entrants AND ?2, NULL, (
                 SELECT json_group_array(json_array(board, owner, secret)) FROM boards WHERE game = id)) AS boards,
               iif(has_entrants AND ?2, NULL, (
                 SELECT json_group_array(json_array(board, turn, seat, code, at)) FROM guesses WHERE game = id)) AS guesses
             FROM games WHERE NOT set_aside AND ",
            $condition
        )
    };
}

const PART: &str = "
    WITH own_seat AS NOT MATERIALIZED (
           SELECT * FROM seats INDEXED BY seats_by_player WHERE player = ?2 AND game = ?1),
         own_boards AS NOT MATERIALIZED (
           SELECT * FROM boards INDEXED BY boards_by_owner
           WHERE game = ?1 AND owner = (SELECT seat FROM own_seat))
    SELECT
      (SELECT json_group_array(json_array(seat, player, bot, resigned, NULL)) FROM own_seat) AS seats,
      (SELECT json_group_array(json_array(board, owner, secret)) FROM own_boards) AS boards,
      (SELECT json_group_array(json_array(board, turn, seat, code, at)) FROM guesses
       WHERE game = ?1 AND board IN (SELECT board FROM own_boards)) AS guesses,
      coalesce((SELECT max(seat) FROM seats WHERE game = ?1) + 1, 0) AS next_seat,
      coalesce((SELECT max(board) FROM boards WHERE game = ?1) + 1, 0) AS next_board,
      count(*) AS entrants,
      coalesce(sum(stage = 'playing' AND NOT resigned), 0) AS playing,
      coalesce(sum(NOT resigned OR player IS NOT NULL), 0) AS people
    FROM seats WHERE game = ?1 AND stage IS NOT NULL AND player IS NOT ?2";

impl Reader {
    /// A game that cannot be read counts as missing.
    pub async fn game(&mut self, id: GameId) -> Result<Option<StoredGame>> {
        self.game_to_show(id, Extent::Whole).await
    }

    pub async fn game_to_show(&mut self, id: GameId, extent: Extent) -> Result<Option<StoredGame>> {
        match self.load(id, extent).await {
            Err(error @ StoreError::Invalid(_)) => {
                tracing::warn!("game {id} cannot be shown: {error}");
                Ok(None)
            }
            loaded => loaded,
        }
    }

    pub async fn last_finished_game(&mut self, channel: ChannelId) -> Result<Option<StoredGame>> {
        let query =
            "SELECT id FROM games WHERE channel = ?1 AND ended_at IS NOT NULL AND holds_channel
                     ORDER BY id DESC LIMIT 1";
        let Some(id) = self.first(sql!(query, channel)).await? else { return Ok(None) };
        self.game(id).await
    }

    /// Whether `challenger` has a challenge to `opponent` open, or one that came to nothing since then.
    pub async fn has_challenged_in_vain(
        &mut self,
        challenger: PlayerId,
        opponent: PlayerId,
        since: Timestamp,
    ) -> Result<bool> {
        let query = "SELECT EXISTS (
            SELECT 1 FROM (SELECT game, seat FROM seats WHERE player = ?2 ORDER BY game DESC LIMIT 100) AS own
            JOIN games ON id = own.game
            WHERE has_turns AND own.seat = 1 AND coalesce(ended_at > ?3, true)
                AND EXISTS (SELECT 1 FROM seats WHERE game = id AND seat = 0 AND player = ?1)
                AND NOT EXISTS (SELECT 1 FROM guesses WHERE game = id))";
        self.one(sql!(query, challenger, opponent, since)).await
    }

    async fn load(&mut self, id: GameId, extent: Extent) -> Result<Option<StoredGame>> {
        let guesser = if let Extent::ForGuessBy(player) = extent { Some(player) } else { None };
        let game = self.rows(sql!(game_where!("id = ?1"), id, guesser.is_some())).await?.pop();
        let Some(game) = game else { return Ok(None) };
        let (Some(player), true) = (guesser, game.take("has_entrants")?) else {
            return decoding::whole(&game).map(Some);
        };
        let part =
            self.rows(sql!(PART, id, player)).await?.pop().ok_or(sqlx::Error::RowNotFound)?;
        let (mut stored, mut others) = decoding::part(&game, &part)?;
        if stored.game.open_board_of(player).is_none() {
            let rules = stored.game.setup().rules;
            let query = match rules.keeper {
                Keeper::Even => {
                    "SELECT coalesce(group_concat(code), '') FROM guesses WHERE game = ?1 AND turn = 0"
                }
                Keeper::Fixed | Keeper::Evasive => {
                    "SELECT coalesce(group_concat(secret), '') FROM boards WHERE game = ?1"
                }
            };
            let dealt: String = self.one(sql!(query, id)).await?;
            others.dealt = dealt.split(',').filter_map(|code| rules.shape.restore(code)).collect();
        }
        stored.game.stand_in_for(others);
        Ok(Some(stored))
    }
}

impl Tx {
    /// A live game that cannot be read is set aside, so that it holds up no channel and no timer.
    pub async fn game_to_play(
        &mut self,
        id: GameId,
        extent: Extent,
        now: Timestamp,
    ) -> Result<Option<StoredGame>> {
        let error = match self.load(id, extent).await {
            Err(error @ StoreError::Invalid(_)) => error,
            loaded => return loaded,
        };
        tracing::error!("game {id} is set aside: {error}");
        let set_aside =
            "UPDATE games SET set_aside = 1, ended_at = coalesce(ended_at, ?2) WHERE id = ?1";
        self.run(sql!(set_aside, id, now)).await?;
        self.run(sql!("DELETE FROM daily_tries WHERE game = ?1 AND streak IS NULL", id)).await?;
        Ok(None)
    }
}
