//! Sending what the outbox holds. Each is sent by itself, so one that hangs holds up no other.

use std::sync::Arc;

use serenity::model::id::ChannelId;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    Rest,
    message::{Message, Posted},
    rest::{Call, ErrorCode, Route},
};
use crate::{
    app::{Announcement, App, Delivery, Effect, Timers},
    metrics::Metrics,
    rules::ids::MessageId,
    view::{self, Audience, Output},
};

pub(super) struct Announcer {
    pub app: Arc<App>,
    pub rest: Arc<Rest>,
    pub metrics: Arc<Metrics>,
    pub tasks: TaskTracker,
}

impl Announcer {
    /// Drives the app's timers until `closing`.
    pub async fn run(self, closing: CancellationToken) {
        let mut timers = Timers::new(self.app.clone());
        while closing.run_until_cancelled(timers.due()).await.is_some() {
            for announcement in timers.round().await {
                let (app, rest) = (self.app.clone(), self.rest.clone());
                self.tasks.spawn(async move {
                    let delivery = send(&rest, &announcement).await;
                    if let Err(error) = app.delivered(&announcement, delivery).await {
                        tracing::warn!("could not note how an announcement went: {error}");
                    }
                });
            }
            self.metrics.note_database(timers.is_healthy());
        }
    }
}

async fn send(rest: &Rest, announcement: &Announcement) -> Delivery {
    let Output::Screen(screen) =
        view::render(&announcement.answer, Audience::room(announcement.language))
    else {
        return Delivery::Refused;
    };
    let (channel_id, message) =
        (ChannelId::new(announcement.channel.0.max(1)), Message::of(&screen));
    let call = match announcement.effect {
        Effect::Edit(id) => Call::patch(Route::Message(channel_id, id.0.max(1).into()), &message),
        Effect::Post => {
            Call::post(Route::Messages(channel_id), &message.once(announcement.nonce()))
        }
    };
    match rest.send(&call).await {
        Ok(Posted { id }) => {
            Delivery::Sent((announcement.effect == Effect::Post).then_some(MessageId(id.get())))
        }
        Err(error) if error.is(ErrorCode::UNKNOWN_MESSAGE) => Delivery::Vanished,
        Err(error) => {
            tracing::info!("could not post in channel {channel_id}: {error}");
            match error.retry_after() {
                Some(wait) => Delivery::Wait(wait),
                None if error.is_final() => Delivery::Refused,
                None => Delivery::Failed,
            }
        }
    }
}
