//! The database as a file: where it is, whether it is safe to open, and copies of it.

use std::{
    fmt, fs, io,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, SqlitePool,
    migrate::{MigrateError, Migrator},
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

static MIGRATIONS: Migrator = sqlx::migrate!();
/// Set by the first migration.
const APPLICATION_ID: i64 = 0x434F_5742;
/// How long to wait for another program's lock. Players must hear back within three seconds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

/// Why a database cannot be used. Each reads on from "the database at PATH".
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot be opened: {0}")]
    Io(#[from] io::Error),
    #[error("cannot be opened: {0}")]
    Sql(sqlx::Error),
    #[error("cannot be brought up to date: {0}")]
    Migration(MigrateError),
    #[error("does not exist")]
    Missing,
    /// Locked by another program, or on a disk that is full or failing: it may pass by itself.
    #[error("cannot be used right now: {0}")]
    Unavailable(String),
    #[error("is a folder, not a file")]
    Folder,
    #[error("is in use by another cowbull. Stop that one first, or give each its own file")]
    InUse,
    #[error("is damaged, or no SQLite file ({0}). It was left untouched: restore a backup")]
    Damaged(String),
    #[error("belongs to another program. It was left untouched")]
    Foreign,
    #[error("was written by a newer cowbull. It was left untouched: upgrade, or restore a backup")]
    Newer,
    #[error("cannot be copied to {}: {cause}", target.display())]
    Copy { target: PathBuf, cause: String },
}

impl From<MigrateError> for OpenError {
    fn from(error: MigrateError) -> Self {
        match error {
            MigrateError::Execute(cause) | MigrateError::ExecuteMigration(cause, _) => cause.into(),
            error => Self::Migration(error),
        }
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        const BUSY: u32 = 5;
        const DISK_ERROR: u32 = 10;
        const CORRUPT: u32 = 11;
        const FULL: u32 = 13;
        const NOT_A_DATABASE: u32 = 26;
        let Some(cause) = error.as_database_error() else { return Self::Sql(error) };
        match cause.code().and_then(|code| code.parse::<u32>().ok()).map(|code| code & 0xff) {
            Some(CORRUPT | NOT_A_DATABASE) => Self::Damaged(cause.message().into()),
            Some(BUSY | DISK_ERROR | FULL) => Self::Unavailable(cause.message().into()),
            _ => Self::Io(io::Error::other(cause.message())),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DatabaseFile(PathBuf);

impl FromStr for DatabaseFile {
    type Err = &'static str;

    /// Takes a `sqlite:` URL or a plain path.
    fn from_str(url: &str) -> Result<Self, Self::Err> {
        if url.contains(":memory:") || url.contains("mode=memory") {
            return Err("must name a file, or every game would be lost on a restart");
        }
        let path = if url.starts_with("sqlite:") {
            let options = SqliteConnectOptions::from_str(url);
            options.map_err(|_| "is not a valid SQLite URL")?.get_filename().to_owned()
        } else if url.contains("://") {
            return Err("must be an SQLite file, such as sqlite://cowbull.db");
        } else {
            url.into()
        };
        path.file_name().ok_or("must name a file, such as sqlite://cowbull.db")?;
        Ok(Self::at(path))
    }
}

impl fmt::Display for DatabaseFile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.display().fmt(f)
    }
}

impl DatabaseFile {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self(path.into())
    }

    pub(super) fn reading(&self) -> SqliteConnectOptions {
        self.options().read_only(true)
    }

    fn options(&self) -> SqliteConnectOptions {
        let options = SqliteConnectOptions::new().filename(&self.0).busy_timeout(BUSY_TIMEOUT);
        options.pragma("temp_store", "MEMORY").disable_statement_logging()
    }

    /// Takes the file's lock, and gives the writer's connection to a file that is up to date.
    pub(super) async fn prepare(&self) -> Result<(fs::File, SqlitePool), OpenError> {
        let lock = self.lock()?;
        if let Some(version) = self.inspect().await?
            && MIGRATIONS.iter().any(|migration| migration.version > version)
        {
            let copy = self.beside(&format!("schema-{version}.backup"));
            self.copy_over(&copy).await?;
            tracing::info!("copied the database to {} before migrating it", copy.display());
        }
        let writing = self
            .options()
            .create_if_missing(true)
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            // What is erased must not linger in the file's free pages.
            .pragma("secure_delete", "ON");
        let pool = SqlitePoolOptions::new().max_connections(1).acquire_timeout(BUSY_TIMEOUT * 5);
        let pool = pool.connect_with(writing).await?;
        MIGRATIONS.run(&pool).await?;
        // A read-only file opens like any other, and only a write shows it up.
        sqlx::query("UPDATE heartbeat SET at = at").execute(&pool).await?;
        Ok((lock, pool))
    }

    /// Checks the file without changing it, and gives its schema's version if it has one.
    pub async fn inspect(&self) -> Result<Option<i64>, OpenError> {
        if !self.exists()? {
            return Ok(None);
        }
        let mut connection = self.reading().connect().await?;
        let version = schema_version(&mut connection).await;
        connection.close().await?;
        version
    }

    /// Whether the bot could write here, found out without taking a lock that it may be holding.
    pub fn check_writable(&self) -> Result<(), OpenError> {
        if self.exists()? {
            fs::File::options().append(true).open(&self.0)?;
        }
        let nearest = folder_of(&self.0).ancestors().find(|folder| folder.exists());
        tempfile::tempfile_in(nearest.unwrap_or(Path::new(".")))?;
        Ok(())
    }

    /// Writes a consistent copy, even while a bot is playing. It never overwrites a file.
    pub async fn back_up(&self, target: &Path) -> Result<(), OpenError> {
        self.inspect().await?.ok_or(OpenError::Missing)?;
        if target.symlink_metadata().is_ok() {
            let cause = "something with that name is already there".into();
            return Err(OpenError::Copy { target: target.into(), cause });
        }
        self.copy_over(target).await
    }

    fn exists(&self) -> Result<bool, OpenError> {
        if self.0.is_dir() { Err(OpenError::Folder) } else { Ok(self.0.try_exists()?) }
    }

    /// The lock is a file of its own, since closing any handle to the database would drop the
    /// locks that SQLite holds on it.
    fn lock(&self) -> Result<fs::File, OpenError> {
        if !self.exists()? {
            fs::create_dir_all(folder_of(&self.0))?;
        }
        let real = Self(self.0.canonicalize().unwrap_or_else(|_| self.0.clone()));
        let lock = fs::File::create(real.beside("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(fs::TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(fs::TryLockError::Error(error)) => Err(error.into()),
        }
    }

    fn beside(&self, extension: &str) -> PathBuf {
        self.0.with_added_extension(extension)
    }

    /// The copy gets its name only once it is whole and on disk.
    async fn copy_over(&self, target: &Path) -> Result<(), OpenError> {
        let copy = async {
            let partial = tempfile::NamedTempFile::new_in(folder_of(target))?;
            let name = partial.path().to_str().ok_or("the path is not valid Unicode")?;
            let mut connection = self.reading().connect().await?;
            sqlx::query("VACUUM INTO ?1").bind(name).execute(&mut connection).await?;
            connection.close().await?;
            partial.as_file().sync_all()?;
            partial.persist(target)?;
            Ok(())
        };
        copy.await.map_err(|cause: Box<dyn std::error::Error + Send + Sync>| OpenError::Copy {
            target: target.into(),
            cause: cause.to_string(),
        })
    }
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

async fn schema_version(db: &mut SqliteConnection) -> Result<Option<i64>, OpenError> {
    let verdict: String = sqlx::query_scalar("PRAGMA quick_check(1)").fetch_one(&mut *db).await?;
    if verdict != "ok" {
        return Err(OpenError::Damaged(verdict.replace('\n', " ")));
    }
    let (owner, tables): (i64, i64) = sqlx::query_as(
        "SELECT application_id, (SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations')
         FROM pragma_application_id",
    )
    .fetch_one(&mut *db)
    .await?;
    match (owner, tables) {
        (APPLICATION_ID, _) => {}
        (0, 0) => return Ok(None),
        _ => return Err(OpenError::Foreign),
    }
    let latest = sqlx::query_scalar("SELECT max(version) FROM _sqlx_migrations");
    let version = latest.fetch_one(db).await?;
    if MIGRATIONS.version_exists(version) { Ok(Some(version)) } else { Err(OpenError::Newer) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_and_plain_paths_name_the_same_file() {
        for url in ["sqlite://data/a b.db", "sqlite:data/a%20b.db?mode=rwc", "data/a b.db"] {
            assert_eq!(url.parse(), Ok(DatabaseFile::at("data/a b.db")), "{url}");
        }
        for url in ["postgres://user:pass@host/db", "sqlite::memory:", "sqlite://"] {
            assert!(url.parse::<DatabaseFile>().is_err(), "{url}");
        }
    }
}
