//! Carrying out what the outbox holds.

use super::{Boards, Landing, Message, Messenger, Target};
use crate::app::{Announcement, Delivery, Errand, GameReport, Post, PostKind, Recipient};

impl<M: Messenger> Boards<M> {
    /// Also notes how it went.
    pub async fn announce(&self, announcement: Announcement) {
        let nonce = announcement.nonce();
        let delivery = match &announcement.errand {
            &Errand::Role(holder) => self.app.move_role(&self.messenger, holder).await,
            Errand::Say(post) => match post.answer.board() {
                Some(report) => self.announce_board(post, report, nonce).await,
                None => self.announce_other(post, nonce).await,
            },
        };
        if let Err(error) = self.app.delivered(&announcement, delivery).await {
            tracing::warn!("could not note how an announcement went: {error}");
        }
    }

    async fn announce_board(&self, post: &Post, report: &GameReport, nonce: String) -> Delivery {
        let key = (report.id, report.sight.viewer);
        if self.slots().get(key).is_some_and(|slot| slot.shows(report.sight.revision())) {
            return Delivery::Sent(None);
        }
        match post.effect {
            _ if !report.origin.bot_is_there => self.update(&post.answer).await,
            PostKind::Edit => match self.update(&post.answer).await {
                Delivery::Vanished => self.post_board(post, nonce).await,
                delivery => delivery,
            },
            _ => match self.post_board(post, nonce).await {
                Delivery::Refused => self.update(&post.answer).await,
                delivery => delivery,
            },
        }
    }

    async fn post_board(&self, post: &Post, nonce: String) -> Delivery {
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

    async fn announce_other(&self, post: &Post, nonce: String) -> Delivery {
        if let (Recipient::Channel(channel), PostKind::Rewrite(message)) = (post.to, post.effect) {
            match self.messenger.edit(Target::Channel(channel, message), &post.answer).await {
                Delivery::Vanished => {}
                delivery => return delivery,
            }
        }
        let delivery = self.post(post, nonce).await;
        if let (Recipient::Channel(channel), PostKind::Replace(last), Delivery::Sent(_)) =
            (post.to, post.effect, delivery)
        {
            self.messenger.delete(Target::Channel(channel, last)).await;
        }
        delivery
    }
}
