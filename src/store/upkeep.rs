//! What the passing of time asks of the database.

use jiff::{SignedDuration, Timestamp};

use super::{Reader, Result, Tx};
use crate::rules::ids::GameId;

/// An interaction's token dies after this long, so a later delivery cannot be answered anyway.
const INTERACTION_LIFE: SignedDuration = SignedDuration::from_mins(15);

impl Reader {
    pub async fn overdue_games(&mut self, now: Timestamp) -> Result<Vec<GameId>> {
        self.all(sql!("SELECT id FROM games WHERE ended_at IS NULL AND deadline <= ?1", now)).await
    }

    /// The games that an outage matters to: those that are overdue, and every live duel.
    pub async fn interrupted_games(&mut self, now: Timestamp) -> Result<Vec<GameId>> {
        let query = "SELECT id FROM games INDEXED BY deadlines
                     WHERE ended_at IS NULL AND (deadline <= ?1 OR mode = 'duel')";
        self.all(sql!(query, now)).await
    }

    pub async fn heartbeat(&mut self) -> Result<Timestamp> {
        self.one(sql!("SELECT at FROM heartbeat")).await
    }

    /// An idle bot leaves the disk alone.
    pub async fn is_idle(&mut self) -> Result<bool> {
        self.one(sql!(
            "SELECT NOT (EXISTS (SELECT 1 FROM games WHERE ended_at IS NULL)
                      OR EXISTS (SELECT 1 FROM handled) OR EXISTS (SELECT 1 FROM outbox))"
        ))
        .await
    }
}

impl Tx {
    /// Notes that the bot is reachable, and drops the rows that have had their day.
    pub async fn beat(&mut self, now: Timestamp) -> Result<()> {
        // Interaction ids rise with time, so the old ones are found without reading the rest.
        self.run(sql!(
            "UPDATE heartbeat SET at = ?1;
             DELETE FROM outbox WHERE expires_at <= ?1;
             DELETE FROM handled WHERE id <= coalesce(
               (SELECT id - 1 FROM handled WHERE at > ?2 ORDER BY id LIMIT 1),
               (SELECT max(id) FROM handled))",
            now,
            now - INTERACTION_LIFE,
        ))
        .await
    }
}
