//! Reading a server that has just invited the bot, to find where the welcome can go.

use serde::Deserialize;
use serenity::model::{
    Permissions,
    channel::ChannelType,
    id::{self, GuildId, UserId},
};

use super::{
    interaction::Member,
    permissions::{Overwrite, OwnMember},
    place::needed_to_post,
};
use crate::{
    community::language::Language,
    engine::Invitation,
    rules::ids::{ChannelId, RoleId, ServerId},
};

#[derive(Deserialize)]
pub(super) struct Inviter {
    id: GuildId,
    system_channel_id: Option<id::ChannelId>,
    preferred_locale: Option<String>,
    channels: Vec<Channel>,
    roles: Vec<Role>,
    /// Without a privileged intent, these are the bot and whoever is in a voice channel.
    members: Vec<Member>,
}

#[derive(Deserialize)]
struct Channel {
    id: id::ChannelId,
    #[serde(rename = "type")]
    kind: ChannelType,
    #[serde(default)]
    position: i32,
    parent_id: Option<id::ChannelId>,
    #[serde(default)]
    permission_overwrites: Vec<Overwrite>,
}

#[derive(Deserialize)]
struct Role {
    id: id::RoleId,
    permissions: Permissions,
}

impl Inviter {
    pub fn invitation(&self, bot: UserId, at: jiff::Timestamp) -> Invitation {
        let own = self.own_member(bot);
        let open = self.channels.iter().filter(|it| {
            it.kind == ChannelType::Text
                && own.under(&it.permission_overwrites).contains(needed_to_post(None))
        });
        let first =
            open.min_by_key(|it| (Some(it.id) != self.system_channel_id, self.place_in_list(it)));
        Invitation {
            server: own.server,
            at,
            channel: first.map(|it| ChannelId(it.id.get())),
            language: self
                .preferred_locale
                .as_deref()
                .and_then(Language::of_locale)
                .unwrap_or_default(),
        }
    }

    /// Discord lists the channels that have no category first, and then each category's.
    fn place_in_list(&self, channel: &Channel) -> (Option<i32>, i32, id::ChannelId) {
        let category = self.channels.iter().find(|it| Some(it.id) == channel.parent_id);
        (category.map(|it| it.position), channel.position, channel.id)
    }

    fn own_member(&self, user: UserId) -> OwnMember {
        let member =
            self.members.iter().find(|it| it.user.as_ref().is_some_and(|it| it.id == user));
        let roles = member.map(Member::role_ids).unwrap_or_default();
        // `@everyone` has the server's id.
        let held = self
            .roles
            .iter()
            .filter(|it| it.id.get() == self.id.get() || roles.contains(&RoleId(it.id.get())));
        OwnMember {
            server: ServerId(self.id.get()),
            user,
            granted: held.map(|it| it.permissions).collect(),
            roles,
        }
    }
}
