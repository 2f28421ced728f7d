//! Finding games, and noting what their rules do not know.

use crate::{features::prelude::*, store::fingerprint};

impl Reader {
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

    /// Says whether the player has since posted a challenge with this solo game's secret.
    pub async fn has_become_challenge(&mut self, solo: GameId, player: PlayerId) -> Result<bool> {
        let query = "SELECT EXISTS (
            SELECT 1 FROM seats CROSS JOIN games ON id = seats.game CROSS JOIN boards ON boards.game = id AND board = 0
            WHERE player = ?2 AND seats.game > ?1 AND seat = 0 AND mode = ?3
              AND secret = (SELECT secret FROM boards WHERE game = ?1))";
        self.one(sql!(query, solo, player, ModeKind::Challenge)).await
    }

    /// Says whether `challenger` has an offer to `opponent` that is open, or that came to
    /// nothing after `since`.
    pub async fn has_offered_in_vain(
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

    pub async fn had_board_in(&mut self, game: GameId, player: PlayerId) -> Result<bool> {
        let query = "SELECT (?1, ?2) IN erased_seats";
        self.one(sql!(query, game, in_game(player, game))).await
    }
}

impl Tx {
    pub async fn note_stopper(&mut self, game: GameId, player: PlayerId) -> Result<()> {
        self.run(sql!("INSERT INTO stoppers VALUES (?1, ?2)", game, player)).await
    }

    pub async fn fingerprint_seats(&mut self, player: PlayerId) -> Result<()> {
        for game in self.live_games_of(player).await? {
            let insert = "INSERT OR IGNORE INTO erased_seats SELECT game, ?3 FROM seats JOIN boards USING (game)
                          WHERE game = ?1 AND player = ?2 AND owner = coalesce(side, seat)";
            self.run(sql!(insert, game, player, in_game(player, game))).await?;
        }
        Ok(())
    }
}

fn in_game(player: PlayerId, game: GameId) -> i64 {
    fingerprint(player, format_args!("game {game}"))
}
