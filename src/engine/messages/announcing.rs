//! Carrying out what the outbox holds.

use std::{sync::Arc, time::Duration};

use crate::{
    engine::{
        Answer,
        messages::{
            front_end::{Landing, Message, Messenger, Target},
            plan::instead_of,
            task::{Delivery, OutboxTask, Post, Recipient, Sender},
            tracker::Messages,
        },
        timers::{Announcement, BOARD},
    },
    rules::{
        game::Viewer,
        ids::{ChannelId, GameId, MessageId, PlayerId},
    },
    store::{OutboxRow, Update},
};

/// An announcement waits this long for a reply that is on its way, since the reply may make it
/// needless.
const LET_IT_LAND: Duration = Duration::from_secs(1);

impl<M: Messenger> Messages<M> {
    /// Carries out the announcement, and notes how it went.
    pub async fn announce(&self, announcement: Announcement) {
        let delivery = match announcement.task {
            OutboxTask::Role(holder) => self.app.move_role(&self.messenger, holder).await,
            OutboxTask::MakeRole(ref new) => {
                self.app.make_role(&self.messenger, new, announcement.row.topic).await
            }
            OutboxTask::Delete(channel, message) => self.delete(channel, message).await,
            OutboxTask::Say(ref post) => self.say(post, announcement.row).await,
        };
        if let Err(error) = self.app.delivered(&announcement, delivery).await {
            tracing::warn!("could not note how an announcement went: {error}");
        }
    }

    async fn delete(&self, channel: Option<ChannelId>, message: MessageId) -> Delivery {
        let token = self.slots().take_follow_up(message);
        match (token, channel) {
            (Some(token), _) => self.messenger.delete(Target::Reply(&token)).await,
            (None, Some(channel)) => self.messenger.delete(Target::Channel(channel, message)).await,
            (None, None) => Delivery::Vanished,
        }
    }

    async fn follow_board(&self, game: GameId, answer: &Answer) -> Delivery {
        let board =
            self.slots().get((BOARD.of(game), Viewer::Public)).and_then(|it| it.current.clone());
        let Some(token) = board.and_then(|it| it.token) else { return Delivery::Refused };
        let Some(sent) = self.messenger.post_after(&token, answer).await else {
            return Delivery::Refused;
        };
        let id = sent.id;
        self.slots().keep_follow_up(sent, self.app.now());
        Delivery::Sent(Some(id))
    }

    async fn say(&self, post: &Post, row: OutboxRow) -> Delivery {
        let Some(answer) = post.sender.last_check(&self.app, &post.answer).await else {
            return Delivery::Vanished;
        };
        let post = &Post { answer, ..post.clone() };
        if post.answer.board().is_none() && post.answer.poster().is_none() {
            return self.post(post, row.nonce()).await;
        }
        match self.show(post, row).await {
            Delivery::Refused if let Some(plain) = post.without_picture() => {
                self.show(&plain, row).await
            }
            delivery => delivery,
        }
    }

    /// Updates a message that is kept up to date.
    async fn show(&self, post: &Post, row: OutboxRow) -> Delivery {
        let board = post.answer.board();
        if let Some(slot) = self.slots().get((row.topic, Viewer::Public)) {
            if slot.is_busy() {
                return Delivery::Wait(LET_IT_LAND);
            }
            if board.is_some_and(|it| slot.shows(it.sight.revision())) {
                return Delivery::Sent(None);
            }
        }
        // A guest can only edit its replies.
        if board.is_some_and(|it| !it.origin.bot_is_there) {
            return self.update(&post.answer).await;
        }
        let carry_out = async |update| match update {
            Update::Edit => self.update(&post.answer).await,
            Update::Repost => self.repost(post, row.nonce()).await,
        };
        let went = carry_out(row.update()).await;
        match instead_of(row.update(), went, board.is_some()) {
            Some(other) => carry_out(other).await,
            None => went,
        }
    }

    pub async fn repost(&self, post: &Post, nonce: String) -> Delivery {
        let sending = self.sending(&post.answer);
        let delivery = self.post(post, nonce).await;
        if let (Some(sending), Delivery::Sent(Some(id))) = (sending, delivery) {
            self.landed(sending, Some(Landing::Posted(Message { id, token: None }))).await;
        }
        delivery
    }

    async fn open_direct_channel(
        &self,
        player: PlayerId,
        sender: Arc<dyn Sender>,
    ) -> Result<ChannelId, Delivery> {
        let channel = self.messenger.open_direct_channel(player).await?;
        let stored =
            self.app.write(async move |_, tx| sender.direct_channel_opened(tx, channel).await);
        stored.await.map(|()| channel).or(Err(Delivery::Failed))
    }

    async fn post(&self, post: &Post, nonce: String) -> Delivery {
        let channel = match post.to {
            Recipient::Channel(channel) | Recipient::Person(_, Some(channel)) => Ok(channel),
            Recipient::BesideBoard(game, None) => {
                return self.follow_board(game, &post.answer).await;
            }
            Recipient::BesideBoard(game, Some(channel)) => {
                return match self.messenger.post(channel, post, nonce).await {
                    Delivery::Refused => self.follow_board(game, &post.answer).await,
                    delivery => delivery,
                };
            }
            Recipient::Person(player, None) => {
                self.open_direct_channel(player, post.sender.clone()).await
            }
        };
        match channel {
            Ok(channel) => self.messenger.post(channel, post, nonce).await,
            Err(failure) => failure,
        }
    }
}
