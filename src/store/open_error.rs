//! Why a database cannot be used, in words for its operator.

use std::{io, path::PathBuf};

use sqlx::migrate::MigrateError;

/// Each reads on from "the database at PATH".
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("cannot be opened: {0}")]
    Io(#[from] io::Error),
    #[error("cannot be opened: {0}")]
    Sql(sqlx::Error),
    #[error("cannot be brought up to date: {0}")]
    Migration(MigrateError),
    #[error(
        "does not exist. Run this in the bot's folder, or name the file of its variables with --env-file"
    )]
    Missing,
    #[error("does not exist, or is empty")]
    NoBackup,
    /// Locked by another program, or on a disk that is full or failing: it may pass by itself.
    #[error("cannot be used right now: {0}")]
    Unavailable(String),
    #[error("is a folder, not a file")]
    Folder,
    #[error("is in use by another cowbull. Stop that one first, or give each its own file")]
    InUse,
    #[error("is damaged, or no SQLite file ({0}). It was left untouched: use cowbull restore")]
    Damaged(String),
    #[error(
        "is missing or cut short, as a failed copy leaves it, but {} still holds its recent games. \
         Both were left untouched: copy the database again, or use cowbull restore", .0.display()
    )]
    LogWithoutFile(PathBuf),
    #[error("belongs to another program. It was left untouched")]
    Foreign,
    #[error("was written by a newer cowbull. It was left untouched: upgrade, or restore a backup")]
    Newer,
    #[error("cannot be copied to {}: {cause}", target.display())]
    Copy { target: PathBuf, cause: String },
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
        const BUSY: u32 = 5;
        const DISK_ERROR: u32 = 10;
        const CORRUPT: u32 = 11;
        const FULL: u32 = 13;
        const NOT_A_DATABASE: u32 = 26;
        let Some(cause) = error.as_database_error() else { return Self::Sql(error) };
        match cause.code().and_then(|code| code.parse::<u32>().ok()).map(|code| code & 0xff) {
            Some(CORRUPT | NOT_A_DATABASE) => Self::Damaged(cause.message().into()),
            Some(BUSY | DISK_ERROR | FULL) => Self::Unavailable(cause.message().into()),
            _ => Self::Io(io::Error::other(cause.message())),
        }
    }
}
