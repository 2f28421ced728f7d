//! The Discord application that the database belongs to.

use super::{Result, Store};
use crate::rules::ids::ApplicationId;

impl Store {
    /// Another application cannot write in the direct channels that the last one opened.
    pub async fn hand_to(&self, application: ApplicationId) -> Result<()> {
        let statements = &[
            "UPDATE reminders SET direct_channel = NULL WHERE EXISTS (SELECT 1 FROM application WHERE id <> ?1)",
            "DELETE FROM application WHERE id <> ?1",
            "INSERT OR IGNORE INTO application VALUES (?1)",
        ];
        self.write((statements, application), |tx, &(all, id)| Box::pin(tx.run_each(all, id))).await
    }
}
