//! Whom a token belongs to, and how its application is set up.

use serde::Deserialize;
use serenity::model::{
    Permissions,
    id::{ApplicationId, UserId},
};

use super::{
    DiscordError, Patience, Rest,
    rest::{Call, Route},
};

const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

#[derive(Clone, Debug)]
pub struct Identity {
    pub name: String,
    pub(super) user: UserId,
    pub(super) application: ApplicationId,
    has_endpoint_url: bool,
}

#[derive(Debug, thiserror::Error)]
#[error(
    "the app has an Interactions Endpoint URL, so Discord sends this bot no commands. Empty it \
     under General Information at https://discord.com/developers/applications"
)]
pub struct EndpointUrlSet;

#[derive(Deserialize)]
struct User {
    id: UserId,
    username: String,
}

#[derive(Deserialize)]
struct Application {
    id: ApplicationId,
    interactions_endpoint_url: Option<String>,
}

impl Identity {
    /// This is also the check of the token.
    pub async fn fetch(rest: &Rest, patience: Patience) -> Result<Self, DiscordError> {
        let task = "reach Discord";
        let user: User = rest.insist(task, &Call::get(Route::OwnUser), patience).await?;
        let application: Application =
            rest.insist(task, &Call::get(Route::OwnApplication), patience).await?;
        Ok(Self {
            name: user.username,
            user: user.id,
            application: application.id,
            has_endpoint_url: application
                .interactions_endpoint_url
                .is_some_and(|it| !it.is_empty()),
        })
    }

    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands\
             &permissions={}",
            self.application,
            PERMISSIONS.bits()
        )
    }

    pub fn check_delivery(&self) -> Result<(), EndpointUrlSet> {
        if self.has_endpoint_url { Err(EndpointUrlSet) } else { Ok(()) }
    }
}
