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
use crate::rules::ids::{self, ServerId};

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
    pub(super) owner: Option<UserId>,
    has_endpoint_url: bool,
    /// If set, people may add the app to their own accounts.
    pub allows_user_installs: bool,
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
    /// A team's application names a stand-in here, who takes no messages.
    owner: Option<User>,
    team: Option<Team>,
    interactions_endpoint_url: Option<String>,
    integration_types_config: Option<Installs>,
}

#[derive(Deserialize)]
struct Team {
    owner_user_id: UserId,
}

#[derive(Deserialize)]
struct Installs {
    #[serde(rename = "1")]
    user: Option<serde::de::IgnoredAny>,
}

impl Identity {
    /// Fetching the identity also checks the token.
    pub async fn fetch(rest: &Rest, patience: Patience) -> Result<Self, DiscordError> {
        let task = "reach Discord";
        let user: User = rest.insist(task, &Call::get(Route::OwnUser), patience).await?;
        let application: Application =
            rest.insist(task, &Call::get(Route::OwnApplication), patience).await?;
        Ok(Self {
            name: user.username,
            user: user.id,
            application: application.id,
            owner: application
                .team
                .map(|it| it.owner_user_id)
                .or(application.owner.map(|it| it.id)),
            allows_user_installs: application
                .integration_types_config
                .is_some_and(|it| it.user.is_some()),
            has_endpoint_url: application
                .interactions_endpoint_url
                .is_some_and(|it| !it.is_empty()),
        })
    }

    pub fn application(&self) -> ids::ApplicationId {
        ids::ApplicationId(self.application.get())
    }

    pub fn invite_link(&self) -> String {
        self.link_for(PERMISSIONS)
    }

    pub(super) fn link_with_roles(&self, server: ServerId) -> String {
        format!("{}&guild_id={server}", self.link_for(PERMISSIONS | Permissions::MANAGE_ROLES))
    }

    fn link_for(&self, permissions: Permissions) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands\
             &permissions={}",
            self.application,
            permissions.bits()
        )
    }

    /// Gives the link that adds the app to a person's account, or else says how to get one.
    pub fn user_install_link(&self) -> Result<String, &'static str> {
        if !self.allows_user_installs {
            return Err("to let people play in any chat, tick User Install under Installation at \
                        https://discord.com/developers/applications, and restart the bot");
        }
        Ok(format!(
            "https://discord.com/oauth2/authorize?client_id={}&integration_type=1&scope=applications.commands",
            self.application
        ))
    }

    pub fn check_delivery(&self) -> Result<(), EndpointUrlSet> {
        if self.has_endpoint_url { Err(EndpointUrlSet) } else { Ok(()) }
    }
}
