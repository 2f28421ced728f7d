//! The results of finished games, and the totals of wins.

use crate::{
    features::prelude::*,
    rules::game::results::{Outcome, PlayerResult},
};

/// Whether a result counts for the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ranked,
    Unranked,
}

impl Tx {
    /// Stores one player's result, and adds it to their totals if it is a ranked win. The `company`
    /// is how many of the game's players count for them, themselves included.
    pub async fn add_result(
        &mut self,
        stored: &StoredGame,
        result: &PlayerResult,
        standing: Standing,
        company: usize,
    ) -> Result<()> {
        let insert = sql!(
            "INSERT INTO results (game, player, server, channel, mode, ended_at, boards,
                                  outcome, ranked, attempts, solves, guessers, rules, failures, era)
             SELECT id, ?2, server, channel, mode, ended_at, ?10, ?3, ?4, ?5, ?6, ?7, ?8, ?9,
                    (SELECT coalesce(max(era), 0) FROM resets)
             FROM games WHERE id = ?1",
            stored.id,
            result.player,
            result.outcome,
            standing == Standing::Ranked,
            result.attempts,
            result.solves,
            company,
            stored.game.setup().rules.without_luck(),
            result.failures,
            stored.game.setup().mode.rounds(),
        );
        self.run(insert).await?;
        if standing == Standing::Unranked || result.outcome != Outcome::Won {
            return Ok(());
        }
        let add = "INSERT INTO totals (server, player, mode, rules, wins, attempts, boards)
                   SELECT server, player, mode, rules, 1, attempts, boards FROM results
                   WHERE game = ?1 AND player = ?2
                   ON CONFLICT DO UPDATE SET wins = wins + 1, attempts = attempts + excluded.attempts,
                                             boards = boards + excluded.boards";
        self.run(sql!(add, stored.id, result.player)).await
    }

    /// Takes one player's results, or everyone's, off the leaderboards. The games stay.
    pub async fn unrank(&mut self, realm: Realm, player: Option<PlayerId>) -> Result<()> {
        for clear in [
            "REPLACE INTO resets (server, player) VALUES (?1, coalesce(?2, 0))",
            "DELETE FROM totals WHERE server = ?1 AND (?2 IS NULL OR player = ?2)",
            "DELETE FROM point_totals WHERE server = ?1 AND (?2 IS NULL OR player = ?2)",
            "DELETE FROM ratings WHERE server = ?1 AND (?2 IS NULL OR player = ?2)",
        ] {
            self.run(sql!(clear, realm, player)).await?;
        }
        Ok(())
    }
}
