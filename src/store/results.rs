//! The results of finished games, and the standings that follow from them.

use super::{
    Reader, Result, StoredGame, Tx,
    column::{Column, parse},
};
use crate::{
    community::{
        Realm,
        ranking::{Category, Tally},
    },
    rules::{
        game::{ModeKind, PlayerResult},
        ids::PlayerId,
    },
};

/// Whether a result counts for the leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ranked,
    Unranked,
}

impl Tx {
    /// Stores one player's result, and adds it to their totals if it is a ranked win.
    pub async fn add_result(
        &mut self,
        stored: &StoredGame,
        result: &PlayerResult,
        standing: Standing,
    ) -> Result<()> {
        self.run(sql!(
            "INSERT INTO results (game, player, server, channel, mode, ended_at, boards,
                                  outcome, ranked, attempts, solves, guessers)
             SELECT id, ?2, server, channel, mode, ended_at, rounds, ?3, ?4, ?5, ?6, ?7
             FROM games WHERE id = ?1;
             INSERT INTO totals (server, player, mode, wins, attempts, boards)
             SELECT server, player, mode, 1, attempts, boards FROM results
             WHERE game = ?1 AND player = ?2 AND ranked AND outcome = 'won' AND mode <> 'duel'
             ON CONFLICT DO UPDATE SET wins = wins + 1, attempts = attempts + excluded.attempts,
                                       boards = boards + excluded.boards",
            stored.id,
            result.player,
            result.outcome,
            standing == Standing::Ranked,
            result.attempts,
            result.solves,
            stored.game.guessers().len(),
        ))
        .await
    }

    /// Takes one player's results, or everyone's, off the leaderboards. The games stay.
    pub async fn unrank(&mut self, realm: Realm, player: Option<PlayerId>) -> Result<()> {
        self.run(sql!(
            "UPDATE results SET ranked = 0
             WHERE server = ?1 AND ranked AND (?2 IS NULL OR player = ?2);
             DELETE FROM totals WHERE server = ?1 AND (?2 IS NULL OR player = ?2)",
            realm,
            player,
        ))
        .await
    }
}

impl Reader {
    pub async fn tallies(
        &mut self,
        realm: Realm,
        category: Category,
    ) -> Result<Vec<(PlayerId, Tally)>> {
        let mode = match category {
            Category::All => None,
            Category::Together => Some(ModeKind::Together),
            Category::Race => Some(ModeKind::Race),
        };
        let query = sql!(
            "SELECT json_group_array(json_array(player, wins, attempts, boards)) FROM (
               SELECT player, sum(wins) AS wins, sum(attempts) AS attempts, sum(boards) AS boards
               FROM totals WHERE server = ?1 AND (?2 IS NULL OR mode = ?2) GROUP BY player)",
            realm,
            mode,
        );
        let rows: Vec<(i64, u32, u32, u32)> = parse(&self.one::<String>(query).await?)?;
        let tally = |(player, wins, attempts, boards)| {
            Ok((PlayerId::from_raw(player)?, Tally { wins, attempts, boards }))
        };
        rows.into_iter().map(tally).collect()
    }
}
