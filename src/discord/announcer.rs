//! Driving the app's timers. Each announcement goes by itself, so one that hangs holds up no other.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep_until};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::courier::Courier;
use crate::{
    engine::{
        App,
        messages::Messages,
        timers::{CALLS_EACH_TICK, TICK_EVERY, Timers},
    },
    metrics::{Dependency, Metrics},
};

/// This spreads a tick's calls over its second. In bursts, two ticks could fall within one of
/// Discord's seconds.
const BETWEEN_CALLS: Duration = TICK_EVERY.checked_div(CALLS_EACH_TICK as u32 + 2).unwrap();

pub(super) struct Announcer {
    pub app: Arc<App>,
    pub messages: Arc<Messages<Courier>>,
    pub metrics: Arc<Metrics>,
    pub tasks: TaskTracker,
}

impl Announcer {
    pub async fn run(self, closing: CancellationToken) {
        let (mut timers, mut next_call) = (Timers::new(self.app), Instant::now());
        while closing.run_until_cancelled(timers.due()).await.is_some() {
            for announcement in timers.tick().await {
                let (messages, turn) = (self.messages.clone(), next_call.max(Instant::now()));
                next_call = turn + BETWEEN_CALLS * announcement.calls() as u32;
                self.tasks.spawn(async move {
                    sleep_until(turn).await;
                    messages.announce(announcement).await;
                });
            }
            self.metrics.set_up(Dependency::Database, timers.is_healthy());
        }
    }
}
