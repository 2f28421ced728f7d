//! Settling what fell due between a backup and its restore, which people have seen once already.

use std::sync::Arc;

use futures_util::{StreamExt, stream};

use super::presence::{Contact, Shard};
use crate::{
    community::tournament::Stage,
    engine::{App, referee::Referee},
    store::{Result, Tx},
};

const JOBS_AT_ONCE: usize = 32;

impl App {
    /// The app's clock must stand still at the time of the restore. If this is cut short, it can be
    /// run again.
    pub async fn catch_up_quietly(self: &Arc<Self>) -> Result<()> {
        self.hear(Shard::ONLY, Contact::Regained);
        self.write_with(self.clone(), |tx, app| {
            Box::pin(app.referee.drop_overtaken_tournaments(tx))
        })
        .await?;
        self.tick().await?;
        let due = self.due_jobs(u32::MAX as usize).await?;
        stream::iter(due).for_each_concurrent(JOBS_AT_ONCE, |job| self.try_job(job)).await;
        self.write_with((), |tx, ()| Box::pin(tx.finish_quiet_restore())).await
    }
}

impl Referee {
    /// Drops the tournaments that were played after the copy was made, since playing them again
    /// would crown a second winner.
    async fn drop_overtaken_tournaments(&self, tx: &mut Tx) -> Result<()> {
        for id in tx.overtaken_tournaments(self.now()).await? {
            if let Some(tournament) = tx.tournament(id).await? {
                self.abandon_tournament(tx, tournament, Stage::Missed, self.now()).await?;
            }
        }
        Ok(())
    }
}
