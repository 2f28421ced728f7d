//! Settling what fell due between a backup and its restore, which people have seen once already.

use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::presence::{Contact, Shard};
use crate::{engine::App, store::Result};

const JOBS_AT_ONCE: usize = 32;

impl App {
    /// The app's clock must stand still at the time of the restore. If this is cut short, it can be
    /// run again.
    pub async fn catch_up_quietly(self: &Arc<Self>) -> Result<()> {
        self.hear(Shard::ONLY, Contact::Regained);
        for feature in self.referee.catalog.features {
            self.write(async move |referee, tx| feature.restored(referee, tx).await).await?;
        }
        self.tick().await?;
        let due = self.due_jobs(u32::MAX as usize).await?;
        stream::iter(due).for_each_concurrent(JOBS_AT_ONCE, |job| self.try_job(job)).await;
        self.write(async |_, tx| tx.finish_quiet_restore().await).await
    }
}
