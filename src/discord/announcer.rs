//! Sending what the outbox holds.

use futures_util::future::join_all;
use serenity::all as discord;

use super::{Rest, message, rest::Persistence};
use crate::{
    app::{Announcement, App, Delivery},
    rules::ids::MessageId,
    store,
    view::{self, Audience, Output},
};

const UNKNOWN_MESSAGE: isize = 10008;

pub(super) async fn send_due(app: &App, rest: &Rest) -> store::Result<()> {
    let due = app.announcements().await?;
    let sends = due.iter().map(|it| async move { app.delivered(it, send(rest, it).await).await });
    join_all(sends).await.into_iter().collect()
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
        Err(trouble) if trouble.code() == Some(UNKNOWN_MESSAGE) => Delivery::Vanished,
        Err(trouble) => {
            tracing::info!("could not post in channel {channel}: {trouble}");
            if trouble.is_final() { Delivery::Refused } else { Delivery::Failed }
        }
    }
}
