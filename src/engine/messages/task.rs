//! One thing that a front end is to do unasked, and how it went.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;
use jiff::Timestamp;

use crate::{
    community::{Place, Realm, language::Language},
    engine::{
        App, NewRole,
        messages::plan::Plan,
        reply::Answer,
        screens::{Audience, Output, Screen},
    },
    rules::ids::{ChannelId, GameId, MessageId, PlayerId},
    store,
    store::{Holder, Topic, Trouble, Tx},
};

#[derive(Clone)]
pub enum OutboxTask {
    Say(Box<Post>),
    Role(Holder),
    MakeRole(NewRole),
    /// With no channel, the message can be reached only through a token.
    Delete(Option<ChannelId>, MessageId),
}

#[derive(Clone)]
pub struct Post {
    pub to: Recipient,
    pub language: Language,
    pub answer: Answer,
    pub sender: Arc<dyn Sender>,
}

/// What a feature does around the sending of one of its posts.
#[async_trait]
pub trait Sender: Send + Sync {
    /// Gives what to say after all, if anything. Unlike composing, this may take time.
    async fn last_check(&self, _: &App, answer: &Answer) -> Option<Answer> {
        Some(answer.clone())
    }

    async fn direct_channel_opened(&self, _: &mut Tx, _: ChannelId) -> store::Result<()> {
        Ok(())
    }

    /// Hears how the post went, once it will not be tried again.
    async fn delivered(&self, _: &mut Tx, _: Delivery, _: Timestamp) -> store::Result<()> {
        Ok(())
    }
}

/// Sends a post that nothing follows from.
impl Sender for () {}

/// Tells the realm's managers of this trouble if the post is refused.
#[async_trait]
impl Sender for (Realm, Trouble) {
    async fn delivered(
        &self,
        tx: &mut Tx,
        delivery: Delivery,
        now: Timestamp,
    ) -> store::Result<()> {
        let &(realm, trouble) = self;
        match delivery {
            Delivery::Refused => tx.note_trouble(realm, trouble, now).await,
            _ => tx.clear_trouble(realm, trouble).await,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Recipient {
    Channel(ChannelId),
    /// The message goes to a person directly. Their channel must be opened first unless it is
    /// known.
    Person(PlayerId, Option<ChannelId>),
    /// The message goes where a game's public board is. If the bot cannot post there, it follows up
    /// its last reply instead.
    BesideBoard(GameId, Option<ChannelId>),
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

impl From<Post> for OutboxTask {
    fn from(post: Post) -> Self {
        Self::Say(post.into())
    }
}

impl Post {
    /// Posts in a server's channel, and tells its managers if that is refused.
    pub fn in_channel(Place { realm, channel }: Place, language: Language, answer: Answer) -> Self {
        let sender = Arc::new((realm, Trouble::Post(channel)));
        Self { to: Recipient::Channel(channel), language, answer, sender }
    }

    pub fn of_board(answer: Answer) -> Option<Self> {
        let report = answer.board()?;
        let (to, language) = (Recipient::Channel(report.place.channel), report.origin.language);
        Some(Self { to, language, answer, sender: Arc::new(()) })
    }
    /// Gives nothing if the post has no picture. The right to attach one can be taken away at any time.
    pub fn without_picture(&self) -> Option<Self> {
        let Output::Screen(Screen { file: Some(_), .. }) =
            self.answer.render(Audience::room(self.language))
        else {
            return None;
        };
        let reply =
            self.answer.reply.clone().retouched(|_, screen| Screen { file: None, ..screen });
        Some(Self { answer: Answer { reply, ..self.answer.clone() }, ..self.clone() })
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
    pub fn as_post(&self) -> Option<&Post> {
        if let Self::Say(post) = self { Some(post) } else { None }
    }

    pub fn opens_direct_channel(&self) -> bool {
        self.as_post().is_some_and(|post| matches!(post.to, Recipient::Person(_, None)))
    }
}
