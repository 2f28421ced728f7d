//! Driving the app's timers. Each announcement goes by itself, so one that hangs holds up no other.

use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep_until};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::courier::Courier;
use crate::{
    app::{App, Boards, Timers},
    metrics::{Metrics, Part},
};

/// Spreads a round's calls over its second. In bursts, two rounds could fall within one of Discord's.
const BETWEEN_CALLS: Duration = Duration::from_millis(27);

pub(super) struct Announcer {
    pub app: Arc<App>,
    pub boards: Arc<Boards<Courier>>,
    pub metrics: Arc<Metrics>,
    pub tasks: TaskTracker,
}

impl Announcer {
    pub async fn run(self, closing: CancellationToken) {
        let (mut timers, mut next_call) = (Timers::new(self.app), Instant::now());
        while closing.run_until_cancelled(timers.due()).await.is_some() {
            for announcement in timers.round().await {
                let (boards, turn) = (self.boards.clone(), next_call.max(Instant::now()));
                next_call = turn + BETWEEN_CALLS * announcement.errand.calls() as u32;
                self.tasks.spawn(async move {
                    sleep_until(turn).await;
                    boards.announce(announcement).await;
                });
            }
            self.metrics.set_up(Part::Database, timers.is_healthy());
        }
    }
}
