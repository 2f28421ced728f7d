//! What the bot does unasked, once a second: keeping time, and sending what the outbox holds.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use serenity::all as discord;
use tokio::time::{MissedTickBehavior, interval};
use tokio_util::sync::CancellationToken;

use super::{Rest, gateway::Shards, message, rest::Persistence};
use crate::{
    app::{Announcement, App, Delivery},
    rules::ids::MessageId,
    view::{self, Audience, Output},
};

const EVERY: Duration = Duration::from_secs(1);

/// Repeats `chore` until the bot closes. A lasting failure is logged once, not every second.
pub(super) async fn repeat<F, E>(
    name: &str,
    every: Duration,
    closing: CancellationToken,
    mut chore: impl FnMut() -> F,
) where
    F: Future<Output = Result<(), E>>,
    E: std::fmt::Display,
{
    let (mut clock, mut was_failing) = (interval(every), false);
    clock.set_missed_tick_behavior(MissedTickBehavior::Delay);
    while closing.run_until_cancelled(clock.tick()).await.is_some() {
        let done = chore().await;
        match &done {
            Err(error) if !was_failing => {
                tracing::error!("{name} failed, and will go on trying: {error}")
            }
            Ok(()) if was_failing => tracing::info!("{name} works again"),
            _ => {}
        }
        was_failing = done.is_err();
    }
}

pub(super) async fn keep_time(app: Arc<App>, shards: Shards, closing: CancellationToken) {
    let tick = || async { app.tick(shards.presence().await).await };
    repeat("keeping time", EVERY, closing, tick).await;
}

pub(super) async fn take_turns(app: Arc<App>, closing: CancellationToken) {
    repeat("taking the bot's turns", EVERY, closing, || app.catch_up_on_turns()).await;
}

pub(super) async fn clear_out(app: Arc<App>, closing: CancellationToken) {
    const HOURLY: Duration = Duration::from_secs(3600);
    // Not at once: every shard must first have said which servers the bot is back in.
    closing.run_until_cancelled(tokio::time::sleep(HOURLY / 6)).await;
    repeat("deleting old data", HOURLY, closing, || app.clear_out()).await;
}

pub(super) async fn announce(app: Arc<App>, rest: Arc<Rest>, closing: CancellationToken) {
    let (app, rest) = (&app, &rest);
    let send_due = || async {
        let due = app.announcements().await?;
        let sends =
            due.iter().map(|it| async move { app.delivered(it, send(rest, it).await).await });
        join_all(sends).await.into_iter().collect::<Result<(), _>>()
    };
    repeat("announcing", EVERY, closing, send_due).await;
}

async fn send(rest: &Rest, announcement: &Announcement) -> Delivery {
    let Output::Screen(screen) =
        view::render(&announcement.answer, Audience::room(announcement.language))
    else {
        return Delivery::Refused;
    };
    let channel = discord::ChannelId::new(announcement.channel.0.max(1));
    let send = || async {
        match announcement.edits.and_then(|id| std::num::NonZeroU64::new(id.0)) {
            Some(id) => channel.edit_message(&rest.http, id, message::revised_post(&screen)).await,
            None => {
                channel.send_message(&rest.http, message::post(&screen, announcement.nonce())).await
            }
        }
    };
    match Persistence::ONCE.call(send).await {
        Ok(sent) if announcement.edits.is_none() => Delivery::Sent(Some(MessageId(sent.id.get()))),
        Ok(_) => Delivery::Sent(None),
        Err(trouble) => {
            tracing::info!("could not post in channel {channel}: {trouble}");
            if trouble.is_final() { Delivery::Refused } else { Delivery::Failed }
        }
    }
}
