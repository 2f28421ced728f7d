//! Direct messages to whoever owns the application.

use serde::de::IgnoredAny;
use serde_json::json;

use super::{
    DiscordError, Identity, Patience, Rest,
    interaction::Channel,
    rest::{Call, Route},
};
use crate::rules::ids::ChannelId;

const MOST_CHARS: usize = 2000;

pub async fn tell_owner(rest: &Rest, identity: &Identity, text: &str) -> Result<(), DiscordError> {
    let task = "send the application's owner a direct message";
    let unknown = || DiscordError::Failed { task, cause: "Discord names no owner".into() };
    let open = json!({"recipient_id": identity.owner.ok_or_else(unknown)?});
    let inbox: Channel =
        rest.insist(task, &Call::post(Route::DirectChannels, &open), Patience::Brief).await?;
    let content = String::from_iter(text.chars().take(MOST_CHARS));
    let message = json!({"content": content, "allowed_mentions": {"parse": []}});
    let post = Call::post(Route::Messages(ChannelId(inbox.id.get())), &message).unrepeatable();
    rest.insist::<IgnoredAny>(task, &post, Patience::Brief).await.map(drop)
}
