//! The database as a file: where it is, and which files lie beside it.

use std::{
    fmt, fs,
    path::{Path, PathBuf},
    str::FromStr,
    time::Duration,
};

use sqlx::{ConnectOptions, sqlite::SqliteConnectOptions};

use super::OpenError;
/// The bot waits this long for another program's lock, since players must hear back within three
/// seconds.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DatabaseFile(PathBuf);

impl FromStr for DatabaseFile {
    type Err = &'static str;

    /// Takes a `sqlite:` or `file:` URL, or a plain path.
    fn from_str(url: &str) -> Result<Self, Self::Err> {
        if url.contains(":memory:") || url.contains("mode=memory") {
            return Err("must name a file, or every game would be lost on a restart");
        }
        let bare = url.strip_prefix("sqlite://").or(url.strip_prefix("sqlite:"));
        let as_file = bare
            .unwrap_or(url)
            .strip_prefix("file:")
            .map(|rest| rest.trim_start_matches("//localhost"));
        let path = if let Some(rest) =
            as_file.map(|rest| rest.strip_prefix("//").unwrap_or(rest)).or(bare)
        {
            let options = SqliteConnectOptions::from_str(&format!("sqlite://{rest}"));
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

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Follows any symbolic link to the file, as SQLite does.
    pub(super) fn real(&self) -> Self {
        Self(self.0.canonicalize().unwrap_or_else(|_| self.0.clone()))
    }

    /// Returns the path of one of SQLite's own files beside the database, such as `-wal`.
    pub(super) fn part(&self, suffix: &str) -> PathBuf {
        let mut path = self.real().0.into_os_string();
        path.push(suffix);
        path.into()
    }

    /// Gives the bytes in the file and its log.
    pub(super) fn size(&self) -> u64 {
        ["", "-wal"].iter().flat_map(|part| self.part(part).metadata()).map(|it| it.len()).sum()
    }

    /// Without a log, nobody has the database open, and all of it is in the one file.
    pub(super) fn has_log(&self) -> bool {
        self.part("-wal").exists() || self.part("-journal").exists()
    }

    pub(super) fn reading(&self) -> SqliteConnectOptions {
        self.options().read_only(true)
    }

    pub(super) fn options(&self) -> SqliteConnectOptions {
        // SQLite would take a name that begins with `file:` for a URL, and open some other file.
        let name = if self.0.to_string_lossy().starts_with("file:") {
            Path::new(".").join(&self.0)
        } else {
            self.0.clone()
        };
        let options = SqliteConnectOptions::new().filename(name).busy_timeout(BUSY_TIMEOUT);
        options.pragma("temp_store", "MEMORY").disable_statement_logging()
    }

    pub(super) fn exists(&self) -> Result<bool, OpenError> {
        if self.0.is_dir() { Err(OpenError::Folder) } else { Ok(self.0.try_exists()?) }
    }

    /// The lock is a file of its own, since closing any handle to the database would drop the
    /// locks that SQLite holds on it.
    pub(super) fn lock(&self) -> Result<fs::File, OpenError> {
        fs::create_dir_all(folder_of(&self.0))?;
        let lock = fs::File::create(self.real().beside("lock"))?;
        match lock.try_lock() {
            Ok(()) => Ok(lock),
            Err(fs::TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(fs::TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// Says whether a cowbull has the database open.
    pub fn is_in_use(&self) -> bool {
        let lock = fs::File::open(self.real().beside("lock"));
        lock.is_ok_and(|it| matches!(it.try_lock_shared(), Err(fs::TryLockError::WouldBlock)))
    }

    pub(super) fn beside(&self, extension: &str) -> PathBuf {
        self.0.with_added_extension(extension)
    }
}

pub fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_and_plain_paths_name_the_same_file() {
        for url in [
            "sqlite://data/a b.db",
            "sqlite:data/a%20b.db?mode=rwc",
            "data/a b.db",
            "file:data/a%20b.db?cache=shared",
            "sqlite:file:data/a b.db",
        ] {
            assert_eq!(url.parse(), Ok(DatabaseFile::at("data/a b.db")), "{url}");
        }
        for url in [
            "file:///srv/x.db",
            "file:/srv/x.db",
            "file://localhost/srv/x.db",
            "sqlite:///srv/x.db",
        ] {
            assert_eq!(url.parse(), Ok(DatabaseFile::at("/srv/x.db")), "{url}");
        }
        for url in ["postgres://user:pass@host/db", "sqlite::memory:", "sqlite://"] {
            assert!(url.parse::<DatabaseFile>().is_err(), "{url}");
        }
    }
}
