//! Finding out whether a database is safe to open, without changing it.

use std::{fs::File, path::Path};

use sqlx::{ConnectOptions, Connection, SqliteConnection};

use super::{
    DatabaseFile, OpenError, file::folder_of, opening::BIG, run_mark::RunMark, schema::migrator,
    watch::Header,
};
use crate::rules::ids::ApplicationId;

/// The first migration sets this id.
const APPLICATION_ID: i64 = 0x434F_5742;
/// No SQLite database is smaller than one page of the smallest size.
const LEAST_BYTES: u64 = 512;

const FIRST_WITH_APPLICATION: SchemaVersion = SchemaVersion(31);

/// The number of the last migration that a database has had.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SchemaVersion(pub i64);

impl SchemaVersion {
    pub fn current() -> Self {
        Self(migrator().iter().map(|migration| migration.version).max().unwrap_or_default())
    }
}

/// What a database shares with every copy of it, and with no other database.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineage(String);

/// What a database says about itself.
#[derive(Clone, Debug)]
pub struct Profile {
    pub version: SchemaVersion,
    pub lineage: Lineage,
    /// A database belongs to no application until this release has run it.
    pub application: Option<ApplicationId>,
    /// The bot stopped cleanly, or was not running when this copy was made.
    pub was_stopped: bool,
}

impl Profile {
    /// Gives this database's application, if it is another bot's than `other`. A copy from before a
    /// database was handed to a new application is not.
    pub fn stranger_to(&self, other: &Self) -> Option<ApplicationId> {
        let (own, others) = self.application.zip(other.application)?;
        (own != others && self.lineage != other.lineage).then_some(own)
    }
}

impl DatabaseFile {
    /// Reads only a few pages. A file that is missing or empty has no profile.
    pub async fn profile(&self) -> Result<Option<Profile>, OpenError> {
        self.peek(profile).await
    }

    /// Checks every page, and gives the file's profile. A big file's indexes are left out, since they
    /// would keep the bot from starting for too long.
    pub async fn inspect(&self) -> Result<Option<Profile>, OpenError> {
        if self.size() > BIG {
            self.check("PRAGMA quick_check(1)").await
        } else {
            self.inspect_with_indexes().await
        }
    }

    /// Comparing each index with its table finds a log that was replayed onto an older copy of the file.
    pub(super) async fn inspect_with_indexes(&self) -> Result<Option<Profile>, OpenError> {
        self.check("PRAGMA integrity_check(1)").await
    }

    async fn check(&self, check: &'static str) -> Result<Option<Profile>, OpenError> {
        self.peek(async |db| {
            check_pages(db, check).await?;
            profile(db).await
        })
        .await
    }

    /// Reads the file, if there is one, and changes nothing on disk.
    pub(super) async fn peek<T: Default>(
        &self,
        read: impl AsyncFnOnce(&mut SqliteConnection) -> Result<T, OpenError>,
    ) -> Result<T, OpenError> {
        self.check_log_has_its_file()?;
        if !self.exists()? {
            return Ok(T::default());
        }
        // Any other way of reading the file would leave a log behind.
        let mut connection = self.reading().immutable(!self.has_log()).connect().await?;
        let found = read(&mut connection).await;
        connection.close().await?;
        found
    }

    /// SQLite deletes a log that it finds beside an empty file, even when it only reads.
    pub(super) fn check_log_has_its_file(&self) -> Result<(), OpenError> {
        let size = |path: &Path| path.metadata().map_or(0, |file| file.len());
        if size(self.path()) < LEAST_BYTES && size(&self.part("-wal")) > 0 {
            return Err(OpenError::LogWithoutFile(self.part("-wal")));
        }
        Ok(())
    }

    /// A backup has no log, so one that lies beside it is left from the file that it was copied over.
    /// Call this only while this process has the database closed, since it would drop SQLite's locks.
    pub fn check_log_is_its_own(&self) -> Result<(), OpenError> {
        let is_backup = File::open(self.path())
            .and_then(|it| Header::of(&it))
            .is_ok_and(Header::is_of_a_backup);
        if is_backup && self.part("-wal").metadata().is_ok_and(|log| log.len() > 0) {
            return Err(OpenError::ForeignLog(self.part("-wal")));
        }
        Ok(())
    }

    /// Checks that the bot could write here, without taking a lock that the bot may be holding.
    pub fn check_writable(&self) -> Result<(), OpenError> {
        if self.exists()? {
            File::options().append(true).open(self.path())?;
        }
        Ok(check_folder_writable(folder_of(self.path()))?)
    }
}

/// A folder that is missing passes if it could be created.
pub fn check_folder_writable(folder: &Path) -> std::io::Result<()> {
    let nearest = folder.ancestors().find(|folder| folder.exists());
    tempfile::tempfile_in(nearest.unwrap_or(Path::new("."))).map(drop)
}

async fn check_pages(db: &mut SqliteConnection, check: &'static str) -> Result<(), OpenError> {
    let verdict: String = sqlx::query_scalar(check).fetch_one(db).await?;
    if verdict == "ok" { Ok(()) } else { Err(OpenError::Damaged(verdict.replace('\n', " "))) }
}

async fn profile(db: &mut SqliteConnection) -> Result<Option<Profile>, OpenError> {
    let (owner, mark, tables): (i64, i32, i64) = sqlx::query_as(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema WHERE tbl_name <> '_sqlx_migrations')
         FROM pragma_application_id, pragma_user_version",
    )
    .fetch_one(&mut *db)
    .await?;
    match (owner, tables) {
        (APPLICATION_ID, _) => {}
        (0, 0) => return Ok(None),
        _ => return Err(OpenError::Foreign),
    }
    // When the first migration ran, and for how many nanoseconds, is in every release's databases.
    let (latest, lineage) = sqlx::query_as(
        "SELECT (SELECT max(version) FROM _sqlx_migrations), installed_on || ' ' || execution_time
         FROM _sqlx_migrations WHERE version = 1",
    )
    .fetch_one(&mut *db)
    .await?;
    let version = SchemaVersion(latest);
    if version > SchemaVersion::current() {
        return Err(OpenError::Newer);
    }
    let application = if version >= FIRST_WITH_APPLICATION {
        sqlx::query_scalar("SELECT id FROM application").fetch_optional(db).await?
    } else {
        None
    };
    Ok(Some(Profile {
        version,
        lineage: Lineage(lineage),
        application: application.map(ApplicationId),
        was_stopped: RunMark(mark) == RunMark::STOPPED,
    }))
}
