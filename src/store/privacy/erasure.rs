//! Erasing, so that no trace stays in the file or its log.

use std::fmt::Display;

use sha2::{Digest, Sha256};

use crate::{
    rules::ids::{GameId, PlayerId},
    store::{Reader, Result, Tx, column::Column, jobs::Job},
};

/// Returns a number that stands in for an erased player where erasure must not lift a restriction.
/// It is negative, which no id is, and differs for each `purpose`.
pub fn fingerprint(player: PlayerId, purpose: impl Display) -> i64 {
    let digest = Sha256::digest(format!("{purpose} {player}"));
    i64::from_le_bytes(std::array::from_fn(|byte| digest[byte])) | i64::MIN
}

impl Reader {
    pub async fn live_games_of(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        // The query starts from the live games, which are few however many games one person has
        // played.
        let query = "SELECT id FROM games INDEXED BY deadlines WHERE ended_at IS NULL
                       AND EXISTS (SELECT 1 FROM seats WHERE player = ?1 AND game = id)";
        self.all(sql!(query, player)).await
    }

    pub async fn latest_games_of(&mut self, player: PlayerId, most: usize) -> Result<Vec<GameId>> {
        let query = "SELECT json_group_array(game) FROM (
            SELECT game FROM seats WHERE player = ?1 ORDER BY game DESC LIMIT ?2)";
        self.one(sql!(query, player, most)).await
    }

    pub async fn is_known(&mut self, player: PlayerId) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM members WHERE player = ?1)
                         OR EXISTS (SELECT 1 FROM seats WHERE player = ?1)";
        self.one(sql!(query, player)).await
    }

    pub async fn is_being_erased(&mut self, player: PlayerId) -> Result<bool> {
        self.one(sql!("SELECT ?1 IN being_erased", player)).await
    }
}

impl Tx {
    /// Runs statements that erase something, and sees to it that no trace stays in the log.
    pub async fn erase(&mut self, statements: &[&'static str], id: impl Column) -> Result<()> {
        self.has_erased = true;
        self.games.clear();
        self.run_each(statements, id).await
    }

    pub async fn erase_from_games(
        &mut self,
        statements: &[&'static str],
        player: PlayerId,
        games: Vec<GameId>,
    ) -> Result<()> {
        for &statement in statements {
            self.run(sql!(statement, player, games)).await?;
        }
        Ok(())
    }

    /// Completes a job whose subject is someone who has been erased.
    pub async fn complete_erasure(&mut self, job: Job) -> Result<()> {
        self.has_erased = true;
        self.complete(job).await
    }
}
