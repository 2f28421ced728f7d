//! The addresses that the bot calls.

use serenity::model::id::{self, ApplicationId, InteractionId};

use crate::rules::ids::{ChannelId, MessageId, PlayerId, RoleId, ServerId};

/// A route has no `Debug`, since some routes hold an interaction's token.
#[derive(Clone, Copy)]
pub enum Route<'a> {
    OwnUser,
    OwnApplication,
    Gateway,
    Commands(ApplicationId),
    /// Reading the commands gives their translations only when they are asked for.
    TranslatedCommands(ApplicationId),
    Member(ServerId, PlayerId),
    MemberRole(ServerId, PlayerId, RoleId),
    Server(ServerId),
    Roles(ServerId),
    DirectChannels,
    Channel(ChannelId),
    Messages(ChannelId),
    Message(ChannelId, MessageId),
    Callback(InteractionId, &'a str),
    Original(ApplicationId, &'a str),
    FollowUps(ApplicationId, &'a str),
    FollowUp(ApplicationId, &'a str, id::MessageId),
}

/// Routes with the same bucket share a rate limit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Bucket {
    OwnUser,
    OwnApplication,
    Gateway,
    Commands,
    Members(ServerId),
    Server(ServerId),
    Roles(ServerId),
    DirectChannels,
    Messages(ChannelId),
}

impl Route<'_> {
    pub(super) fn path(self) -> String {
        match self {
            Self::OwnUser => "users/@me".into(),
            Self::OwnApplication => "oauth2/applications/@me".into(),
            Self::Gateway => "gateway/bot".into(),
            Self::Commands(app) => format!("applications/{app}/commands"),
            Self::TranslatedCommands(app) => {
                format!("applications/{app}/commands?with_localizations=true")
            }
            Self::Member(server, user) => format!("guilds/{server}/members/{user}"),
            Self::MemberRole(server, user, role) => {
                format!("guilds/{server}/members/{user}/roles/{role}")
            }
            Self::Server(server) => format!("guilds/{server}"),
            Self::Roles(server) => format!("guilds/{server}/roles"),
            Self::DirectChannels => "users/@me/channels".into(),
            Self::Channel(channel) => format!("channels/{channel}"),
            Self::Messages(channel) => format!("channels/{channel}/messages"),
            Self::Message(channel, message) => format!("channels/{channel}/messages/{message}"),
            Self::Callback(id, token) => format!("interactions/{id}/{token}/callback"),
            Self::Original(app, token) => format!("webhooks/{app}/{token}/messages/@original"),
            Self::FollowUps(app, token) => format!("webhooks/{app}/{token}"),
            Self::FollowUp(app, token, message) => {
                format!("webhooks/{app}/{token}/messages/{message}")
            }
        }
    }

    /// Returns `None` for routes that use an interaction's token, which are outside the bot's own
    /// limits.
    pub(super) fn bucket(self) -> Option<Bucket> {
        Some(match self {
            Self::OwnUser => Bucket::OwnUser,
            Self::OwnApplication => Bucket::OwnApplication,
            Self::Gateway => Bucket::Gateway,
            Self::Commands(_) | Self::TranslatedCommands(_) => Bucket::Commands,
            Self::Member(server, _) | Self::MemberRole(server, ..) => Bucket::Members(server),
            Self::Server(server) => Bucket::Server(server),
            Self::Roles(server) => Bucket::Roles(server),
            Self::DirectChannels => Bucket::DirectChannels,
            Self::Channel(channel) | Self::Messages(channel) | Self::Message(channel, _) => {
                Bucket::Messages(channel)
            }
            Self::Callback(..) | Self::Original(..) | Self::FollowUps(..) | Self::FollowUp(..) => {
                return None;
            }
        })
    }
}
