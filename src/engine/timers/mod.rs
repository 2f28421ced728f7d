//! What the bot does with no caller, in one loop that every front end drives.

mod catch_up;
mod in_progress;

mod clearing;
mod jobs;
mod outbox;
mod presence;
mod tick;

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
pub use in_progress::InProgress;
pub use outbox::{Announcement, BOARD, CALLS_EACH_TICK, LEFTOVER, LEFTOVER_REPLY};
pub use presence::{Contact, PastOutage, Presence, Shard};
use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

use super::App;
use crate::{store, store::StoreError};

pub const TICK_EVERY: Duration = Duration::from_secs(1);
/// The first clear-out also waits this long. By then every shard has said which servers the bot is
/// back in.
const CLEAR_OUT_EVERY: Duration = Duration::from_secs(600);

pub struct Timers {
    app: Arc<App>,
    clock: Interval,
    next_clear_out: Instant,
    is_healthy: bool,
}

impl Timers {
    pub fn new(app: Arc<App>) -> Self {
        let mut clock = interval_at(Instant::now() + TICK_EVERY, TICK_EVERY);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        Self { app, clock, next_clear_out: Instant::now() + CLEAR_OUT_EVERY, is_healthy: true }
    }

    /// Resolves when the next tick is due. Safe to cancel.
    pub async fn due(&mut self) {
        self.clock.tick().await;
    }

    /// Ends what is overdue, sets due jobs going, and gives what there is to announce. A lasting
    /// failure is logged once, and not on every tick.
    pub async fn tick(&mut self) -> Vec<Announcement> {
        let spawn = async |jobs: Vec<_>| jobs.into_iter().for_each(|job| drop(tokio::spawn(job)));
        let (announcements, outcome) = self.app.keep_time(spawn).await;
        self.clear_out_if_due();
        match (std::mem::replace(&mut self.is_healthy, outcome.is_ok()), outcome) {
            (true, Err(error)) => {
                tracing::error!("keeping time failed, and goes on trying: {error}")
            }
            (false, Ok(())) => tracing::info!("keeping time works again"),
            _ => {}
        }
        announcements
    }

    /// Says whether the last tick could use the database.
    pub fn is_healthy(&self) -> bool {
        self.is_healthy
    }

    fn clear_out_if_due(&mut self) {
        if Instant::now() < self.next_clear_out {
            return;
        }
        self.next_clear_out = Instant::now() + CLEAR_OUT_EVERY;
        let app = self.app.clone();
        tokio::spawn(async move {
            if let Err(error) = app.clear_out().await {
                tracing::error!("clearing out failed, and will be tried again: {error}");
            }
        });
    }
}

impl App {
    /// Takes each step of a tick, even if an earlier one fails. `run` is given the jobs that are due.
    pub async fn keep_time<F: Future>(
        self: &Arc<Self>,
        run: impl FnOnce(Vec<BoxFuture<'static, ()>>) -> F,
    ) -> (Vec<Announcement>, store::Result<()>) {
        let ticked = survive(self.tick()).await;
        // Jobs come after the deadlines, so that a race that ended in time counts for its contest.
        let started = survive(async {
            run(self.claim_due_jobs().await?).await;
            Ok(())
        });
        let started = started.await;
        match survive(self.announcements()).await {
            Ok(announcements) => (announcements, ticked.and(started)),
            Err(error) => (vec![], Err(error)),
        }
    }
}

/// A panic ends one step, and not the loop.
async fn survive<T>(step: impl Future<Output = store::Result<T>>) -> store::Result<T> {
    AssertUnwindSafe(step).catch_unwind().await.unwrap_or(Err(StoreError::Interrupted))
}
