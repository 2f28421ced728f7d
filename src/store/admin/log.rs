//! What managers and organisers have done.

use jiff::{SignedDuration, Timestamp};
use sqlx::sqlite::SqliteRow;

use crate::{
    community::{
        Realm,
        log::{DAYS_KEPT, LogEntry, LogLine},
    },
    rules::ids::PlayerId,
    store::{
        Reader, Result, Tx,
        column::{Columns, FromRow},
    },
};

const KEPT_FOR: SignedDuration = SignedDuration::from_hours(24 * DAYS_KEPT);

impl FromRow for LogLine {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        let entry = LogEntry {
            kind: row.take("deed")?,
            player: row.take("player")?,
            event: row.take("event")?,
            detail: row.take("detail")?,
        };
        Ok(Self {
            at: row.take("at")?,
            actor: row.take("actor_name")?,
            player: row.take("player_name")?,
            entry,
        })
    }
}

impl Reader {
    /// The newest line comes first.
    pub async fn log(
        &mut self,
        realm: Realm,
        lines: std::ops::Range<usize>,
        now: Timestamp,
    ) -> Result<Vec<LogLine>> {
        let query = "SELECT *, (SELECT name FROM members WHERE server = ?1 AND player = log.actor) AS actor_name,
                (SELECT name FROM members WHERE server = ?1 AND player = log.player) AS player_name
            FROM log WHERE server = ?1 AND +at > ?4 ORDER BY id DESC LIMIT ?2 OFFSET ?3";
        self.all(sql!(query, realm, lines.len(), lines.start, now - KEPT_FOR)).await
    }
}

impl Tx {
    pub async fn drop_old_log(&mut self, now: Timestamp) -> Result<()> {
        self.run(sql!("DELETE FROM log WHERE at <= ?1", now - KEPT_FOR)).await
    }

    pub async fn add_to_log(
        &mut self,
        realm: Realm,
        actor: PlayerId,
        entry: LogEntry,
        now: Timestamp,
    ) -> Result<()> {
        let insert = "INSERT INTO log (server, at, actor, deed, player, event, detail) VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.run(sql!(
            insert,
            realm,
            now,
            actor,
            entry.kind,
            entry.player,
            entry.event,
            entry.detail
        ))
        .await
    }
}
