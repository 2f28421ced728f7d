//! The folder of scheduled backups. It is the only record of them, so a restart changes nothing.

use std::{
    fs, io,
    path::{Path, PathBuf},
};

use jiff::{SignedDuration, Timestamp, civil::DateTime, tz::TimeZone};

use crate::store::{
    DatabaseFile, ErasureList, Lineage, OpenError, PARTIAL, STAMP, check_folder_writable,
};

pub(super) const OFF: &str = "no backups are made, because BACKUP_KEEP is 0";

/// Ends the name of a copy that was saved when the database vanished.
const RESCUED: &str = ".rescued";

pub(super) struct Backups {
    pub database: DatabaseFile,
    pub folder: PathBuf,
    pub hours: u16,
    pub keep: u16,
}

pub(super) struct Backup {
    pub made: Timestamp,
    pub path: PathBuf,
}

/// The files that are named as this database's backups, oldest first.
#[derive(Default)]
pub(super) struct Stock {
    pub own: Vec<Backup>,
    /// These are copies of another database, or cannot be read. They are never deleted.
    pub foreign: Vec<Backup>,
    /// These may hold games that the running database lacks, so they are never deleted either.
    pub rescued: Vec<Backup>,
}

impl Stock {
    pub fn newest(&self) -> Option<Timestamp> {
        self.own.last().map(|it| it.made)
    }

    /// Names the copies that only the operator can decide about.
    pub fn notice(&self) -> Option<String> {
        let kinds = [
            (&self.foreign, "are copies of another database, or cannot be read"),
            (&self.rescued, "were saved when the database was deleted or replaced"),
        ];
        let named = kinds.iter().filter(|it| !it.0.is_empty()).map(|(copies, why)| {
            let paths = Vec::from_iter(copies.iter().map(|it| it.path.display().to_string()));
            format!("these {why}, so they are left alone: {}. ", paths.join(", "))
        });
        let named = Some(String::from_iter(named)).filter(|it| !it.is_empty())?;
        Some(
            named
                + "If your games are missing, stop the bot and use cowbull restore. If not, delete them",
        )
    }
}

impl Backups {
    pub fn are_on(&self) -> bool {
        self.keep > 0
    }

    pub fn interval(&self) -> SignedDuration {
        SignedDuration::from_hours(self.hours.into())
    }

    pub fn erasure_list(&self) -> ErasureList {
        ErasureList::of(&self.database, &self.folder)
    }

    /// Lists every file that has a backup's name, oldest first.
    pub fn all(&self) -> Vec<Backup> {
        let whole = self.files().filter_map(|path| match self.read_name(&path)? {
            (made, "" | RESCUED) => Some(Backup { made, path }),
            _ => None,
        });
        let mut backups = Vec::from_iter(whole);
        backups.sort_unstable_by_key(|it| it.made);
        backups
    }

    pub async fn stock(&self, lineage: Option<&Lineage>) -> Stock {
        let mut stock = Stock::default();
        for backup in self.all() {
            match DatabaseFile::at(&backup.path).profile().await {
                _ if backup.path.to_string_lossy().ends_with(RESCUED) => stock.rescued.push(backup),
                Ok(Some(copy)) if Some(&copy.lineage) == lineage => stock.own.push(backup),
                _ => stock.foreign.push(backup),
            }
        }
        stock
    }

    /// Old backups are deleted only once the new one is whole.
    pub async fn make_if_due(
        &self,
        lineage: &Lineage,
        now: Timestamp,
    ) -> Result<Option<PathBuf>, OpenError> {
        if !self.are_on() {
            return Ok(None);
        }
        let in_folder = |error: io::Error| OpenError::Copy {
            target: self.folder.clone(),
            cause: error.to_string(),
        };
        self.prepare_folder().map_err(in_folder)?;
        let mut earlier = self.stock(Some(lineage)).await.own;
        // A name may lie in the future, if a wrong clock gave it.
        let age = |backup: &Backup| now.duration_since(backup.made).abs();
        earlier.sort_unstable_by_key(age);

        let is_due = earlier.first().is_none_or(|newest| age(newest) >= self.interval());
        let copy = is_due.then(|| self.folder.join(self.free_name(now, "")));
        if let Some(copy) = &copy {
            self.database.back_up(copy).await?;
        }
        for old in earlier.iter().skip(usize::from(self.keep) - usize::from(is_due)) {
            fs::remove_file(&old.path).map_err(in_folder)?;
        }
        Ok(copy)
    }

