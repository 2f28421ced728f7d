//! What the running bot has failed to do, kept in small files beside the database for `doctor`.
//! `doctor` may have more rights than the bot, so its own checks are not enough.

use std::{fs, path::PathBuf};

use crate::store::DatabaseFile;

#[derive(Clone, Copy)]
pub(super) enum Duty {
    Backup,
    Registration,
}

impl Duty {
    /// Keeps the cause of a failure until a success clears it.
    pub fn record(self, database: &DatabaseFile, failure: Option<String>) {
        // The log has the failure too, so nothing is lost if this cannot be written.
        let _ = match failure {
            Some(cause) => fs::write(self.file(database), cause),
            None => fs::remove_file(self.file(database)),
        };
    }

    pub fn last_failure(self, database: &DatabaseFile) -> Option<String> {
        fs::read_to_string(self.file(database)).ok()
    }

    fn file(self, database: &DatabaseFile) -> PathBuf {
        database.path().with_added_extension(match self {
            Self::Backup => "backup-failure",
            Self::Registration => "registration-failure",
        })
    }
}
