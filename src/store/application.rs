//! The Discord application that the database belongs to.

use super::{Result, Store};
use crate::rules::ids::ApplicationId;

/// Another application cannot write in the direct channels that the last one opened.
const HAND_OVER: &[&str] = &[
    "UPDATE reminders SET direct_channel = NULL WHERE EXISTS (SELECT 1 FROM application WHERE id <> ?1)",
    "DELETE FROM application WHERE id <> ?1",
    "INSERT OR IGNORE INTO application VALUES (?1)",
];

impl Store {
    pub async fn hand_to(&self, application: ApplicationId) -> Result<()> {
        self.write(async move |tx| tx.run_each(HAND_OVER, application).await).await
    }
}
