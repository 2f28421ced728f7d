//! Posting, editing and deleting the bot's messages, and moving roles.

use std::{sync::Arc, time::Duration};

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;
use serenity::model::id::ApplicationId;
use tokio::time::Instant;

use crate::{
    community::language::Language,
    discord::{
        Rest,
        exchange::Sent,
        interaction::{Channel, Member},
        message::{Message, Posted},
        rest::{Call, CallError, ErrorCode, Route},
    },
    engine::{
        Answer, NewRole, messages,
        messages::{Delivery, Messenger, Post, Recipient, Target},
        screens::{Audience, Output},
    },
    rules::ids::{ChannelId, MessageId, PlayerId, RoleId, made_at},
    store::Holder,
};

/// A token lives 15 minutes, and Discord counts calls with an expired token against the bot's
/// address.
const TOKEN_LIFE: SignedDuration = SignedDuration::from_secs(14 * 60 + 30);
/// An edit or a deletion is tried for this long. A post is tried again by the outbox.
const PATIENCE: Duration = Duration::from_secs(10);

/// The bot's clock may be ahead of Discord's by this much.
const CLOCK_SLACK: SignedDuration = SignedDuration::from_mins(1);

#[derive(Deserialize)]
struct NamedRole {
    id: serenity::model::id::RoleId,
    name: String,
}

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
                let is_alive = self.rest.clock.now().duration_since(reply.issued) < TOKEN_LIFE;
                is_alive.then(|| reply.sent.route(self.application, &reply.token))
            }
            Target::Channel(channel, message) => Some(Route::Message(channel, message)),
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

    async fn open_direct_channel(&self, player: PlayerId) -> Result<ChannelId, Delivery> {
        let call = Call::post(Route::DirectChannels, &json!({"recipient_id": player.to_string()}));
        let opened: Channel = self.rest.send(&call).await.map_err(direct_failure)?;
        Ok(ChannelId(opened.id.get()))
    }

    async fn post(&self, channel: ChannelId, post: &Post, nonce: String) -> Delivery {
        let Output::Screen(screen) = post.answer.render(Audience::room(post.language)) else {
            return Delivery::Refused;
        };
        let call = Call::post(Route::Messages(channel), &Message::of(&screen).once(nonce));
        match (self.rest.send(&call.with_file(screen.file.as_ref())).await, post.to) {
            (Ok(Posted { id }), _) => Delivery::Sent(Some(MessageId(id.get()))),
            (Err(error), Recipient::Channel(_) | Recipient::BesideBoard(..)) => {
                tracing::info!("could not post in channel {channel}: {error}");
                error.delivery()
            }
            (Err(error), Recipient::Person(..)) => direct_failure(error),
        }
    }

    async fn post_after(
        &self,
        reply: &ReplyToken,
        answer: &Answer,
    ) -> Option<messages::Message<ReplyToken>> {
        self.route(&Target::Reply(reply))?;
        let Output::Screen(screen) = answer.render(reply.audience) else { return None };
        let call =
            Call::post(Route::FollowUps(self.application, &reply.token), &Message::of(&screen));
        let sent = self.rest.send(&call.unrepeatable()).await;
        let Posted { id } = sent
            .inspect_err(|error| tracing::info!("could not follow a reply up: {error}"))
            .ok()?;
        let token = Some(ReplyToken { sent: Sent::FollowUp(id), ..reply.clone() });
        Some(messages::Message { id: MessageId(id.get()), token })
    }

    async fn has_role(
        &self,
        Holder { server, role, player, .. }: Holder,
    ) -> Result<bool, Delivery> {
        let call = Call::get(Route::Member(server, player));
        let member: Member = self.rest.send(&call).await.map_err(|error| error.delivery())?;
        Ok(member.roles.iter().flatten().any(|held| held.get() == role.0))
    }

    async fn set_role(&self, Holder { server, role, player, is_wanted, .. }: Holder) -> Delivery {
        let route = Route::MemberRole(server, player, role);
        let call = if is_wanted { Call::put_nothing(route) } else { Call::delete(route) };
        match self.rest.send::<IgnoredAny>(&call).await {
            Ok(_) => Delivery::Sent(None),
            Err(error) => {
                tracing::info!("could not move role {role} in server {server}: {error}");
                error.delivery()
            }
        }
    }

    /// Discord takes no nonce for a role, so what an earlier try made is looked for first.
    async fn make_role(
        &self,
        NewRole { server, name, asked_at }: &NewRole,
    ) -> Result<RoleId, Delivery> {
        let (route, failure) = (Route::Roles(*server), |error: CallError| error.delivery());
        let roles: Vec<NamedRole> = self.rest.send(&Call::get(route)).await.map_err(failure)?;
        let is_ours =
            |it: &NamedRole| it.name == *name && made_at(it.id.get()) >= *asked_at - CLOCK_SLACK;
        let role = match roles.into_iter().find(is_ours) {
            Some(made) => made,
            None => {
                let call = Call::post(route, &json!({"name": name, "permissions": "0"}));
                self.rest.send(&call.unrepeatable()).await.map_err(failure)?
            }
        };
        Ok(RoleId(role.id.get()))
    }

    async fn edit(&self, target: Target<'_, ReplyToken>, answer: &Answer) -> Delivery {
        let audience = match target {
            Target::Reply(reply) => reply.audience,
            // Only public boards are reached this way, and they carry their own language.
            Target::Channel(..) => Audience::room(Language::default()),
        };
        let (Some(route), Output::Screen(screen)) = (self.route(&target), answer.render(audience))
        else {
            return Delivery::Refused;
        };
        self.change(Call::patch(route, &Message::of(&screen)).with_file(screen.file.as_ref())).await
    }

    async fn delete(&self, target: Target<'_, ReplyToken>) -> Delivery {
        let Some(route) = self.route(&target) else { return Delivery::Refused };
        self.change(Call::delete(route)).await
    }
}

/// Only a closed inbox counts as a refusal, since a refusal turns the player's reminders off.
fn direct_failure(error: CallError) -> Delivery {
    tracing::info!("could not send a direct message: {error}");
    match error.delivery() {
        _ if ErrorCode::CLOSED_INBOX.into_iter().any(|code| error.is(code)) => Delivery::Refused,
        _ if error.is(ErrorCode::OPENING_TOO_FAST) => Delivery::Failed,
        Delivery::Refused => Delivery::Vanished,
        other => other,
    }
}
