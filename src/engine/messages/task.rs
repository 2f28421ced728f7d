//! One thing that a front end is to do unasked, and how it went.

use std::time::Duration;

use jiff::Timestamp;

use super::plan::Plan;
use crate::{
    community::language::Language,
    engine::{
        reply::{Answer, Reply},
        tournaments::TournamentReply,
    },
    rules::ids::{ChannelId, MessageId, PlayerId},
    store,
    store::{Holder, Topic, Tx},
};

#[derive(Clone, Debug)]
pub enum OutboxTask {
    Say(Box<Post>),
    Role(Holder),
    Delete(ChannelId, MessageId),
}

#[derive(Clone, Debug)]
pub struct Post {
    pub to: Recipient,

    pub language: Language,
    pub answer: Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    Channel(ChannelId),
    /// The message goes to a person directly. Their channel must be opened first unless it is
    /// known.
    Person(PlayerId, Option<ChannelId>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent(Option<MessageId>),
    /// The bot may not do that, or the channel or the role is gone. For a direct message, it means
    /// that the inbox is closed.
    Refused,
    /// The message has been deleted, or the member has left.
    Vanished,
    /// The message is in an archived thread, where it cannot be changed until something is posted.
    Archived,
    /// The call failed, but is worth another try.
    Failed,
    /// The task must not be tried again before this much time has passed.
    Wait(Duration),
}

impl Post {
    /// Gives nothing if the post has no picture. The right to attach one can be taken away at any time.
    pub fn without_picture(&self) -> Option<Self> {
        let mut plain = self.clone();
        let Reply::Tournament(TournamentReply::Report(report)) = &mut plain.answer.reply else {
            return None;
        };
        report.bracket.take().map(|_| plain)
    }
}

impl Plan {
    /// Stores the part of the plan that the outbox carries out.
    pub async fn enqueue(self, tx: &mut Tx, topic: Topic, now: Timestamp) -> store::Result<()> {
        let Some((update, wait)) = self.later else { return Ok(()) };
        tx.enqueue_update(topic, update, now + wait).await
    }
}

/// Says whether the reply or the outbox shows the channel a change that either a request or a job
/// can make.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ShownBy {
    Reply,
    Outbox,
}

impl OutboxTask {
    pub fn post(to: Recipient, language: Language, answer: Answer) -> Self {
        Self::Say(Post { to, language, answer }.into())
    }

    pub fn as_post(&self) -> Option<&Post> {
        if let Self::Say(post) = self { Some(post) } else { None }
    }

    pub fn opens_direct_channel(&self) -> bool {
        self.as_post().is_some_and(|post| matches!(post.to, Recipient::Person(_, None)))
    }

    /// Gives how many calls the task counts as against Discord's global limit.
    pub fn calls(&self) -> usize {
        if self.as_post().is_none() || self.opens_direct_channel() { 2 } else { 1 }
    }
}
