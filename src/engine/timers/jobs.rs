//! Running stored jobs. Each runs by itself, so one that is slow or fails holds up no other.

use std::sync::Arc;

use futures_util::future::BoxFuture;
use jiff::SignedDuration;

use super::survive;
use crate::{
    engine::{
        App,
        daily::{morning, reminders},
        messages::ShownBy,
    },
    store::{DueJob, Job, Result},
};

/// Enough jobs run at once to share commits, but too few to crowd out players.
const AT_ONCE: usize = 64;
/// A failed job waits 2 s, then 4, and so on up to about an hour.
const MOST_DOUBLINGS: u32 = 11;

impl App {
    /// Claims each job that is due and not running already, for the caller to run.
    pub async fn claim_due_jobs(self: &Arc<Self>) -> Result<Vec<BoxFuture<'static, ()>>> {
        let running = self.running_jobs.snapshot();
        let due = self.store.read().await?.due_jobs(self.now(), AT_ONCE + running.len()).await?;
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

    fn is_ready(&self, due: &DueJob) -> bool {
        match due.job {
            Job::BotTurn(_)
            | Job::Erase(_)
            | Job::Forget(_)
            | Job::Morning(_)
            | Job::Remind(_)
            | Job::RoundChanged(_) => true,
            // These jobs wait for their shard: a game may yet count, and a round needs its players.
            Job::EndContest(_) | Job::Tournament(_) => {
                self.presence().confirm(due.realm, due.due_at)
            }
        }
    }

    pub async fn try_job(self: &Arc<Self>, DueJob { job, tries, .. }: DueJob) {
        let Err(error) = survive(self.run_job(job)).await else { return };
        tracing::error!("a job ({}) failed, and will be tried again: {error}", job.kind());
        let later = self.now() + SignedDuration::from_secs(2 << tries.min(MOST_DOUBLINGS));
        // If this fails too, the job is simply still due.
        let _ =
            self.write_with((job, later), |tx, &(job, later)| Box::pin(tx.retry(job, later))).await;
    }

    async fn run_job(self: &Arc<Self>, job: Job) -> Result<()> {
        match job {
            Job::BotTurn(game) => self.move_bot(game, ShownBy::Outbox).await.map(drop),
            Job::Morning(server) => {
                self.write_with((server, self.now()), |tx, &(server, now)| {
                    Box::pin(morning::run(tx, server, now))
                })
                .await
            }
            Job::Remind(id) => {
                self.write_with((id, self.now()), |tx, &(id, now)| {
                    Box::pin(reminders::run(tx, id, now))
                })
                .await
            }
            Job::Tournament(id) => {
                self.write_with((self.clone(), id), |tx, (app, id)| {
                    Box::pin(app.referee.advance_tournament(tx, *id))
                })
                .await
            }
            Job::RoundChanged(game) => self.follow_round(game).await,
            Job::Forget(player) => self.forget_everywhere(player).await.map(drop),
            Job::Erase(player) => self.finish_erasure(player).await,
            Job::EndContest(contest) => self.end_contest(contest, ShownBy::Outbox).await.map(drop),
        }
    }
}
