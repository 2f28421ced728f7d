//! The upkeep that the database needs as time passes.

use jiff::{SignedDuration, Timestamp};

use super::{Reader, Result, Tx};
use crate::{community::Realm, rules::ids::GameId};

/// An interaction's token dies after this long, so a later delivery cannot be answered anyway.
const INTERACTION_LIFE: SignedDuration = SignedDuration::from_mins(15);

/// Selects the latest time at which the bot is known to have run, in any release's database.
pub(super) const LAST_RUN: &str = "SELECT max(at, coalesce((SELECT started_at FROM games ORDER BY id DESC LIMIT 1), 0)) FROM heartbeat";

impl Reader {
    pub async fn last_run(&mut self) -> Result<Timestamp> {
        self.one(sql!(LAST_RUN)).await
    }
    /// Lists each live game whose deadline has come and, if asked, each that gets an outage's time
    /// back.
    pub async fn timed_games(
        &mut self,
        now: Timestamp,
        and_pausing: bool,
    ) -> Result<Vec<(GameId, Realm, Timestamp)>> {
        // The deadline is bounded here, so that one which is not a valid time cannot fail the whole
        // list.
        let query = if and_pausing {
            "SELECT id, server, min(max(deadline, 0), ?1 + 1) FROM games INDEXED BY deadlines
             WHERE ended_at IS NULL AND (deadline <= ?1 OR pauses)"
        } else {
            "SELECT id, server, min(max(deadline, 0), ?1 + 1) FROM games
             WHERE ended_at IS NULL AND deadline <= ?1 AND server NOT IN (SELECT server FROM departures)"
        };
        self.all(sql!(query, now)).await
    }

    /// Returns the time up to which every outage has been excused.
    pub async fn heartbeat(&mut self) -> Result<Timestamp> {
        self.one(sql!("SELECT at FROM heartbeat")).await
    }

    /// Says whether nothing needs prompt upkeep.
    pub async fn is_idle(&mut self) -> Result<bool> {
        self.one(sql!(
            "SELECT NOT (EXISTS (SELECT 1 FROM games WHERE ended_at IS NULL)
                      OR EXISTS (SELECT 1 FROM handled) OR EXISTS (SELECT 1 FROM outbox))"
        ))
        .await
    }
}

impl Tx {
    /// Moves the heartbeat, and drops the rows that have expired.
    pub async fn beat(&mut self, settled: Timestamp, now: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE heartbeat SET at = ?1", settled)).await?;
        self.run(sql!("DELETE FROM outbox WHERE expires_at <= ?1", now)).await?;
        self.run(sql!("DELETE FROM blocks WHERE ends_at <= ?1", now)).await?;
        // Interaction ids rise with time, so the old ones are found without reading the rest.
        let forget = "DELETE FROM handled WHERE id <= coalesce(
                        (SELECT id - 1 FROM handled WHERE at > ?1 ORDER BY id LIMIT 1),
                        (SELECT max(id) FROM handled))";
        self.run(sql!(forget, now - INTERACTION_LIFE)).await
    }
}
