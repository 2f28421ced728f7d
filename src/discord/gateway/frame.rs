//! What a frame from the gateway means to the bot. Events that it has no use for are not parsed.

use std::collections::HashSet;

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::model::{
    id,
    id::{GuildId, UserId},
};
use twilight_model::gateway::{OpCode, event::GatewayEventDeserializer};

use crate::{
    discord::{
        interaction::{Arrival, Interaction},
        invitation::Inviter,
        membership::ServerChange,
    },
    rules::ids::{ChannelId, ServerId},
};

/// An older invitation gets no welcome, so a bot that has lost its database greets nobody again.
const STILL_NEW: SignedDuration = SignedDuration::from_hours(1);

pub(super) enum Frame {
    Interaction(Arrival),
    /// The session is ready, and the frame lists the shard's servers.
    Ready(HashSet<ServerId>),
    Resumed,
    Membership(ServerChange),
    HeartbeatAnswer,
    Reconnect,
    InvalidSession,
    Other,
}

#[derive(Deserialize)]
struct Envelope<T> {
    d: T,
}

#[derive(Deserialize)]
struct Ready {
    guilds: Vec<Guild>,
}

#[derive(Deserialize)]
struct Guild {
    id: GuildId,
    unavailable: Option<bool>,
    channels: Option<Vec<Channel>>,
    threads: Option<Vec<Channel>>,
    joined_at: Option<String>,
}

#[derive(Deserialize)]
struct Channel {
    id: id::ChannelId,
    guild_id: Option<GuildId>,
}

impl Channel {
    fn deletion(self) -> Option<ServerChange> {
        Some(ServerChange::ChannelDeleted(ServerId(self.guild_id?.get()), ChannelId(self.id.get())))
    }
}

impl Guild {
    /// The rest of a server is read only if it has just invited the bot.
    fn arrival(&self, json: &str, bot: UserId, now: Timestamp) -> ServerChange {
        let joined = self.joined_at.as_deref().and_then(|it| it.parse::<Timestamp>().ok());
        let invitation = joined
            .filter(|&at| now.duration_since(at) < STILL_NEW)
            .and_then(|at| Some(data::<Inviter>("GUILD_CREATE", json)?.invitation(bot, at)));
        let channels = self.channels.iter().chain(&self.threads).flatten();
        ServerChange::Joined(
            self.server(),
            channels.map(|it| ChannelId(it.id.get())).collect(),
            invitation,
        )
    }

    fn server(&self) -> ServerId {
        ServerId(self.id.get())
    }
}

impl Frame {
    pub fn read(json: &str, bot: UserId, now: Timestamp) -> Self {
        let Some(head) = GatewayEventDeserializer::from_json(json) else { return Self::Other };
        let event = match (OpCode::from(head.op()), head.event_type()) {
            (Some(OpCode::Dispatch), Some(event)) => event,
            (Some(OpCode::HeartbeatAck), _) => return Self::HeartbeatAnswer,
            (Some(OpCode::Reconnect), _) => return Self::Reconnect,
            (Some(OpCode::InvalidSession), _) => return Self::InvalidSession,
            _ => return Self::Other,
        };
        let frame = match event {
            "INTERACTION_CREATE" => match data::<Interaction>(event, json) {
                Some(interaction) => Some(Arrival::Read(interaction.into())),
                None => parse(json).ok().map(Arrival::Unreadable),
            }
            .map(Self::Interaction),
            "READY" => data(event, json)
                .map(|ready: Ready| Self::Ready(ready.guilds.iter().map(Guild::server).collect())),
            "RESUMED" => Some(Self::Resumed),
            "GUILD_CREATE" => data(event, json)
                .map(|guild: Guild| Self::Membership(guild.arrival(json, bot, now))),
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                data(event, json).and_then(Channel::deletion).map(Self::Membership)
            }
            // An unavailable server is having an outage, and has not removed the bot.
            "GUILD_DELETE" => data(event, json)
                .filter(|guild: &Guild| guild.unavailable != Some(true))
                .map(|guild| Self::Membership(ServerChange::Removed(guild.server()))),
            _ => None,
        };
        frame.unwrap_or(Self::Other)
    }
}

fn parse<T: DeserializeOwned>(json: &str) -> serde_json::Result<T> {
    serde_json::from_str(json).map(|Envelope { d }| d)
}

fn data<T: DeserializeOwned>(event: &str, json: &str) -> Option<T> {
    let log = |error: &serde_json::Error| {
        tracing::error!("an event {event} could not be read: {}", cause(error, json));
    };
    parse(json).inspect_err(log).ok()
}

/// serde's own message quotes the value, which could be a token or a secret. This gives only what
/// was expected, and the last key before the place where reading stopped.
fn cause(error: &serde_json::Error, json: &str) -> String {
    let message = error.to_string();
    if message.starts_with("missing field") {
        return message;
    }
    let expected = message.rsplit_once(", expected ").map_or("valid JSON", |(_, it)| it);
    let before = json.get(..error.column()).unwrap_or_default();
    let key = before.rsplit_once("\":").and_then(|(before, _)| before.rsplit('"').next());
    let key = key.filter(|key| key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'));
    format!("`{}` should be {expected}", key.unwrap_or("a field"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_names_the_field_and_never_its_value() {
        let why = |json| cause(&parse::<Guild>(json).err().unwrap(), json);
        let cause = why(r#"{"d":{"id":"1","unavailable":"7391, expected"}}"#);
        assert!(cause.starts_with("`unavailable` should be a boolean"), "{cause}");
        assert!(why(r#"{"d":{}}"#).starts_with("missing field `id`"));
    }
}
