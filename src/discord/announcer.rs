//! Driving the app's timers. Each announcement goes by itself, so one that hangs holds up no other.

use std::sync::Arc;

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::courier::Courier;
use crate::{
    app::{App, Boards, Timers},
    metrics::Metrics,
};

pub(super) struct Announcer {
    pub app: Arc<App>,
    pub boards: Arc<Boards<Courier>>,
    pub metrics: Arc<Metrics>,
    pub tasks: TaskTracker,
}

impl Announcer {
    pub async fn run(self, closing: CancellationToken) {
        let mut timers = Timers::new(self.app);
        while closing.run_until_cancelled(timers.due()).await.is_some() {
            for announcement in timers.round().await {
                let boards = self.boards.clone();
                self.tasks.spawn(async move { boards.announce(announcement).await });
            }
            self.metrics.note_database(timers.is_healthy());
        }
    }
}
