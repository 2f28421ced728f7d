//! Posting, editing and deleting the bot's messages.

use std::{sync::Arc, time::Duration};

use jiff::{SignedDuration, Timestamp};
use serde::de::IgnoredAny;
use serenity::model::id::ApplicationId;
use tokio::time::Instant;

use super::{
    Rest,
    exchange::Sent,
    message::{Message, Posted},
    rest::{Call, Route},
};
use crate::{
    app::{Answer, Delivery, Messenger, Target},
    community::language::Language,
    rules::ids::{ChannelId, MessageId},
    view::{self, Audience, Output},
};

/// A token lives 15 minutes, and Discord holds calls with a dead one against the bot's address.
const TOKEN_LIFE: SignedDuration = SignedDuration::from_secs(14 * 60 + 30);
/// How long an edit or a deletion is tried. A post is tried again by the outbox.
const PATIENCE: Duration = Duration::from_secs(10);

pub(super) struct Courier {
    pub rest: Arc<Rest>,
    pub application: ApplicationId,
}

/// A reply that can still be reached through its interaction.
#[derive(Clone)]
pub(super) struct ReplyToken {
    pub token: Arc<str>,
    pub sent: Sent,
    pub issued: Timestamp,
    pub audience: Audience,
}

impl Courier {
    fn route<'a>(&self, target: &Target<'a, ReplyToken>) -> Option<Route<'a>> {
        match *target {
            Target::Reply(reply) => {
                let is_alive = Timestamp::now().duration_since(reply.issued) < TOKEN_LIFE;
                is_alive.then(|| reply.sent.route(self.application, &reply.token))
            }
            Target::Channel(channel, message) => {
                Some(Route::Message(channel.0.max(1).into(), message.0.max(1).into()))
            }
        }
    }

    async fn change(&self, call: Call<'_>) -> Delivery {
        match self.rest.send_until::<IgnoredAny>(&call, Instant::now() + PATIENCE).await {
            Ok(_) => Delivery::Sent(None),
            Err(error) => {
                tracing::debug!("a message stays as it was: {error}");
                error.delivery()
            }
        }
    }
}

impl Messenger for Courier {
    type Token = ReplyToken;

    async fn post(
        &self,
        channel: ChannelId,
        answer: &Answer,
        language: Language,
        nonce: String,
    ) -> Delivery {
        let Output::Screen(screen) = view::render(answer, Audience::room(language)) else {
            return Delivery::Refused;
        };
        let call =
            Call::post(Route::Messages(channel.0.max(1).into()), &Message::of(&screen).once(nonce));
        match self.rest.send(&call).await {
            Ok(Posted { id }) => Delivery::Sent(Some(MessageId(id.get()))),
            Err(error) => {
                tracing::info!("could not post in channel {channel}: {error}");
                error.delivery()
            }
        }
    }

    async fn edit(&self, target: Target<'_, ReplyToken>, answer: &Answer) -> Delivery {
        let audience = match target {
            Target::Reply(reply) => reply.audience,
            // Only public boards are reached this way, and they carry their own language.
            Target::Channel(..) => Audience::room(Language::default()),
        };
        let (Some(route), Output::Screen(screen)) =
            (self.route(&target), view::render(answer, audience))
        else {
            return Delivery::Refused;
        };
        let call = Call::patch(route, &Message::of(&screen));
        self.change(call).await
    }

    async fn delete(&self, target: Target<'_, ReplyToken>) -> Delivery {
        let Some(route) = self.route(&target) else { return Delivery::Refused };
        self.change(Call::delete(route)).await
    }
}
