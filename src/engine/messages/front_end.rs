//! What a front end must be able to do with messages.

use crate::{
    engine::{
        NewRole,
        messages::task::{Delivery, Post},
        reply::Answer,
    },
    rules::ids::{ChannelId, MessageId, PlayerId, RoleId},
    store::Holder,
};

/// A front end's ways to reach a message or a member, other than by answering a request.
pub trait Messenger: Send + Sync {
    /// A token reaches a reply for a while after it was sent. It is kept in memory only.
    type Token: Clone + Send + Sync;

    /// Two tries with the same nonce must make one message.
    fn post(
        &self,
        channel: ChannelId,
        post: &Post,
        nonce: String,
    ) -> impl Future<Output = Delivery> + Send;
    fn edit(
        &self,
        target: Target<'_, Self::Token>,
        answer: &Answer,
    ) -> impl Future<Output = Delivery> + Send;
    fn delete(&self, target: Target<'_, Self::Token>) -> impl Future<Output = Delivery> + Send;
    /// Sends a new message after the reply that has this token. A failure is not worth another try,
    /// since the message may have arrived.
    fn post_after(
        &self,
        token: &Self::Token,
        answer: &Answer,
    ) -> impl Future<Output = Option<Message<Self::Token>>> + Send;
    fn open_direct_channel(
        &self,
        player: PlayerId,
    ) -> impl Future<Output = Result<ChannelId, Delivery>> + Send;
    fn has_role(&self, holder: Holder) -> impl Future<Output = Result<bool, Delivery>> + Send;
    /// Gives the role if it is wanted, and otherwise takes it.
    fn set_role(&self, holder: Holder) -> impl Future<Output = Delivery> + Send;
    /// Two tries must make one role.
    fn make_role(&self, new: &NewRole) -> impl Future<Output = Result<RoleId, Delivery>> + Send;
}

/// A front end's ways to answer one request.
pub trait Replier<Token>: Sync {
    type Error: Send;

    /// Sends the reply and, if `is_tracked`, says where it landed. Finding that out may take
    /// another call.
    fn reply(
        &self,
        answer: &Answer,
        is_tracked: bool,
    ) -> impl Future<Output = Result<Option<Landing<Token>>, Self::Error>> + Send;

    fn follow_up(
        &self,
        answer: &Answer,
    ) -> impl Future<Output = Result<Option<Message<Token>>, Self::Error>> + Send;
}

pub enum Target<'a, T> {
    /// A token that has died gives [`Delivery::Refused`].
    Reply(&'a T),
    Channel(ChannelId, MessageId),
}

#[derive(Clone)]
pub struct Message<T> {
    pub id: MessageId,
    pub token: Option<T>,
}

pub enum Landing<T> {
    Posted(Message<T>),
    Edited(Message<T>),
}
