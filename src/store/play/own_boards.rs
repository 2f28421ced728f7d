//! Which private board someone is on in a channel.

use jiff::{SignedDuration, Timestamp};

use crate::{
    rules::ids::{ChannelId, GameId, PlayerId},
    store::{Result, Tx},
};

/// No private board waits longer than this for a guess.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(25);

#[derive(Clone, Copy)]
pub struct OwnBoard {
    pub game: GameId,
    pub moved_at: Timestamp,
    /// This holds the channel's game once the player has been asked whether they mean that game or
    /// their own board.
    pub asked_about: Option<GameId>,
}

impl Tx {
    pub async fn enter_own_board(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
        game: GameId,
        now: Timestamp,
    ) -> Result<()> {
        let upsert =
            "INSERT INTO own_boards (channel, player, game, moved_at) VALUES (?1, ?2, ?3, ?4)
                      ON CONFLICT DO UPDATE SET game = ?3, moved_at = ?4, held_guess = NULL,
                                                asked_about = iif(game = ?3, asked_about, NULL)";
        self.run(sql!(upsert, channel, player, game, now)).await
    }

    pub async fn leave_own_board(&mut self, channel: ChannelId, player: PlayerId) -> Result<()> {
        self.run(sql!("DELETE FROM own_boards WHERE channel = ?1 AND player = ?2", channel, player))
            .await
    }

    pub async fn hold_guess(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
        asked_about: GameId,
        typed: String,
    ) -> Result<()> {
        let update = "UPDATE own_boards SET asked_about = ?3, held_guess = ?4 WHERE channel = ?1 AND player = ?2";
        self.run(sql!(update, channel, player, asked_about, typed)).await
    }

    /// Returns the held guess only if `game` is one of the two games that the player was asked
    /// about.
    pub async fn held_guess(
        &mut self,
        channel: ChannelId,
        player: PlayerId,
        game: GameId,
    ) -> Result<Option<String>> {
        let query = "SELECT held_guess FROM own_boards
                     WHERE channel = ?1 AND player = ?2 AND ?3 IN (game, asked_about)";
        Ok(self.first::<Option<String>>(sql!(query, channel, player, game)).await?.flatten())
    }

    pub(in crate::store) async fn drop_old_own_boards(&mut self, now: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM own_boards WHERE moved_at < ?1", now - KEPT_FOR)).await
    }
}
