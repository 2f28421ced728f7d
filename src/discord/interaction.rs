//! The fields of an interaction that the bot uses. Whatever else Discord sends, or changes, cannot
//! cost an answer. Nothing here has `Debug`, since it holds tokens and secrets.

use std::collections::HashMap;

use jiff::Timestamp;
use serde::{Deserialize, de::IgnoredAny};
use serenity::model::{
    Permissions,
    application::{CommandOptionType, InteractionType},
    channel::{ChannelType, MessageFlags},
    id::{ChannelId, GuildId, InteractionId, MessageId, RoleId, UserId},
};

use crate::rules::ids;

pub(super) enum Arrival {
    Read(Box<Interaction>),
    /// Only enough of the interaction could be read to send an apology.
    Unreadable(Callback),
}

impl Arrival {
    pub fn id(&self) -> InteractionId {
        match self {
            Self::Read(interaction) => interaction.id,
            Self::Unreadable(callback) => callback.id,
        }
    }

    /// Gives the time of creation by Discord's clock.
    pub fn created_at(&self) -> Timestamp {
        ids::made_at(self.id().get())
    }
}

/// What is needed to answer an interaction.
#[derive(Deserialize)]
pub(super) struct Callback {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
}

#[derive(Deserialize)]
pub(super) struct Interaction {
    pub id: InteractionId,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: InteractionType,
    pub data: Data,
    pub guild_id: Option<GuildId>,
    pub channel_id: Option<ChannelId>,
    pub channel: Option<Channel>,
    /// Discord sends `member` in a server, and `user` elsewhere.
    pub member: Option<Member>,
    pub user: Option<User>,
    pub app_permissions: Option<Permissions>,
    pub locale: Option<String>,
    pub guild_locale: Option<String>,
    pub guild: Option<Guild>,
    pub context: Option<u8>,
    pub authorizing_integration_owners: Option<Owners>,
    pub message: Option<SourceMessage>,
}

#[derive(Deserialize)]
pub(super) struct Guild {
    pub features: Option<Vec<String>>,
}

/// Who has installed the app for this place.
#[derive(Deserialize)]
pub(super) struct Owners {
    #[serde(rename = "0")]
    pub server: Option<IgnoredAny>,
}

#[derive(Deserialize)]
pub(super) struct SourceMessage {
    pub id: MessageId,
    pub flags: Option<MessageFlags>,
}

/// The contents of a command, a button press or a form.
#[derive(Deserialize)]
pub(super) struct Data {
    pub name: Option<String>,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    /// A user command was picked on this member.
    pub target_id: Option<UserId>,
    pub custom_id: Option<String>,
    /// These values were picked from a menu.
    pub values: Option<Vec<String>>,
    pub component_type: Option<u8>,
    pub components: Option<Vec<Component>>,
}

#[derive(Deserialize)]
pub(super) struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: CommandOptionType,
    #[serde(default)]
    pub value: serde_json::Value,
    pub options: Option<Vec<CommandOption>>,
    pub focused: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct Resolved {
    pub users: Option<HashMap<UserId, User>>,
    pub members: Option<HashMap<UserId, Member>>,
    pub channels: Option<HashMap<ChannelId, Channel>>,
    pub roles: Option<HashMap<RoleId, Role>>,
}

#[derive(Deserialize)]
pub(super) struct Role {
    pub mentionable: Option<bool>,
}

/// A form's field, or the label around one.
#[derive(Deserialize)]
pub(super) struct Component {
    #[serde(rename = "type")]
    pub kind: Option<u8>,
    pub custom_id: Option<String>,
    pub value: Option<String>,
    pub values: Option<Vec<String>>,
    pub component: Option<Box<Component>>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub id: ChannelId,
    #[serde(rename = "type")]
    pub kind: Option<ChannelType>,
    pub parent_id: Option<ChannelId>,
    pub thread_metadata: Option<Thread>,
    /// A thread has this if the bot has been added to it.
    pub member: Option<IgnoredAny>,
    /// A channel that was picked as an option carries these permissions.
    pub app_permissions: Option<Permissions>,
    /// These are the permissions there of whoever picked it.
    pub permissions: Option<Permissions>,
}

#[derive(Deserialize)]
pub(super) struct Thread {
    pub locked: Option<bool>,
}

#[derive(Deserialize)]
pub(super) struct Member {
    pub user: Option<User>,
    pub nick: Option<String>,
    pub roles: Option<Vec<RoleId>>,
    pub permissions: Option<Permissions>,
}

impl Member {
    /// The roles are sorted, so that the same ones always give the same list.
    pub fn role_ids(&self) -> Vec<ids::RoleId> {
        let mut roles = Vec::from_iter(self.roles.iter().flatten().map(|id| ids::RoleId(id.get())));
        roles.sort_unstable();
        roles
    }
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: UserId,
    pub username: String,
    pub global_name: Option<String>,
    pub bot: Option<bool>,
}
