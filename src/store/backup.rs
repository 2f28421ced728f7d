//! Consistent copies of the database.

use std::{convert::Infallible, fs, io, path::Path, time::Duration};

use sqlx::{ConnectOptions, Connection, SqliteConnection};
use tempfile::NamedTempFile;

use super::{DatabaseFile, OpenError, file::folder_of, run_mark::RunMark};

/// A copy's name holds the time in this format. Windows allows no colon in a name.
pub const STAMP: &str = "%Y-%m-%dT%H%M%SZ";
/// This suffix ends the name of a copy that is not yet whole.
pub const PARTIAL: &str = ".partial";
const SYNC_EVERY: Duration = Duration::from_millis(50);
const MEGABYTE: u64 = 1 << 20;
/// A backup leaves at least this much free, or half the database's size if that is more.
const LEAST_LEFT_FREE: u64 = 16 * MEGABYTE;

impl DatabaseFile {
    /// Writes a consistent copy, even while a bot is playing. It never overwrites a file.
    pub async fn back_up(&self, target: &Path) -> Result<(), OpenError> {
        let was_in_use = self.is_in_use();
        // A copy keeps a bad index, and would push a good backup out.
        self.inspect_with_indexes().await?.ok_or(OpenError::Missing)?;
        self.check_target(target)
            .map_err(|cause| OpenError::Copy { target: target.into(), cause })?;
        self.copy_over(target, if was_in_use { RunMark::NONE } else { RunMark::STOPPED }).await
    }

    fn check_target(&self, target: &Path) -> Result<(), String> {
        if target.symlink_metadata().is_ok() {
            return Err("something with that name is already there".into());
        }
        let needed = self.size() + LEAST_LEFT_FREE.max(self.size() / 2);
        let free = fs4::available_space(folder_of(target)).map_err(|error| error.to_string())?;
        if free < needed {
            let (free, needed) = (free / MEGABYTE, needed.div_ceil(MEGABYTE));
            return Err(format!(
                "the disk has {free} MB free, and the copy needs {needed} MB, with room for the database to grow"
            ));
        }
        Ok(())
    }

    pub(super) async fn copy_over(&self, target: &Path, mark: RunMark) -> Result<(), OpenError> {
        Ok(finish(self.copy_for(target, mark).await?, target).await?)
    }

    pub(super) async fn copy_for(
        &self,
        target: &Path,
        mark: RunMark,
    ) -> Result<NamedTempFile, OpenError> {
        // Only a connection that may write removes the log that opening the file creates.
        let mut connection = self.options().read_only(self.has_log()).connect().await?;
        let copy = vacuum_for(&mut connection, target, mark).await;
        connection.close().await?;
        copy
    }
}

/// Copies a connection's database to a temporary file beside `target`.
pub(super) async fn vacuum_for(
    source: &mut SqliteConnection,
    target: &Path,
    mark: RunMark,
) -> Result<NamedTempFile, OpenError> {
    let copy = async {
        let partial = partial_for(target)?;
        let name = partial.path().to_str().ok_or("the path is not valid Unicode")?;
        tokio::select! {
            copied = sqlx::query("VACUUM INTO ?1").bind(name).execute(source) => copied?,
            Err(error) = keep_syncing(partial.as_file()) => return Err(error.into()),
        };
        let mut copy = DatabaseFile::at(name).options().connect().await?;
        skip_ids(&mut copy).await?;
        mark.write(&mut copy).await?;
        copy.close().await?;
        Ok(partial)
    };
    copy.await.map_err(|cause: Box<dyn std::error::Error + Send + Sync>| OpenError::Copy {
        target: target.into(),
        cause: cause.to_string(),
    })
}

/// One sync at the end of a big copy would keep the disk from the bot's commits for too long.
async fn keep_syncing(file: &fs::File) -> io::Result<Infallible> {
    loop {
        tokio::time::sleep(SYNC_EVERY).await;
        let file = file.try_clone()?;
        tokio::task::spawn_blocking(move || file.sync_data()).await??;
    }
}

/// Moves the next ids far beyond any that Discord's buttons and nonces may hold by the time this
/// database is used. The distance is random, since one copy can be restored twice.
pub(super) async fn skip_ids(db: &mut SqliteConnection) -> sqlx::Result<()> {
    let add_missing = "INSERT INTO sqlite_sequence SELECT column1, 0
                       FROM (VALUES ('games'), ('contests'), ('tournaments'), ('outbox'))
                       WHERE column1 NOT IN (SELECT name FROM sqlite_sequence)";
    sqlx::query(add_missing).execute(&mut *db).await?;
    let skip = sqlx::query("UPDATE sqlite_sequence SET seq = seq + ?1");
    skip.bind(rand::random_range(1_i64 << 30..1 << 40)).execute(db).await.map(drop)
}

/// Creates the temporary file for a copy, and clears what earlier copies to this name left
/// half-written.
pub(super) fn partial_for(target: &Path) -> io::Result<NamedTempFile> {
    let prefix = target.with_added_extension("x");
    clear_partials(&prefix)?;
    let folder = std::path::absolute(folder_of(target))?;
    tempfile::Builder::new()
        .prefix(prefix.file_name().unwrap_or_default())
        .suffix(PARTIAL)
        .tempfile_in(folder)
}

/// Removes each half-written copy whose path begins with `prefix`, and SQLite's files beside it.
pub(super) fn clear_partials(prefix: &Path) -> io::Result<()> {
    let start = prefix.file_name().unwrap_or_default().to_string_lossy();
    for entry in fs::read_dir(folder_of(prefix))?.flatten() {
        let name = entry.file_name();
        let name = name.to_string_lossy();
        let ending = name.strip_prefix(&*start).and_then(|rest| Some(rest.rsplit_once(PARTIAL)?.1));
        if matches!(ending, Some("" | "-journal" | "-wal" | "-shm")) {
            // A failure is ignored, since a file that belongs to another user is in nobody's way.
            let _ = fs::remove_file(entry.path());
        }
    }
    Ok(())
}

/// A copy gets its name only once it is on disk.
pub(super) async fn finish(copy: NamedTempFile, target: &Path) -> io::Result<()> {
    let target = target.to_owned();
    let synced = tokio::task::spawn_blocking(move || {
        copy.as_file().sync_all()?;
        copy.persist(&target)?;
        if cfg!(unix) { fs::File::open(folder_of(&target))?.sync_all() } else { Ok(()) }
    });
    synced.await?
}
