//! Finding out who has left a server. Discord says so only with a privileged intent, so the people
//! on a leaderboard are looked up one by one, in the background.

use std::{collections::HashMap, sync::Arc, time::Duration};

use serde::de::IgnoredAny;
use tokio::{
    sync::mpsc,
    time::{Instant, sleep},
};

use super::{
    Rest,
    rest::{Call, ErrorCode, Route},
};
use crate::{
    engine::App,
    rules::ids::{PlayerId, ServerId},
};

/// Once the queue is this long, look-ups are skipped until their leaderboard is shown again.
const QUEUE: usize = 500;
/// This pause keeps look-ups and announcements together under Discord's 50 requests a second.
const BETWEEN_LOOK_UPS: Duration = Duration::from_millis(100);
const TRUSTED_FOR: Duration = Duration::from_secs(60);
/// A limit that lasts longer than this is not waited out.
const LONGEST_WAIT: Duration = Duration::from_secs(60);

type Queue = mpsc::Sender<(ServerId, PlayerId)>;

pub(super) struct Leavers(Queue);

impl Leavers {
    pub fn spawn(app: Arc<App>, rest: Arc<Rest>) -> Self {
        let (queue, shown) = mpsc::channel(QUEUE);
        tokio::spawn(look_up(app, rest, shown, queue.clone()));
        Self(queue)
    }

    pub fn look_for(&self, server: ServerId, players: Vec<PlayerId>) {
        for player in players {
            let _ = self.0.try_send((server, player));
        }
    }
}

async fn look_up(
    app: Arc<App>,
    rest: Arc<Rest>,
    mut shown: mpsc::Receiver<(ServerId, PlayerId)>,
    queue: Queue,
) {
    let mut found: HashMap<_, Instant> = HashMap::new();
    while let Some((server, player)) = shown.recv().await {
        found.retain(|_, at| at.elapsed() < TRUSTED_FOR);
        if found.contains_key(&(server, player)) {
            continue;
        }
        match rest.send::<IgnoredAny>(&Call::get(Route::Member(server, player))).await {
            Err(error) if error.is(ErrorCode::UNKNOWN_MEMBER) => {
                if let Err(error) = app.member_left(server, player).await {
                    tracing::warn!("could not note that a member left: {error}");
                }
            }
            Ok(_) => drop(found.insert((server, player), Instant::now())),
            // A failure says nothing about the member. A rate limit covers one server, so look-ups
            // in the others go on.
            Err(error) => {
                if let Some(wait) = error.retry_after().filter(|&wait| wait <= LONGEST_WAIT) {
                    let queue = queue.clone();
                    tokio::spawn(async move {
                        sleep(wait).await;
                        let _ = queue.try_send((server, player));
                    });
                }
            }
        }
        sleep(BETWEEN_LOOK_UPS).await;
    }
}
