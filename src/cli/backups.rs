//! Backups on a schedule. The folder is the only record of them, so a restart changes nothing.

use std::{
    fs, io,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use jiff::{SignedDuration, Timestamp, civil::DateTime, tz::TimeZone};

use super::failures::Duty;
use crate::{
    discord::Clock,
    metrics::Metrics,
    store::{DatabaseFile, OpenError, PARTIAL, STAMP, check_folder_writable},
};

const LOOK_EVERY: Duration = Duration::from_secs(600);

#[derive(Clone)]
pub(super) struct Backups {
    pub folder: PathBuf,
    pub hours: u16,
    pub keep: u16,
}

impl Backups {
    pub async fn run(self, database: DatabaseFile, clock: Arc<Clock>, metrics: Arc<Metrics>) {
        loop {
            let made = self.make_if_due(&database, clock.now()).await;
            let failure =
                made.as_ref().err().map(|error| format!("the database {error}{}", error.advice()));
            metrics.note_backups(self.newest(&database), failure.is_some());
            Duty::Backup.record(&database, failure.clone());
            if let Ok(Some(copy)) = made {
                tracing::info!("backed the database up to {}", copy.display());
            } else if let Some(cause) = failure {
                tracing::error!("no backup was made, and it will be tried again: {cause}");
            }
            tokio::time::sleep(LOOK_EVERY).await;
        }
    }

    /// Gives the time when the last good backup was made.
    pub fn newest(&self, database: &DatabaseFile) -> Option<Timestamp> {
        let files = fs::read_dir(&self.folder).ok()?.flatten();
        let whole = |path: PathBuf| {
            made_at(&path, &stem(database)).filter(|it| it.1.is_empty()).map(|it| it.0)
        };
        files.filter_map(|file| whole(file.path())).max()
    }

    pub fn interval(&self) -> SignedDuration {
        SignedDuration::from_hours(self.hours.into())
    }

    /// Old backups are deleted only once the new one is whole.
    async fn make_if_due(
        &self,
        database: &DatabaseFile,
        now: Timestamp,
    ) -> Result<Option<PathBuf>, OpenError> {
        let stem = stem(database);
        let in_folder = |error: io::Error| OpenError::Copy {
            target: self.folder.clone(),
            cause: error.to_string(),
        };
        let mut earlier = self.tidy(&stem).map_err(in_folder)?;

        let is_due =
            earlier.iter().all(|(made, _)| now.duration_since(*made).abs() >= self.interval());
        let copy = is_due.then(|| self.folder.join(format!("{stem}{}.db", now.strftime(STAMP))));
        if let Some(copy) = &copy {
            database.back_up(copy).await?;
        }
        earlier.sort_unstable();
        for (_, old) in earlier.iter().rev().skip(usize::from(self.keep) - usize::from(is_due)) {
            fs::remove_file(old).map_err(in_folder)?;
        }
        Ok(copy)
    }

    /// Removes what a kill left half-written, and gives this database's backups. No other file is touched.
    fn tidy(&self, stem: &str) -> io::Result<Vec<(Timestamp, PathBuf)>> {
        fs::create_dir_all(&self.folder)?;
        // A folder that cannot be written is found out now, and not only when a backup is due.
        check_folder_writable(&self.folder)?;
        let mut backups = vec![];
        for entry in fs::read_dir(&self.folder)? {
            let path = entry?.path();
            match made_at(&path, stem) {
                Some((_, rest)) if rest.contains(PARTIAL) => fs::remove_file(path)?,
                Some((time, "")) => backups.push((time, path.clone())),
                _ => {}
            }
        }
        Ok(backups)
    }
}

/// Gives the text that the names of this database's backups begin with.
fn stem(database: &DatabaseFile) -> String {
    format!("{}-", database.path().file_stem().unwrap_or_default().to_string_lossy())
}

/// Gives the time when a backup was made, and whatever follows `.db` in its name.
fn made_at<'a>(backup: &'a Path, stem: &str) -> Option<(Timestamp, &'a str)> {
    let (stamp, rest) = backup.file_name()?.to_str()?.strip_prefix(stem)?.split_once(".db")?;
    Some((TimeZone::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()?, rest))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    #[tokio::test]
    async fn one_is_made_each_interval_and_only_its_own_old_ones_go() {
        let home = tempfile::tempdir().unwrap();
        let database = DatabaseFile::at(home.path().join("games.db"));
        Store::open(&database).await.unwrap().close().await;
        let backups = Backups { folder: home.path().into(), hours: 24, keep: 2 };
        for stray in ["games-mine.db", "games-1970-01-01T000000Z.db.x1y2z3.partial"] {
            fs::write(home.path().join(stray), "").unwrap();
        }
        for (hour, is_due) in [(0, true), (23, false), (24, true), (96, true), (97, false)] {
            let now = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hour);
            assert_eq!(
                backups.make_if_due(&database, now).await.unwrap().is_some(),
                is_due,
                "{hour}"
            );
        }
        let mut left =
            Vec::from_iter(fs::read_dir(home.path()).unwrap().map(|it| it.unwrap().file_name()));
        left.sort();
        assert_eq!(
            left,
            [
                "games-1970-01-02T000000Z.db",
                "games-1970-01-05T000000Z.db",
                "games-mine.db",
                "games.db",
                "games.db.lock"
            ]
        );
    }
}
