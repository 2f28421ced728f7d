//! Where an interaction came from, and what the bot can do there.

use std::time::Duration;

use serde::de::IgnoredAny;
use serenity::model::{Permissions, channel::ChannelType};

use super::{
    Rest,
    interaction::{Channel, Interaction},
    rest::{Call, Route},
};
use crate::{
    community::{Place, Realm, language::Language},
    engine::{CannotPost, Reach, screens::Audience},
    rules::ids::{ChannelId, ServerId},
};

/// Discord uses this `context` for direct messages among people, without the bot.
const PRIVATE_CHANNEL: u8 = 2;

/// Someone is waiting for their answer.
const LONGEST_LOOK_UP: Duration = Duration::from_secs(1);

impl Interaction {
    /// A picked thread does not show whether the bot is in it. Discord lets the bot read a private
    /// one only if it may post there too.
    pub(super) async fn look_up_picked_thread(&mut self, rest: &Rest) {
        let picked = self.data.resolved.iter_mut().flat_map(|it| it.channels.iter_mut().flatten());
        let mut threads = picked.filter(|(_, it)| it.kind == Some(ChannelType::PrivateThread));
        let Some((id, thread)) = threads.next() else { return };
        let call = Call::get(Route::Channel(ChannelId(id.get())));
        let found =
            tokio::time::timeout(LONGEST_LOOK_UP, Box::pin(rest.send::<IgnoredAny>(&call))).await;
        thread.member = found.ok().and_then(Result::ok);
    }
    pub(super) fn place(&self) -> Option<Place> {
        let channel = ChannelId(self.channel_id.or(self.channel.as_ref().map(|it| it.id))?.get());
        let realm = match self.guild_id {
            _ if self.is_guest() => Realm::Chat(channel),
            Some(server) => Realm::Server(ServerId(server.get())),
            None => Realm::Direct,
        };
        Some(Place { realm, channel })
    }

    /// Tells whether the app is here only because someone has it on their account.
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
        let stated = self.guild_id.and(self.app_permissions);
        let granted = stated.unwrap_or(Permissions::all());
        let is_there = !self.is_guest() && granted.contains(Permissions::VIEW_CHANNEL);
        let may_use_apps = |it: Permissions| {
            it.intersects(Permissions::USE_EXTERNAL_APPS | Permissions::ADMINISTRATOR)
        };
        let member = self.member.as_ref().and_then(|member| member.permissions);
        Reach {
            is_there,
            can_reply_publicly: !self.is_guest() || member.is_none_or(may_use_apps),
            posting: if is_there {
                posting(self.channel.as_ref(), stated)
            } else {
                Err(CannotPost::MissingPermission)
            },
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
        Audience { reader, room, can_post: self.reach().can_post() }
    }

    /// An ordinary channel has a parent too, but that is its category.
    pub(super) fn thread_parent(&self) -> Option<ChannelId> {
        let thread = self.channel.as_ref().filter(|channel| channel.thread_metadata.is_some())?;
        Some(ChannelId(thread.parent_id?.get()))
    }
}

impl Channel {
    pub(super) fn is_forum(&self) -> bool {
        /// serenity has no name for this kind.
        const MEDIA: ChannelType = ChannelType::Unknown(16);
        matches!(self.kind, Some(ChannelType::Forum | MEDIA))
    }

    pub(super) fn is_thread(&self) -> bool {
        use ChannelType::{NewsThread, PrivateThread, PublicThread};
        self.thread_metadata.is_some()
            || matches!(self.kind, Some(NewsThread | PublicThread | PrivateThread))
    }

    fn is_locked(&self) -> bool {
        self.thread_metadata.as_ref().is_some_and(|thread| thread.locked == Some(true))
    }

    pub(super) fn shuts_out(&self, granted: Permissions) -> bool {
        self.kind == Some(ChannelType::PrivateThread)
            && self.member.is_none()
            && !granted.manage_threads()
    }
}

/// Gives the permissions that are needed to post in this channel.
pub(super) fn needed_to_post(channel: Option<&Channel>) -> Permissions {
    let send = match channel.is_some_and(Channel::is_thread) {
        true => Permissions::SEND_MESSAGES_IN_THREADS,
        false => Permissions::SEND_MESSAGES,
    };
    Permissions::VIEW_CHANNEL | send | Permissions::EMBED_LINKS
}

/// Where Discord has not said what is granted, the bot assumes the usual permissions.
pub(super) fn posting(
    channel: Option<&Channel>,
    granted: Option<Permissions>,
) -> Result<(), CannotPost> {
    let needed = needed_to_post(channel);
    let granted = granted.unwrap_or(needed);
    match channel {
        Some(channel) if channel.is_forum() => Err(CannotPost::Forum),
        Some(channel) if channel.shuts_out(granted) => Err(CannotPost::PrivateThread),
        Some(channel) if channel.is_locked() && !granted.manage_threads() => {
            Err(CannotPost::LockedThread)
        }
        _ if granted.contains(needed) => Ok(()),
        _ => Err(CannotPost::MissingPermission),
    }
}
