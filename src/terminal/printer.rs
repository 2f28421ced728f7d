//! The terminal's messages. They gather here until the next print, so that a board that is edited
//! straight after its reply is printed once. What has been printed cannot change.

use std::{
    convert::Infallible,
    sync::{Mutex, MutexGuard, PoisonError},
};

use jiff::Timestamp;

use crate::{
    engine::{
        Answer, NewRole,
        messages::{Delivery, Landing, Message, Messenger, Post, Replier, Target},
    },
    rules::ids::{ChannelId, MessageId, PlayerId, RoleId},
    store::Holder,
};

#[derive(Default)]
pub(super) struct Printer(Mutex<Vec<(MessageId, Answer)>>);

impl Printer {
    pub fn take(&self) -> Vec<Answer> {
        self.unprinted().drain(..).map(|(_, answer)| answer).collect()
    }

    fn add(&self, answer: &Answer) -> Message<()> {
        // Ids must rise with time, also from one run to the next.
        let mut unprinted = self.unprinted();
        let id =
            MessageId(Timestamp::now().as_microsecond().cast_unsigned() + unprinted.len() as u64);
        unprinted.push((id, answer.clone()));
        Message { id, token: None }
    }

    fn unprinted(&self) -> MutexGuard<'_, Vec<(MessageId, Answer)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Replier<()> for Printer {
    type Error = Infallible;

    async fn reply(&self, answer: &Answer, _: bool) -> Result<Option<Landing<()>>, Infallible> {
        Ok(Some(Landing::Posted(self.add(answer))))
    }

    async fn follow_up(&self, answer: &Answer) -> Result<Option<Message<()>>, Infallible> {
        Ok(Some(self.add(answer)))
    }
}

impl Messenger for Printer {
    type Token = ();

    async fn post(&self, _: ChannelId, post: &Post, _: String) -> Delivery {
        Delivery::Sent(Some(self.add(&post.answer).id))
    }

    async fn edit(&self, target: Target<'_, ()>, answer: &Answer) -> Delivery {
        if let Target::Channel(_, id) = target
            && let Some((_, unprinted)) = self.unprinted().iter_mut().find(|it| it.0 == id)
        {
            *unprinted = answer.clone();
        }
        Delivery::Sent(None)
    }

    async fn delete(&self, _: Target<'_, ()>) -> Delivery {
        Delivery::Sent(None)
    }

    async fn post_after(&self, (): &(), answer: &Answer) -> Option<Message<()>> {
        Some(self.add(answer))
    }

    async fn open_direct_channel(&self, player: PlayerId) -> Result<ChannelId, Delivery> {
        Ok(ChannelId(player.0))
    }

    async fn has_role(&self, _: Holder) -> Result<bool, Delivery> {
        Ok(false)
    }

    async fn make_role(&self, _: &NewRole) -> Result<RoleId, Delivery> {
        Err(Delivery::Refused)
    }

    async fn set_role(&self, _: Holder) -> Delivery {
        Delivery::Sent(None)
    }
}
