//! Running stored jobs. Each runs by itself, so one that is slow or fails holds up no other.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use jiff::SignedDuration;

use super::survive;
use crate::{
    engine::App,
    store::{DueJob, Result, Timing},
};

/// Enough jobs run at once to share commits, but too few to crowd out players.
const AT_ONCE: usize = 64;
/// A failed job waits 2 s, then 4, and so on up to about an hour.
const MOST_DOUBLINGS: u32 = 11;

impl App {
    /// Claims each job that is due and not running already, for the caller to run.
    pub async fn claim_due_jobs(self: &Arc<Self>) -> Result<Vec<BoxFuture<'static, ()>>> {
        let running = self.running_jobs.snapshot();
        let due = self.due_jobs(AT_ONCE + running.len()).await?;
        let ready = due.into_iter().filter(|it| !running.contains(&it.job) && self.is_ready(it));
        let start = |due: DueJob| -> BoxFuture<'static, ()> {
            let (app, guard) = (self.clone(), self.running_jobs.begin(due.job));
            Box::pin(async move {
                app.try_job(due).await;
                drop(guard);
            })
        };
        Ok(ready.take(AT_ONCE.saturating_sub(running.len())).map(start).collect())
    }

    pub async fn due_jobs(&self, most: usize) -> Result<Vec<DueJob>> {
        let kinds = Vec::from_iter(self.referee.catalog.jobs.keys().copied());
        self.read().await?.due_jobs(&kinds, self.now(), most).await
    }

    fn is_ready(&self, due: &DueJob) -> bool {
        due.job.kind.timing != Timing::WhenReachable
            || self.presence().confirm(due.realm, due.due_at)
    }

    pub async fn try_job(self: &Arc<Self>, DueJob { job, tries, .. }: DueJob) {
        let run = &self.referee.catalog.jobs[&job.kind];
        let Err(error) = survive(run(self.clone(), job.subject)).await else { return };
        // The subject is left out, since the log holds no player's id.
        tracing::error!("a job ({}) failed, and will be tried again: {error}", job.kind.name);
        let later = self.now() + SignedDuration::from_secs(2 << tries.min(MOST_DOUBLINGS));
        // If this fails too, the job is simply still due.
        let _ = self.write(async move |_, tx| tx.retry(job, later).await).await;
    }
}
