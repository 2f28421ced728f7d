//! What the bot does unasked, each on a timer of its own so that none holds up another.

use std::{fmt::Display, sync::Arc, time::Duration};

use tokio::time::{Instant, MissedTickBehavior, interval_at};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{Rest, announcer};
use crate::{app::App, metrics::Metrics};

const SECOND: Duration = Duration::from_secs(1);
/// Also the wait before the first, by when every shard has said which servers the bot is back in.
const CLEAR_OUT_EVERY: Duration = Duration::from_secs(600);

#[derive(Clone)]
pub(super) struct Chores {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    pub metrics: Arc<Metrics>,
    pub tasks: TaskTracker,
    pub closing: CancellationToken,
}

impl Chores {
    pub fn spawn(self) {
        let tasks = self.tasks.clone();
        tasks.spawn(self.clone().repeat("keeping time", SECOND, |it| async move {
            let ticked = it.app.tick().await;
            it.metrics.note_tick(&ticked);
            ticked
        }));
        tasks.spawn(self.clone().repeat("announcing", SECOND, |it| async move {
            announcer::send_due(&it.app, &it.rest, &it.tasks).await
        }));
        tasks.spawn(self.clone().repeat("taking the bot's turns", SECOND, |it| async move {
            it.app.catch_up_on_turns().await
        }));
        // Not waited for at shutdown: it can be long, and carries on after a restart.
        tokio::spawn(
            self.repeat(
                "clearing out",
                CLEAR_OUT_EVERY,
                |it| async move { it.app.clear_out().await },
            ),
        );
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