    pub fn rescue_name(&self, now: Timestamp) -> String {
        self.free_name(now, RESCUED)
    }

    /// Gives the name for a copy made now, or the next second's if that is taken.
    fn free_name(&self, now: Timestamp, ending: &str) -> String {
        let name = format!("{}{}.db{ending}", self.stem(), now.strftime(STAMP));
        let is_taken = self.folder.join(&name).exists();
        if is_taken { self.free_name(now + SignedDuration::from_secs(1), ending) } else { name }
    }

    /// Also removes what a kill left half-written. No other file is touched.
    fn prepare_folder(&self) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        // A folder that cannot be written is found out now, and not only when a backup is due.
        check_folder_writable(&self.folder)?;
        let is_partial =
            |path: &PathBuf| self.read_name(path).is_some_and(|(_, rest)| rest.contains(PARTIAL));
        self.files().filter(is_partial).try_for_each(fs::remove_file)
    }

    fn files(&self) -> impl Iterator<Item = PathBuf> {
        fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.path())
    }

    /// Gives the text that the names of this database's backups begin with.
    fn stem(&self) -> String {
        format!("{}-", self.database.path().file_stem().unwrap_or_default().to_string_lossy())
    }

    /// Gives the time when a backup was made, and whatever follows `.db` in its name.
    fn read_name<'a>(&self, backup: &'a Path) -> Option<(Timestamp, &'a str)> {
        let name = backup.file_name()?.to_str()?;
        let (stamp, rest) = name.strip_prefix(&self.stem())?.split_once(".db")?;
        Some((TimeZone::UTC.to_timestamp(DateTime::strptime(STAMP, stamp).ok()?).ok()?, rest))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Store;

    async fn create(database: &DatabaseFile) -> Lineage {
        Store::open(database).await.unwrap().close().await;
        database.profile().await.unwrap().unwrap().lineage
    }

    #[tokio::test]
    async fn one_is_made_each_interval_and_only_its_own_old_ones_go() {
        let home = tempfile::tempdir().unwrap();
        let (database, folder) = (home.path().join("games.db"), home.path().join("copies"));
        let backups = Backups { database: DatabaseFile::at(&database), folder, hours: 24, keep: 2 };
        let at = |hour| Timestamp::UNIX_EPOCH + SignedDuration::from_hours(hour);
        let lost = create(&backups.database).await;
        backups.make_if_due(&lost, at(0)).await.unwrap();
        fs::remove_file(database).unwrap();

        let lineage = create(&backups.database).await;
        for stray in ["games-mine.db", "games-1970-01-01T000000Z.db.x1y2z3.partial"] {
            fs::write(backups.folder.join(stray), "").unwrap();
        }
        backups.database.back_up(&backups.folder.join(backups.rescue_name(at(0)))).await.unwrap();
        for (hour, is_due) in [(0, true), (23, false), (25, true), (96, true), (97, false)] {
            let made = backups.make_if_due(&lineage, at(hour)).await.unwrap();
            assert_eq!(made.is_some(), is_due, "{hour}");
        }
        let mut left = Vec::from_iter(backups.files().map(|it| it.file_name().unwrap().to_owned()));
        left.sort();
        assert_eq!(
            left,
            [
                "games-1970-01-01T000000Z.db",
                "games-1970-01-01T000000Z.db.rescued",
                "games-1970-01-02T010000Z.db",
                "games-1970-01-05T000000Z.db",
                "games-mine.db",
            ]
        );
        assert!(backups.stock(Some(&lineage)).await.notice().unwrap().contains("Z.db.rescued"));
    }
}
