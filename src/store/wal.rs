//! Keeping the write-ahead log short, and free of what has been erased.
//!
//! It can be emptied only while nothing reads from it. The writer never waits for that, since a
//! backup can read for minutes: it tries, and is asked again later.

use std::{
    fs,
    path::PathBuf,
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use sqlx::{AssertSqlSafe, Executor};

use crate::store::{Result, Store, Tx, file::BUSY_TIMEOUT};

/// SQLite reuses the log from its start at about 4 MB, unless readers are in the way.
const MOST_BYTES: u64 = 16 << 20;
/// A reader that never ends may slow a deletion down, but must not stop it.
const LONGEST_PAUSE: Duration = Duration::from_secs(10);
const BETWEEN_TRIES: Duration = Duration::from_millis(200);

pub(super) struct Wal {
    path: PathBuf,
    holds_erased: AtomicBool,
}

impl Wal {
    /// Assumes that the log holds erased data, since the process may have been killed between an
    /// erasure and the emptying.
    pub fn at(path: PathBuf) -> Self {
        Self { path, holds_erased: true.into() }
    }

    pub fn exists(&self) -> bool {
        self.path.exists()
    }

    /// A log would damage any other database that is put in its file's place.
    pub fn get_out_of_the_way(&self, is_saved: bool) {
        // A failure means that the log has vanished too.
        let _ = if is_saved {
            fs::remove_file(&self.path)
        } else {
            fs::rename(&self.path, self.path.with_added_extension("orphan"))
        };
    }

    pub fn note_erasure(&self) {
        self.holds_erased.store(true, Ordering::Release);
    }

    pub fn needs_emptying(&self) -> bool {
        self.holds_erased.load(Ordering::Acquire) || self.is_long()
    }

    fn is_long(&self) -> bool {
        self.path.metadata().is_ok_and(|file| file.len() > MOST_BYTES)
    }

    /// Call this only between transactions.
    pub async fn try_to_empty(&self, connection: &mut Tx) -> Result<()> {
        set_busy_timeout(connection, Duration::ZERO).await?;
        let was_blocked: Result<bool> =
            connection.one(sql!("PRAGMA wal_checkpoint(TRUNCATE)")).await;
        if matches!(was_blocked, Ok(false)) {
            self.holds_erased.store(false, Ordering::Release);
        }
        set_busy_timeout(connection, BUSY_TIMEOUT).await.and(was_blocked.map(drop))
    }
}

async fn set_busy_timeout(tx: &mut Tx, wait: Duration) -> Result<()> {
    let pragma = format!("PRAGMA busy_timeout = {}", wait.as_millis());
    Ok(tx.connection.execute(AssertSqlSafe(pragma)).await.map(drop)?)
}

impl Store {
    /// Call this before each slice of a big deletion. A log that grows behind a reader is folded
    /// back all at once, and every write waits for that.
    pub async fn pause_while_log_is_long(&self) {
        let shortened = async {
            while self.files.wal.is_long() {
                tokio::time::sleep(BETWEEN_TRIES).await;
                self.empty_log_if_needed().await;
            }
        };
        let _ = tokio::time::timeout(LONGEST_PAUSE, shortened).await;
    }
    pub async fn empty_log_if_needed(&self) {
        if self.files.wal.needs_emptying() {
            self.empty_log().await;
        }
    }

    pub async fn empty_log(&self) {
        // A failure can be ignored: it shows in other writes, and the emptying is asked for again.
        let _ = self
            .write(async |tx| {
                tx.wants_log_emptied = true;
                Ok(())
            })
            .await;
    }
}
