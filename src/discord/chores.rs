//! What the bot does unasked, each on a timer of its own so that none holds up another.

use std::{fmt::Display, sync::Arc, time::Duration};

use jiff::{SignedDuration, Timestamp};
use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{Rest, announcer, gateway::Shards};
use crate::{
    app::{App, Presence},
    metrics::Metrics,
    store,
};

const SECOND: Duration = Duration::from_secs(1);
/// A longer gap between ticks means that the machine was asleep or paused.
const LONGEST_GAP: SignedDuration = SignedDuration::from_secs(5);
/// Also the wait before the first, by when every shard has said which servers the bot is back in.
const CLEAR_OUT_EVERY: Duration = Duration::from_secs(600);

#[derive(Clone)]
pub(super) struct Chores {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    pub metrics: Arc<Metrics>,
    pub shards: Shards,
    pub closing: CancellationToken,
}

impl Chores {
    pub fn spawn(self, tasks: &TaskTracker) {
        let mut last_tick = Timestamp::now();
        tasks.spawn(self.clone().repeat("keeping time", SECOND, move |it| {
            let now = Timestamp::now();
            let gap = now.duration_since(last_tick);
            last_tick = now;
            it.keep_time(gap)
        }));
        tasks.spawn(self.clone().repeat("announcing", SECOND, |it| async move {
            announcer::send_due(&it.app, &it.rest).await
        }));
        tasks.spawn(self.clone().repeat("taking the bot's turns", SECOND, |it| async move {
            it.app.catch_up_on_turns().await
        }));
        // Not waited for at shutdown: it can be long, and carries on after a restart.
        tokio::spawn(self.repeat("clearing out", CLEAR_OUT_EVERY, |it| async move {
            it.rest.drop_idle_buckets().await;
            it.app.clear_out().await
        }));
    }

    async fn keep_time(self, since_last_tick: SignedDuration) -> store::Result<()> {
        let slept = since_last_tick > LONGEST_GAP;
        let presence = if slept { Presence::Away } else { self.shards.presence().await };
        let ticked = self.app.tick(presence).await;
        self.metrics.note_tick(presence, &ticked);
        ticked
    }

    /// A lasting failure is logged once, and not on every round.
    async fn repeat<F, E>(self, name: &str, every: Duration, mut chore: impl FnMut(Self) -> F)
    where
        F: Future<Output = Result<(), E>> + Send + 'static,
        E: Display,
    {
        let (mut clock, mut was_failing) = (interval_at(Instant::now() + every, every), false);
        clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
        while self.closing.run_until_cancelled(clock.tick()).await.is_some() {
            let round = chore(self.clone());
            // A task of its own, so that a panic ends one round and not the chore.
            let failure =
                match tokio::spawn(async { round.await.map_err(|it| it.to_string()) }).await {
                    Ok(done) => done.err(),
                    Err(panic) => Some(panic.to_string()),
                };
            match &failure {
                Some(cause) if !was_failing => {
                    tracing::error!("{name} failed, and goes on trying: {cause}")
                }
                None if was_failing => tracing::info!("{name} works again"),
                _ => {}
            }
            was_failing = failure.is_some();
        }
    }
}
