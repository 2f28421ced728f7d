//! Saving a database that has vanished, through the writer's connection, which still has it open.

use std::{
    fs,
    path::PathBuf,
    sync::{MutexGuard, PoisonError},
};

use sqlx::{Executor, SqliteConnection};

use super::{
    DatabaseFile, OpenError, Store,
    backup::{finish, vacuum_for},
    folder_of,
    run_mark::RunMark,
};

impl Store {
    pub fn has_vanished(&self) -> bool {
        self.files.watch.has_vanished()
    }

    /// Notices a deleted log without waiting for the next guess, and replaces a deleted lock.
    pub async fn look_after_files(&self, file: &DatabaseFile) {
        if !self.files.wal.exists() {
            // Only the writer can tell whether there should be a log. `has_vanished` then says so.
            let _ = self.write(async |_| Ok(())).await;
        }
        if !self.has_vanished()
            && !file.real().beside("lock").exists()
            && let Ok(lock) = file.lock()
        {
            *self.held_lock() = lock;
        }
    }

    pub(super) fn held_lock(&self) -> MutexGuard<'_, fs::File> {
        self.lock.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Writes a copy to the first of these places that takes it. The process must end afterwards.
    pub async fn rescue(&self, places: [PathBuf; 2]) -> Result<PathBuf, OpenError> {
        let mut connection = self.writer.stop().await?.detach();
        // A failure means only that no transaction was open.
        let _ = connection.execute("ROLLBACK").await;
        let [first, second] = places;
        let saved = match save(&mut connection, first).await {
            Err(_) => save(&mut connection, second).await,
            saved => saved,
        };
        if self.files.watch.is_unharmed() {
            // The file may only have been moved. If this fails, the copy still has everything.
            let _ = connection.execute("PRAGMA wal_checkpoint(FULL)").await;
        }
        // Closing would fold the log into whatever the file now holds.
        std::mem::forget(connection);
        self.files.wal.get_out_of_the_way(saved.is_ok());
        saved
    }
}

async fn save(connection: &mut SqliteConnection, target: PathBuf) -> Result<PathBuf, OpenError> {
    fs::create_dir_all(folder_of(&target))?;
    let copy = vacuum_for(connection, &target, RunMark::STOPPED).await?;
    DatabaseFile::at(copy.path()).inspect().await?.ok_or(OpenError::Missing)?;
    finish(copy, &target).await?;
    Ok(target)
}
