//! Changing a server's settings.

use super::context::Context;
use crate::{
    community::{
        log::{LogEntry, LogKind},
        settings::Settings,
    },
    store::{Result, Tx},
};

impl Context<'_> {
    /// Stores and logs whatever differs. Every feature hears of a new time zone.
    pub async fn change_settings(self, tx: &mut Tx, new: &Settings) -> Result<()> {
        let (old, realm, catalog) = (self.settings, self.realm(), self.referee.catalog);
        if new == old {
            return Ok(());
        }
        if new.zone != old.zone {
            tx.hasten_bulk_jobs(realm, self.now).await?;
            for feature in catalog.features {
                feature.zone_changed(tx, realm, [&old.zone, &new.zone], self.now).await?;
            }
        }
        tx.save_settings(realm, new).await?;
        let mut changes = new.changes_from(old);
        for setting in catalog.settings.iter().filter(|it| it.text(new) != it.text(old)) {
            changes.push(format!("{}:{}", setting.option().name, setting.text(new)));
        }
        self.log(tx, LogEntry { detail: changes.join(", "), ..LogKind::Settings.into() }).await
    }
}
