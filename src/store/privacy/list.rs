//! The list of erasures, a text file that outlives the database, so that no restore undoes one.

use std::{
    collections::BTreeSet,
    fmt::Write as _,
    fs,
    io::{self, ErrorKind, Write as _},
    path::{Path, PathBuf},
};

use jiff::Timestamp;
use tokio::sync::Mutex;

use super::fingerprint;
use crate::{
    rules::ids::PlayerId,
    store::{
        DatabaseFile,
        backup::{finish, partial_for},
        folder_of,
        ownership::hand_over,
    },
};

const HEADING: &str = "# The people who were erased, as hashes. Keep this file with the backups, or a restore brings them back.\n";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Erasure {
    pub(super) at: Timestamp,
    pub(super) fingerprint: i64,
}

impl Erasure {
    pub(super) fn fingerprint_of(player: PlayerId) -> i64 {
        fingerprint(player, "erased")
    }

    fn read(line: &str) -> Option<Self> {
        let (at, hash) = line.trim().split_once(' ')?;
        let fingerprint = u64::from_str_radix(hash, 16).ok()?.cast_signed();
        Some(Self { at: at.parse().ok()?, fingerprint })
    }
}

#[derive(Debug, thiserror::Error)]
#[error("cannot use the list of erased people at {}: {cause}", path.display())]
pub struct ListError {
    path: PathBuf,
    cause: io::Error,
}

pub struct ErasureList {
    path: PathBuf,
    database: DatabaseFile,
    changing: Mutex<()>,
}

impl ErasureList {
    pub fn of(database: &DatabaseFile, folder: &Path) -> Self {
        let stem = database.path().file_stem().unwrap_or_default().to_string_lossy();
        let path = folder.join(format!("{stem}-erased.txt"));
        Self { path, database: database.clone(), changing: ().into() }
    }

    pub fn read(&self) -> Result<BTreeSet<Erasure>, ListError> {
        match fs::read_to_string(&self.path) {
            Ok(text) => Ok(text.lines().filter_map(Erasure::read).collect()),
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                Ok(BTreeSet::new())
            }
            Err(cause) => Err(ListError { path: self.path.clone(), cause }),
        }
    }

    pub async fn add(&self, more: impl IntoIterator<Item = Erasure>) -> Result<(), ListError> {
        self.change(|listed| listed.extend(more)).await
    }

    pub(super) async fn drop_before(&self, time: Timestamp) -> Result<(), ListError> {
        self.change(|listed| listed.retain(|it| it.at >= time)).await
    }

    async fn change(&self, change: impl FnOnce(&mut BTreeSet<Erasure>)) -> Result<(), ListError> {
        let _alone = self.changing.lock().await;
        let mut listed = self.read()?;
        let count = listed.len();
        change(&mut listed);
        if listed.len() == count {
            return Ok(());
        }
        self.write(&listed).await.map_err(|cause| ListError { path: self.path.clone(), cause })
    }

    async fn write(&self, listed: &BTreeSet<Erasure>) -> io::Result<()> {
        let folder = folder_of(&self.path);
        if !folder.exists() {
            fs::create_dir_all(folder)?;
            hand_over(folder, self.database.path());
        }
        let mut text = String::from(HEADING);
        for Erasure { at, fingerprint } in listed {
            writeln!(text, "{at} {fingerprint:x}").map_err(io::Error::other)?;
        }
        let mut file = partial_for(&self.path)?;
        file.write_all(text.as_bytes())?;
        hand_over(file.path(), self.database.path());
        finish(file, &self.path).await
    }
}
