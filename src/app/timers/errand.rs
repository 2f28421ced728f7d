//! One thing that a front end is to do unasked, and how it went.

use std::time::Duration;

use crate::{
    app::Answer,
    community::language::Language,
    rules::ids::{ChannelId, MessageId, PlayerId},
    store::Holder,
};

#[derive(Clone, Debug)]
pub enum Errand {
    Say(Box<Post>),
    Role(Holder),
}

#[derive(Clone, Debug)]
pub struct Post {
    pub to: Recipient,
    pub effect: PostKind,
    pub language: Language,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    Channel(ChannelId),
    /// In a direct message, whose channel must be opened first unless it is known.
    Person(PlayerId, Option<ChannelId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostKind {
    /// A new message. A game's takes the place of its last.
    Post,
    /// Of a game's public message.
    Edit,
    /// An edit of this message, which is no game's.
    Rewrite(MessageId),
    /// A new message, after which this one is deleted.
    Replace(MessageId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent(Option<MessageId>),
    /// The bot may not do that, or the channel or the role is gone. For a direct message, it means
    /// that the inbox is closed.
    Refused,
    /// The message has been deleted, or the member has left.
    Vanished,
    /// Worth another try.
    Failed,
    /// Not before this much time has passed.
    Wait(Duration),
}

impl Errand {
    pub(in crate::app) fn post(to: Recipient, language: Language, answer: Answer) -> Self {
        Self::Say(Post { to, effect: PostKind::Post, language, answer }.into())
    }

    pub fn as_post(&self) -> Option<&Post> {
        if let Self::Say(post) = self { Some(post) } else { None }
    }

    pub(super) fn opens_direct_channel(&self) -> bool {
        self.as_post().is_some_and(|post| matches!(post.to, Recipient::Person(_, None)))
    }

    /// How many calls it counts as against Discord's global limit.
    pub fn calls(&self) -> usize {
        match self.as_post() {
            Some(Post {
                to: Recipient::Channel(_) | Recipient::Person(_, Some(_)),
                effect: PostKind::Post | PostKind::Edit | PostKind::Rewrite(_),
                ..
            }) => 1,
            _ => 2,
        }
    }
}
