//! Why a database cannot be used, in words for its operator.

use std::{io, path::PathBuf};

use sqlx::migrate::MigrateError;

use crate::rules::ids::ApplicationId;

/// Each message continues a sentence that begins "the database at PATH".
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot be opened: {0}")]
    Io(#[from] io::Error),
    #[error("cannot be opened: {0}")]
    Sql(sqlx::Error),
    #[error("cannot be brought up to date: {0}")]
    Migration(MigrateError),
    #[error("does not exist, or is empty")]
    Missing,
    #[error("exists already")]
    Exists,
    /// The file is locked by another program, or its disk is full or failing. That may pass by itself.
    #[error("cannot be used right now: {0}")]
    Unavailable(String),
    #[error("cannot be opened: {0}")]
    Owner(Box<WrongOwner>),
    #[error("is a folder, not a file")]
    Folder,
    #[error("is in use by another cowbull")]
    InUse,
    #[error("is damaged, or no SQLite file ({0})")]
    Damaged(String),
    #[error("is missing or cut short, as a failed copy leaves it, but {} still holds its recent games", .0.display())]
    LogWithoutFile(PathBuf),
    #[error("is a backup that was copied into place, but {} is left from the database before it", .0.display())]
    ForeignLog(PathBuf),
    #[error("belongs to another program")]
    Foreign,
    #[error("belongs to the Discord application {0}, and DISCORD_TOKEN is another one's")]
    OtherApplication(ApplicationId),
    #[error("was written by a newer cowbull")]
    Newer,
    #[error("cannot be copied to {}: {cause}", target.display())]
    Copy { target: PathBuf, cause: String },
}

impl OpenError {
    /// Says what to do if this is the bot's own database. The text follows on from the error.
    pub fn advice(&self) -> &'static str {
        match self {
            Self::Missing => {
                ". Run this in the bot's folder, or name the file of its variables with --env-file"
            }
            Self::InUse => ". Stop that one first, or give each its own file",
            Self::Damaged(_) => ". Put a backup in its place with cowbull restore",
            Self::LogWithoutFile(_) => {
                ". Both were left untouched. If you moved or renamed the database, put it back. If not, copy it again, or use cowbull restore"
            }
            Self::ForeignLog(_) => {
                ". Both were left untouched: put the backup in place with cowbull restore, or delete that file"
            }
            Self::Foreign | Self::Exists => ". It was left untouched",
            Self::OtherApplication(_) => {
                ". It was left untouched. Use that application's token. To move these games to the new one, run: cowbull adopt"
            }
            Self::Newer => ". It was left untouched: upgrade, or restore a backup",
            _ => "",
        }
    }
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
        const DISK_ERROR: u32 = 10;
        const CORRUPT: u32 = 11;
        const FULL: u32 = 13;
        const NOT_A_DATABASE: u32 = 26;
        let Some(cause) = error.as_database_error() else { return Self::Sql(error) };
        match primary_code(&error) {
            Some(CORRUPT | NOT_A_DATABASE) => Self::Damaged(cause.message().into()),
            Some(BUSY | DISK_ERROR | FULL) => Self::Unavailable(cause.message().into()),
            _ => Self::Io(io::Error::other(cause.message())),
        }
    }
}

const BUSY: u32 = 5;

pub(super) fn is_locked(error: &sqlx::Error) -> bool {
    primary_code(error) == Some(BUSY)
}

fn primary_code(error: &sqlx::Error) -> Option<u32> {
    Some(error.as_database_error()?.code()?.parse::<u32>().ok()? & 0xff)
}

/// A file of the database that the owner of its folder may not write, as `sudo cp` leaves one.
#[derive(Debug, thiserror::Error)]
#[error(
    "{file} belongs to {owner}, but its folder belongs to {folder_owner}, who may not write it. \
     To hand it over, run: sudo chown {ids} '{file}'",
    file = .file.display()
)]
pub struct WrongOwner {
    pub(super) file: PathBuf,
    pub(super) owner: String,
    pub(super) folder_owner: String,
    pub(super) ids: String,
    /// If the file's owner was the last to run the bot, the bot may have no trouble with the file.
    pub was_run_by_owner: bool,
}
