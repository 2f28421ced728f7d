//! Carrying out what the outbox holds.

use std::time::Duration;

use super::{
    front_end::{Landing, Message, Messenger, Target},
    task::{Delivery, OutboxTask, Post, Recipient},
    tracker::Messages,
};
use crate::{
    engine::timers::Announcement,
    rules::game::Viewer,
    store::{OutboxRow, Topic, Update},
};

/// An announcement waits this long for a reply that is on its way, since the reply may make it
/// needless.
const LET_IT_LAND: Duration = Duration::from_secs(1);

impl<M: Messenger> Messages<M> {
    /// Carries out the announcement, and notes how it went.
    pub async fn announce(&self, announcement: Announcement) {
        let row = announcement.row;
        let delivery = match (&announcement.task, row.topic) {
            (&OutboxTask::Role(holder), _) => self.app.move_role(&self.messenger, holder).await,
            (OutboxTask::Say(post), Topic::Game(_) | Topic::Tournament(_)) => {
                match self.show(post, row).await {
                    Delivery::Refused if let Some(plain) = post.without_picture() => {
                        self.show(&plain, row).await
                    }
                    delivery => delivery,
                }
            }
            (&OutboxTask::Delete(channel, message), _) => {
                self.messenger.delete(Target::Channel(channel, message)).await
            }
            (OutboxTask::Say(post), Topic::Reminder(_)) => {
                match self.app.check_reminder(post).await {
                    Some(post) => self.post(&post, row.nonce()).await,
                    None => Delivery::Vanished,
                }
            }
            (OutboxTask::Say(post), _) => self.post(post, row.nonce()).await,
        };
        if let Err(error) = self.app.delivered(&announcement, delivery).await {
            tracing::warn!("could not note how an announcement went: {error}");
        }
    }

    /// Shows a board or a card. If the way that was asked for is shut, the other is tried.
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
        match row.update() {
            _ if board.is_some_and(|it| !it.origin.bot_is_there) => self.update(&post.answer).await,
            Update::Edit => match self.update(&post.answer).await {
                Delivery::Vanished | Delivery::Archived => self.repost(post, row.nonce()).await,
                delivery => delivery,
            },
            Update::Repost => match self.repost(post, row.nonce()).await {
                Delivery::Refused if board.is_some() => self.update(&post.answer).await,
                delivery => delivery,
            },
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

    async fn post(&self, post: &Post, nonce: String) -> Delivery {
        let channel = match post.to {
            Recipient::Channel(channel) | Recipient::Person(_, Some(channel)) => Ok(channel),
            Recipient::Person(player, None) => {
                self.app.open_direct_channel(&self.messenger, player).await
            }
        };
        match channel {
            Ok(channel) => self.messenger.post(channel, post, nonce).await,
            Err(failure) => failure,
        }
    }
}
