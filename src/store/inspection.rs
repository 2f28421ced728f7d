//! Finding out whether a database is safe to open, without changing it.

use std::path::Path;

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{DatabaseFile, OpenError, file::folder_of, schema::migrator};

/// The first migration sets this id.
const APPLICATION_ID: i64 = 0x434F_5742;
/// No SQLite database is smaller than one page of the smallest size.
const LEAST_BYTES: u64 = 512;

/// The number of the last migration that a database has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SchemaVersion(pub i64);

impl SchemaVersion {
    pub fn current() -> Self {
        Self(migrator().iter().map(|migration| migration.version).max().unwrap_or_default())
    }
}

impl DatabaseFile {
    /// Checks the whole file. A file that is missing or empty has no version.
    pub async fn inspect(&self) -> Result<Option<SchemaVersion>, OpenError> {
        self.check_log_has_its_file()?;
        if !self.exists()? {
            return Ok(None);
        }
        // Any other way of reading the file would leave a log behind.
        let mut connection = self.reading().immutable(!self.has_log()).connect().await?;
        let version = schema_version(&mut connection).await;
        connection.close().await?;
        version
    }

    /// SQLite deletes a log that it finds beside an empty file, even when it only reads.
    pub(super) fn check_log_has_its_file(&self) -> Result<(), OpenError> {
        let size = |path: &Path| path.metadata().map_or(0, |file| file.len());
        if size(self.path()) < LEAST_BYTES && size(&self.part("-wal")) > 0 {
            return Err(OpenError::LogWithoutFile(self.part("-wal")));
        }
        Ok(())
    }

    /// Checks that the bot could write here, without taking a lock that the bot may be holding.
    pub fn check_writable(&self) -> Result<(), OpenError> {
        if self.exists()? {
            std::fs::File::options().append(true).open(self.path())?;
        }
        Ok(check_folder_writable(folder_of(self.path()))?)
    }
}

/// A folder that is missing passes if it could be created.
pub fn check_folder_writable(folder: &Path) -> std::io::Result<()> {
    let nearest = folder.ancestors().find(|folder| folder.exists());
    tempfile::tempfile_in(nearest.unwrap_or(Path::new("."))).map(drop)
}

async fn schema_version(db: &mut SqliteConnection) -> Result<Option<SchemaVersion>, OpenError> {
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
    let version = SchemaVersion(latest.fetch_one(db).await?);
    if version <= SchemaVersion::current() { Ok(Some(version)) } else { Err(OpenError::Newer) }
}
