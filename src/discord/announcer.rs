//! Sending what the outbox holds. Each is sent by itself, so one that hangs holds up no other.

use std::{num::NonZeroU64, sync::Arc};

use serenity::model::id::ChannelId;
use tokio_util::task::TaskTracker;

use super::{
    Rest,
    message::{Message, Posted},
    rest::{Call, ErrorCode, Route},
};
use crate::{
    app::{Announcement, App, Delivery},
    rules::ids::MessageId,
    store,
    view::{self, Audience, Output},
};

pub(super) async fn send_due(
    app: &Arc<App>,
    rest: &Arc<Rest>,
    tasks: &TaskTracker,
) -> store::Result<()> {
    for announcement in app.announcements().await? {
        let (app, rest) = (app.clone(), rest.clone());
        tasks.spawn(async move {
            let delivery = send(&rest, &announcement).await;
            if let Err(error) = app.delivered(&announcement, delivery).await {
                tracing::warn!("could not note how an announcement went: {error}");
            }
        });
    }
    Ok(())
}

async fn send(rest: &Rest, announcement: &Announcement) -> Delivery {
    let Output::Screen(screen) =
        view::render(&announcement.answer, Audience::room(announcement.language))
    else {
        return Delivery::Refused;
    };
    let (channel_id, message) =
        (ChannelId::new(announcement.channel.0.max(1)), Message::of(&screen));
    let call = match announcement.edits.and_then(|id| NonZeroU64::new(id.0)) {
        Some(id) => Call::patch(Route::Message(channel_id, id.into()), &message),
        None => Call::post(Route::Messages(channel_id), &message.once(announcement.nonce())),
    };
    match rest.send(&call).await {
        Ok(Posted { id }) => {
            Delivery::Sent(announcement.edits.is_none().then_some(MessageId(id.get())))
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
