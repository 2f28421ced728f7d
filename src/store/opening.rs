//! Opening the database for the bot: locking it, checking it and bringing it up to date.

use std::{fs, io, time::Duration};

use sqlx::{
    SqlitePool,
    sqlite::{SqliteJournalMode, SqliteSynchronous},
};
use tokio::time::{Instant, sleep};

use super::{
    DatabaseFile, OpenError, Profile, SchemaVersion,
    backup::{clear_partials, skip_ids},
    connection::pool_of,
    file::{BUSY_TIMEOUT, folder_of},
    open_error::is_locked,
    ownership,
    run_mark::RunMark,
    schema::migrator,
};

/// Opening may wait this long, since a backup is not yet in WAL mode when it is put in place, and
/// cannot be switched while it is read.
const LONGEST_WAIT: Duration = Duration::from_secs(600);
const BETWEEN_TRIES: Duration = Duration::from_millis(200);

/// A bigger file takes a noticeable time to check.
pub(super) const BIG: u64 = 64 << 20;

impl DatabaseFile {
    /// Says whether opening leaves it to the caller to [inspect](Self::inspect) the file.
    pub fn opens_unchecked(&self, profile: &Profile) -> bool {
        self.size() > BIG && profile.was_stopped && profile.version == SchemaVersion::current()
    }
    /// Makes an empty database for the folder's owner.
    pub async fn create(&self) -> Result<(), OpenError> {
        if self.profile().await?.is_some() {
            return Err(OpenError::Exists);
        }
        let (_lock, pool) = self.prepare(RunMark::running()).await?;
        skip_ids(&mut *pool.acquire().await?).await?;
        pool.close().await;
        ownership::hand_over(self.path(), self.path());
        self.hand_over_lock();
        Ok(())
    }

    /// Takes the file's lock, and gives the writer's connection to a file that is up to date.
    pub(super) async fn prepare(&self, mark: RunMark) -> Result<(fs::File, SqlitePool), OpenError> {
        // The lock is a file, and a start that is refused must create none.
        if self.is_in_use() {
            return Err(OpenError::InUse);
        }
        let found = self.profile().await?;
        if found.as_ref().is_some_and(|it| !self.opens_unchecked(it)) {
            if self.size() > BIG {
                tracing::info!(
                    "checking the database first, which takes about ten seconds for each million games"
                );
            }
            self.inspect().await?;
        }
        if found.is_none() {
            fs::create_dir_all(folder_of(self.path()))?;
            ownership::create_private(self.path())?;
        }
        let lock = self.lock()?;
        if let Err(error) = self.clear_half_written_copies() {
            tracing::warn!("could not look for half-written copies of the database: {error}");
        }
        let outdated = found.map(|it| it.version).filter(|&it| it < SchemaVersion::current());
        if let Some(SchemaVersion(version)) = outdated {
            tracing::info!(
                "upgrading the database from schema {version}; with a million games that takes under a minute"
            );
            let copy = self.real().beside(&format!("schema-{version}.backup"));
            self.copy_over(&copy, RunMark::NONE).await?;
            tracing::info!("copied the database to {} before migrating it", copy.display());
        }
        for part in ["", "-wal", "-shm"] {
            ownership::hide_from_others(&self.part(part));
        }
        let pool = self.connect_writer().await?;
        let SchemaVersion(latest) = SchemaVersion::current();
        for step in outdated.into_iter().flat_map(|SchemaVersion(version)| version + 1..=latest) {
            migrator().run_to(step, &pool).await?;
            tracing::info!("upgraded the database to schema {step} of {latest}");
        }
        migrator().run(&pool).await?;
        // This write also reveals a read-only file, which opens like any other.
        mark.write(&pool).await?;
        sqlx::query("PRAGMA wal_checkpoint(PASSIVE)").execute(&pool).await?;
        Ok((lock, pool))
    }

    /// A restore or an upgrade that was killed leaves these. Both hold the lock, so call this with it.
    fn clear_half_written_copies(&self) -> io::Result<()> {
        let real = self.real();
        ["x", "replaced-", "schema-"].iter().try_for_each(|it| clear_partials(&real.beside(it)))
    }

    async fn connect_writer(&self) -> Result<SqlitePool, OpenError> {
        let writing = self
            .options()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // On macOS a plain sync stops at the drive's cache.
            .pragma("fullfsync", "ON")
            // What is erased must not linger in the file's free pages.
            .pragma("secure_delete", "ON");
        // The connection is never retired, since it is the last hold on a file that vanishes.
        let pool =
            pool_of(1).acquire_timeout(BUSY_TIMEOUT * 5).max_lifetime(None).idle_timeout(None);
        let connect = || pool.clone().connect_with(writing.clone());
        let give_up = Instant::now() + LONGEST_WAIT;
        let mut connected = connect().await;
        if connected.as_ref().is_err_and(is_locked) {
            tracing::info!("waiting for the database, which a backup or another program is using");
        }
        while connected.as_ref().is_err_and(is_locked) && Instant::now() < give_up {
            sleep(BETWEEN_TRIES).await;
            connected = connect().await;
        }
        Ok(connected?)
    }
}
