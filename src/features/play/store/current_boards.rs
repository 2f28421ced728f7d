//! Which board someone is on in a channel, and the guess that waits there for their next step.

use crate::{features::prelude::*, rules::limits::MAX_TYPED_CHARS};

/// No private board waits longer than this for a move.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(8 * 24);

/// One person in one channel.
#[derive(Clone, Copy)]
pub struct Spot {
    pub channel: ChannelId,
    pub player: PlayerId,
}

impl Reader {
    /// Gives the guess that the player has been asked about, with the channel's game that it may
    /// have been for.
    pub async fn guess_in_question(
        &mut self,
        at: Spot,
    ) -> Result<Option<(String, Option<GameId>)>> {
        let query = "SELECT held_guess, asked_about FROM current_boards
                     WHERE channel = ?1 AND player = ?2 AND held_guess IS NOT NULL AND NOT is_refused";
        self.first(sql!(query, at.channel, at.player)).await
    }

    pub async fn refused_guess(&mut self, at: Spot, game: GameId) -> Result<Option<String>> {
        let query = "SELECT held_guess FROM current_boards
                     WHERE channel = ?1 AND player = ?2 AND game = ?3 AND is_refused";
        self.first(sql!(query, at.channel, at.player, game)).await
    }

    /// Lists the channel's latest games that ended after `settled`, the newest first.
    pub async fn games_ended_since(
        &mut self,
        channel: ChannelId,
        settled: Option<GameId>,
    ) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM games
                     WHERE channel = ?1 AND ended_at IS NOT NULL AND holds_channel AND id > coalesce(?2, 0)
                     ORDER BY id DESC LIMIT 10";
        self.all(sql!(query, channel, settled)).await
    }

    /// Lists the player's live games here that leave the channel free, the newest first.
    pub async fn private_games(
        &mut self,
        at: Spot,
        now: Timestamp,
    ) -> Result<Vec<(GameId, ModeKind)>> {
        let query = "SELECT id, mode FROM (SELECT game FROM seats WHERE player = ?2 ORDER BY game DESC LIMIT 1000)
                     CROSS JOIN games ON id = game
                     WHERE channel = ?1 AND ended_at IS NULL AND NOT holds_channel AND deadline > ?3
                     ORDER BY id DESC";
        self.all(sql!(query, at.channel, at.player, now)).await
    }
}

impl Tx {
    pub async fn enter_board(&mut self, at: Spot, game: GameId, now: Timestamp) -> Result<()> {
        let upsert = "INSERT INTO current_boards (channel, player, game, moved_at, settled)
            VALUES (?1, ?2, ?3, ?4, (SELECT max(id) FROM games WHERE channel = ?1 AND ended_at IS NOT NULL AND holds_channel))
            ON CONFLICT DO UPDATE SET game = ?3, moved_at = ?4, held_guess = NULL, asked_about = NULL, is_refused = 0,
                settled = nullif(max(coalesce(settled, 0), coalesce(excluded.settled, 0)), 0)";
        self.run(sql!(upsert, at.channel, at.player, game, now)).await
    }

    pub async fn leave_board(&mut self, at: Spot) -> Result<()> {
        let delete = "DELETE FROM current_boards WHERE channel = ?1 AND player = ?2";
        self.run(sql!(delete, at.channel, at.player)).await
    }

    /// Holds a guess until the player says which board it is for.
    pub async fn hold_guess(
        &mut self,
        at: Spot,
        typed: &str,
        asked_about: Option<GameId>,
        now: Timestamp,
    ) -> Result<()> {
        let upsert =
            "INSERT INTO current_boards (channel, player, moved_at, held_guess, asked_about)
                      VALUES (?1, ?2, ?3, ?4, ?5)
                      ON CONFLICT DO UPDATE SET held_guess = ?4, asked_about = ?5, is_refused = 0";
        self.run(sql!(upsert, at.channel, at.player, now, clipped(typed), asked_about)).await
    }

    pub async fn keep_refused_guess(
        &mut self,
        at: Spot,
        game: GameId,
        typed: &str,
        now: Timestamp,
    ) -> Result<()> {
        let upsert =
            "INSERT INTO current_boards (channel, player, game, moved_at, held_guess, is_refused)
                      VALUES (?1, ?2, ?3, ?4, ?5, 1)
                      ON CONFLICT DO UPDATE SET held_guess = ?5, is_refused = 1";
        self.run(sql!(upsert, at.channel, at.player, game, now, clipped(typed))).await
    }

    /// Notes that the player has chosen a private board over the game that they were asked about.
    pub async fn settle_question(&mut self, at: Spot) -> Result<()> {
        let update =
            "UPDATE current_boards SET settled = coalesce(asked_about, settled), held_guess = NULL
                      WHERE channel = ?1 AND player = ?2";
        self.run(sql!(update, at.channel, at.player)).await
    }

    pub async fn drop_old_current_boards(&mut self, now: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM current_boards WHERE moved_at < ?1", now - KEPT_FOR)).await
    }
}

fn clipped(typed: &str) -> String {
    typed.chars().take(MAX_TYPED_CHARS.into()).collect()
}
