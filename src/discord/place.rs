//! Where an interaction came from, and what the bot can do there.

use serenity::model::Permissions;

use super::interaction::Interaction;
use crate::{
    app::Reach,
    community::{Place, Realm, language::Language},
    rules::ids::{ChannelId, ServerId},
    view::Audience,
};

/// Discord's `context` for direct messages among people, without the bot.
const PRIVATE_CHANNEL: u8 = 2;

impl Interaction {
    pub(super) fn place(&self) -> Option<Place> {
        let channel = ChannelId(self.channel_id.or(self.channel.as_ref().map(|it| it.id))?.get());
        let realm = match self.guild_id {
            _ if self.is_guest() => Realm::Chat(channel),
            Some(server) => Realm::Server(ServerId(server.get())),
            None => Realm::Direct,
        };
        Some(Place { realm, channel })
    }

    /// Whether the app is here only because someone has it on their account.
    fn is_guest(&self) -> bool {
        match self.guild_id {
            Some(_) => {
                self.authorizing_integration_owners.as_ref().is_some_and(|it| it.server.is_none())
            }
            None => self.context == Some(PRIVATE_CHANNEL),
        }
    }

    pub(super) fn reach(&self) -> Reach {
        // In direct messages the permissions say nothing of what the bot can do.
        let granted = self.guild_id.and(self.app_permissions).unwrap_or(Permissions::all());
        let send = match self.thread_parent() {
            Some(_) => Permissions::SEND_MESSAGES_IN_THREADS,
            None => Permissions::SEND_MESSAGES,
        };
        let is_there = !self.is_guest() && granted.contains(Permissions::VIEW_CHANNEL);
        let may_use_apps = |it: Permissions| {
            it.intersects(Permissions::USE_EXTERNAL_APPS | Permissions::ADMINISTRATOR)
        };
        let member = self.member.as_ref().and_then(|member| member.permissions);
        Reach {
            is_there,
            can_reply_publicly: !self.is_guest() || member.is_none_or(may_use_apps),
            can_post: is_there && granted.contains(send | Permissions::EMBED_LINKS),
            can_show_pictures: granted.attach_files(),
        }
    }

    pub(super) fn audience(&self) -> Audience {
        let reader = self.locale.as_deref().and_then(Language::of_locale);
        // Only a Community can choose its language. Every other server has Discord's default.
        let features = self.guild.iter().flat_map(|guild| guild.features.iter().flatten());
        let is_community = features.into_iter().any(|feature| feature == "COMMUNITY");
        let chosen =
            self.guild_locale.as_deref().filter(|&locale| is_community || locale != "en-US");
        let room = chosen.map_or(reader, Language::of_locale).unwrap_or_default();
        Audience { reader, room, can_post: self.reach().can_post }
    }

    /// An ordinary channel has a parent too, but that is its category.
    pub(super) fn thread_parent(&self) -> Option<ChannelId> {
        let thread = self.channel.as_ref().filter(|channel| channel.thread_metadata.is_some())?;
        Some(ChannelId(thread.parent_id?.get()))
    }
}
