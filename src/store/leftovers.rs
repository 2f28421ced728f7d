//! The copies that an upgrade or a restore leaves beside the database.

use std::{fs, path::PathBuf};

use jiff::{SignedDuration, Timestamp, civil::DateTime};

use super::{DatabaseFile, Result, STAMP, Store, Tx, folder_of};

/// The copies hold people who have been erased since.
const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);

impl Store {
    /// Deletes the copies that were first seen long enough ago. A file's own time cannot tell, since
    /// it comes from the host's clock.
    pub async fn expire_leftovers(&self, file: &DatabaseFile, now: Timestamp) -> Result<()> {
        let name = |copy: &PathBuf| copy.file_name().unwrap_or_default().to_string_lossy().into();
        let names: Vec<String> = file.leftovers().iter().map(name).collect();
        let expired = self.write(async move |tx| note(tx, names, now).await);
        for name in expired.await? {
            let copy = DatabaseFile::at(file.real().path().with_file_name(name));
            // The copy goes last, so that its log is not left behind by a kill.
            let parts = ["-wal", "-shm", ""].map(|part| copy.part(part));
            match parts.iter().filter(|it| it.exists()).try_for_each(fs::remove_file) {
                Ok(()) => tracing::info!("deleted {copy}, which had been kept for 30 days"),
                Err(error) => tracing::error!("could not delete the old copy {copy}: {error}"),
            }
        }
        Ok(())
    }
}

/// Notes which copies there are, and gives those that have expired.
async fn note(tx: &mut Tx, names: Vec<String>, now: Timestamp) -> Result<Vec<String>> {
    tx.run(sql!(
        "DELETE FROM leftovers WHERE name NOT IN (SELECT value FROM json_each(?1))",
        names
    ))
    .await?;
    tx.run(sql!("INSERT OR IGNORE INTO leftovers SELECT value, ?2 FROM json_each(?1)", names, now))
        .await?;
    tx.all(sql!("SELECT name FROM leftovers WHERE seen_at <= ?1", now - KEPT_FOR)).await
}

impl DatabaseFile {
    /// Lists the copies in the order of their names. A file that someone has renamed is not one.
    pub fn leftovers(&self) -> Vec<PathBuf> {
        let real = self.real();
        let prefix = format!("{}.", real.path().file_name().unwrap_or_default().to_string_lossy());
        let files = fs::read_dir(folder_of(real.path())).into_iter().flatten().flatten();
        let copies = files.filter(|file| {
            file.file_name().to_string_lossy().strip_prefix(&prefix).is_some_and(is_leftover)
        });
        let mut copies = Vec::from_iter(copies.map(|file| file.path()));
        copies.sort_unstable();
        copies
    }
}

fn is_leftover(ending: &str) -> bool {
    let schema = ending.strip_prefix("schema-").and_then(|rest| rest.strip_suffix(".backup"));
    let time = ending.strip_prefix("replaced-");
    schema.is_some_and(|it| it.parse::<u32>().is_ok())
        || time.is_some_and(|it| DateTime::strptime(STAMP, it).is_ok())
}
