//! What a server keeps around its games: names, settings and standings. Pure, like `rules`.

pub mod calendar;
pub mod language;
pub mod log;
pub mod notes;
pub mod roles;
pub mod settings;
pub mod text;
pub mod zone_search;

use crate::rules::{
    game::Venue,
    ids::{ChannelId, PlayerId, RoleId, ServerId},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: PlayerId,
    pub name: text::Name,
}

/// The unit within which names, settings and results are kept apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Realm {
    Server(ServerId),
    /// A chat is a group chat, friends' direct messages, or a channel of a server that does not
    /// have the app.
    Chat(ChannelId),
    /// All direct messages with the bot form one realm.
    Direct,
}

impl Realm {
    pub fn venue(self) -> Venue {
        match self {
            Self::Server(_) | Self::Chat(_) => Venue::Company,
            Self::Direct => Venue::DirectMessage,
        }
    }
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub realm: Realm,
    pub channel: ChannelId,
}

/// Someone who has sent a request, and where from.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub place: Place,
    pub member: &'a Member,
    pub roles: &'a [RoleId],
}
