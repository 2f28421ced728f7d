//! Trying out a channel for `cowbull doctor --channel`.

use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;
use serenity::model::{Permissions, id::GuildId};
use tokio::time::{Duration, Instant};

use super::{
    Identity, Rest, hierarchy,
    interaction::Channel,
    message::Posted,
    permissions::Overwrite,
    place::needed_to_post,
    rest::{Call, CallError, ErrorCode, Route},
};
use crate::rules::ids::{ChannelId, MessageId, ServerId};

const PATIENCE: Duration = Duration::from_secs(4);
/// The bot uses these permissions in a channel. Each has the name that Discord's settings show.
const USED: [(Permissions, &str); 5] = [
    (Permissions::VIEW_CHANNEL, "View Channel"),
    (Permissions::SEND_MESSAGES, "Send Messages"),
    (Permissions::SEND_MESSAGES_IN_THREADS, "Send Messages in Threads"),
    (Permissions::EMBED_LINKS, "Embed Links"),
    (Permissions::ATTACH_FILES, "Attach Files"),
];

#[derive(Debug, thiserror::Error)]
pub enum TrialError {
    #[error(
        "Discord knows no channel with that id. With Developer Mode on, right-click one and choose Copy Channel ID"
    )]
    Unknown,
    #[error("the bot lacks View Channel there, or is not in that server or private thread")]
    Hidden,
    #[error(
        "that is a forum, which takes no messages. Try a text channel, or one of the forum's posts"
    )]
    Forum,
    #[error("the bot lacks {}", .0.join(", "))]
    Lacks(Vec<&'static str>),
    #[error("could not {0}: {1}")]
    Failed(&'static str, String),
}

#[derive(Deserialize)]
struct ServerChannel {
    #[serde(flatten)]
    channel: Channel,
    guild_id: Option<GuildId>,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

/// Posts, edits and deletes a message. Gives the missing permissions that the trial did not need.
pub async fn try_channel(
    rest: &Rest,
    identity: &Identity,
    id: ChannelId,
) -> Result<Vec<&'static str>, TrialError> {
    let found = read_channel(rest, id).await?;
    if found.channel.is_forum() {
        return Err(TrialError::Forum);
    }
    let granted = permissions(rest, identity, &found).await?;
    let is_used =
        |it: Permissions| !(found.channel.is_thread() && it == Permissions::SEND_MESSAGES);
    let missing = USED.into_iter().filter(|&(it, _)| is_used(it) && !granted.contains(it));
    let missing = missing.map(|(_, name)| name).collect();
    if !granted.contains(needed_to_post(Some(&found.channel))) {
        return Err(TrialError::Lacks(missing));
    }

    let saying =
        |text| json!({"embeds": [{"description": text}], "allowed_mentions": {"parse": []}});
    let post =
        Call::post(Route::Messages(id), &saying("This is a trial message from cowbull doctor."));
    let posted: Posted = send(rest, "post a message", post.unrepeatable()).await?;
    let message = Route::Message(id, MessageId(posted.id.get()));
    let edit = Call::patch(message, &saying("The trial worked. This message will now be deleted."));
    let edited = send::<IgnoredAny>(rest, "edit the message", edit).await;
    let deleted = send::<IgnoredAny>(rest, "delete the message", Call::delete(message)).await;
    edited.and(deleted).map(|_| missing)
}

async fn read_channel(rest: &Rest, id: ChannelId) -> Result<ServerChannel, TrialError> {
    let found = rest.send_until(&Call::get(Route::Channel(id)), Instant::now() + PATIENCE).await;
    found.map_err(|error| match error {
        _ if error.is(ErrorCode::UNKNOWN_CHANNEL) => TrialError::Unknown,
        _ if error.is(ErrorCode::MISSING_ACCESS) => TrialError::Hidden,
        _ => failed("read the channel")(error),
    })
}

/// A thread has its parent's permissions.
async fn permissions(
    rest: &Rest,
    identity: &Identity,
    found: &ServerChannel,
) -> Result<Permissions, TrialError> {
    let Some(server) = found.guild_id.map(|id| ServerId(id.get())) else {
        return Ok(Permissions::all());
    };
    let own = hierarchy::own_member(rest, identity, server)
        .await
        .map_err(failed("read the server's roles"))?;
    let parent = match found.channel.parent_id.filter(|_| found.channel.is_thread()) {
        Some(parent) => Some(read_channel(rest, ChannelId(parent.get())).await?),
        None => None,
    };
    Ok(own.under(&parent.as_ref().unwrap_or(found).permission_overwrites))
}

async fn send<T: serde::de::DeserializeOwned>(
    rest: &Rest,
    task: &'static str,
    call: Call<'_>,
) -> Result<T, TrialError> {
    rest.send_until(&call, Instant::now() + PATIENCE).await.map_err(failed(task))
}

fn failed(task: &'static str) -> impl Fn(CallError) -> TrialError {
    move |error| TrialError::Failed(task, error.to_string())
}
