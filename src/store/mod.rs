//! All of the SQL. SQLite is the source of truth: nothing about a game lives only in memory.
//!
//! Reads go through a [`Reader`]. Writes go through [`Store::write`], which lends a [`Tx`] and
//! returns once the commit is on disk.

/// Builds a query with its arguments, each turned into its column's type.
macro_rules! sql {
    ($text:expr $(, $argument:expr)* $(,)?) => {
        $crate::store::Sql::new($text)$(.bind(&$argument))*
    };
}

#[macro_use]
pub mod column;

mod admin;
mod privacy;

mod admission;
mod application;
mod backup;
mod connection;
mod error;
mod file;
mod games;
mod inspection;
mod jobs;
mod leftovers;
mod members;
mod open_error;
mod opening;
mod outbox;
mod ownership;
mod rescue;
mod restore;
mod run_mark;
mod schema;
mod statement;
mod subject;
mod upkeep;
mod usage;
mod wal;
mod watch;
mod writer;

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

pub use admin::{
    blocks::Block,
    roles::{Holder, ROLE_MOVE},
    troubles::Trouble,
};
pub use admission::{Admission, CurrentBoard};
pub use backup::{PARTIAL, STAMP};
pub use column::Column;
pub use connection::{Reader, Tx};
pub use error::{Result, StoreError};
pub use file::{DatabaseFile, folder_of};
pub use games::{NotesKey, Origin, StoredGame};
pub use inspection::{Lineage, Profile, SchemaVersion, check_folder_writable};
pub use jobs::{DueJob, Job, JobKind, JobSpec, Timing, job};
pub use open_error::OpenError;
pub use outbox::{OutboxRow, Topic, TopicKind, TopicSpec, Update, Urgency, topic};
pub use privacy::{ErasureList, ErasureRequest, FORGET_REQUEST, ListError, fingerprint};
pub use restore::{CatchUp, Overdue, Restored};
#[cfg(feature = "internals")]
pub use schema::migrator;
use sqlx::SqlitePool;
pub use statement::Sql;
pub use subject::{Subject, SubjectKey};
use tokio::sync::{RwLock, RwLockReadGuard};
pub use usage::Usage;
use writer::Writer;

use crate::sendable::Sendable;

/// Long reads pause for at most this long, so that the log can be emptied.
const LONGEST_GAP: Duration = Duration::from_millis(500);
/// There are this many readers of each kind, quick and long.
const READERS: u32 = 2;
/// This wait ends well inside Discord's three seconds.
const QUICK_READER_WAIT: Duration = Duration::from_millis(1500);
const LONG_READER_WAIT: Duration = Duration::from_secs(30);

pub struct Store {
    writer: Writer,
    quick_readers: SqlitePool,
    long_readers: SqlitePool,
    /// Long reads share this lock. Taking it exclusively makes a gap between them for emptying the
    /// log.
    long_reads: RwLock<()>,
    files: Arc<Files>,
    /// The lock is held for as long as the store is open.
    lock: std::sync::Mutex<std::fs::File>,
    lineage: Lineage,
}

/// What the writer looks after on disk, beside the database's pages.
struct Files {
    wal: wal::Wal,
    watch: watch::Watch,
    /// Games in the terminal have no backups, and so no list.
    erasures: OnceLock<ErasureList>,
}

impl Store {
    /// Opens the database for this process alone, creating and migrating it as needed.
    pub async fn open(file: &DatabaseFile) -> Result<Self, OpenError> {
        let mark = run_mark::RunMark::running();
        let (lock, writing) = file.prepare(mark).await?;
        let Profile { lineage, .. } = file.profile().await?.ok_or(OpenError::Missing)?;
        let readers = |wait| {
            let pool = connection::pool_of(READERS).acquire_timeout(wait);
            pool.test_before_acquire(false).connect_lazy_with(file.reading())
        };
        let (wal, watch) = (wal::Wal::at(file.part("-wal")), watch::Watch::begin(file, mark)?);
        let files = Arc::new(Files { wal, watch, erasures: OnceLock::new() });
        Ok(Self {
            writer: Writer::spawn(writing, files.clone()),
            quick_readers: readers(QUICK_READER_WAIT),
            long_readers: readers(LONG_READER_WAIT),
            long_reads: RwLock::default(),
            files,
            lock: lock.into(),
            lineage,
        })
    }

    pub fn lineage(&self) -> &Lineage {
        &self.lineage
    }

    /// Use this only for reads whose cost does not grow with a server's history. The timers rely on
    /// it.
    pub async fn read(&self) -> Result<Reader> {
        self.reader_from(&self.quick_readers).await
    }

    /// A new connection to a replaced file would read it with this one's log.
    async fn reader_from(&self, pool: &SqlitePool) -> Result<Reader> {
        if pool.num_idle() == 0 && self.has_vanished() {
            Err(StoreError::Vanished)
        } else {
            Ok(pool.acquire().await?.into())
        }
    }

    pub async fn read_at_length(&self) -> Result<LongReader<'_>> {
        if self.files.wal.needs_emptying() {
            let _gap = self.long_reads.write().await;
            // A writer that is stuck must not hold up reading. The next long read tries again.
            let _ = tokio::time::timeout(LONGEST_GAP, self.empty_log_if_needed()).await;
        }
        let _share = self.long_reads.read().await;
        Ok(LongReader { reader: self.reader_from(&self.long_readers).await?, _share })
    }

    /// Runs `work` in a transaction and commits it. After an error, none of it is stored, now or
    /// later.
    ///
    /// The transaction is shared with whatever else is waiting. If a neighbour fails, `work` is
    /// rolled back and run again, so it must have no effect but on the database.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&mut Tx) -> Result<T> + for<'a> Sendable<'a, (&'a mut Tx,), Result<T>>,
    ) -> Result<T> {
        self.writer.submit(Box::new(work)).await
    }

    /// Finishes waiting writes, folds the write-ahead log into the file, and lets go of it.
    pub async fn close(&self) {
        self.quick_readers.close().await;
        self.long_readers.close().await;
        self.writer.close().await;
        self.files.watch.end();
        if let Err(error) = self.held_lock().unlock() {
            tracing::warn!("could not release the database's lock file: {error}");
        }
    }
}

pub struct LongReader<'a> {
    pub reader: Reader,
    _share: RwLockReadGuard<'a, ()>,
}

/// Does work that grows with a long read's rows, off the thread that answers everyone.
pub async fn aside<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|_| StoreError::Interrupted)
}
