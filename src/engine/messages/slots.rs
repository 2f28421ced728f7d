//! What is known of each board's message. Calls land in any order, so only two things are relied
//! on: message ids rise with time, and an edit that overlapped no other call shows what it sent.

use std::collections::HashMap;

use jiff::{SignedDuration, Timestamp};

use super::front_end::{Landing, Message};
use crate::{
    engine::reply::Face,
    rules::{
        game::Viewer,
        ids::{ChannelId, MessageId},
    },
    store::Topic,
};

/// A slot is kept this long because a reply's token lives no longer, and the id of a public message
/// is stored.
const KEPT_WHILE_LIVE: SignedDuration = SignedDuration::from_mins(15);
/// A finished board's slot is kept long enough for any older answer that is still on its way.
const KEPT_WHEN_OVER: SignedDuration = SignedDuration::from_secs(10);
const SWEEP_EVERY: SignedDuration = SignedDuration::from_secs(2);

pub type SlotKey = (Topic, Viewer);

pub struct Slot<T> {
    /// Only the newest message is kept. Every older one is deleted.
    pub current: Option<Message<T>>,
    /// A public message quotes this one, so it is never deleted.
    quoted: Option<MessageId>,
    /// The message shows this revision. It is `None` if that is not certain.
    shown: Option<usize>,
    latest: usize,
    channel: Option<ChannelId>,
    /// A board is redrawn in the way that it was last drawn.
    pub face: Option<Face>,
    under_way: usize,
    calls: u64,
    keep_until: Timestamp,
}

/// One call that will show a revision.
pub struct Attempt {
    revision: usize,
    /// The call's number is kept only if no other call was under way when it began.
    alone_as: Option<u64>,
}

impl<T> Slot<T> {
    pub fn begin(&mut self, revision: usize) -> Attempt {
        (self.under_way, self.calls) = (self.under_way + 1, self.calls + 1);
        self.latest = self.latest.max(revision);
        Attempt { revision, alone_as: (self.under_way == 1).then_some(self.calls) }
    }

    /// Gives the message that is now to be deleted.
    pub fn land(&mut self, attempt: &Attempt, landing: Landing<T>) -> Option<Message<T>> {
        let current = self.current.as_ref().map(|message| message.id);
        match landing {
            Landing::Posted(message) if current > Some(message.id) => Some(message),
            // The edit reached an old board that could not be deleted, or is being deleted already.
            Landing::Edited(message) if current > Some(message.id) => None,
            Landing::Posted(message) | Landing::Edited(message) => {
                let is_new = current != Some(message.id);
                let was_alone = attempt.alone_as == Some(self.calls);
                self.shown = (was_alone || is_new && attempt.revision == self.latest)
                    .then_some(attempt.revision);
                self.current.replace(message).filter(|old| is_new && Some(old.id) != self.quoted)
            }
        }
    }

    pub fn end_attempt(&mut self) {
        self.under_way -= 1;
    }
    /// Says whether a later revision has been sent, or is on its way.
    pub fn has_passed(&self, revision: usize) -> bool {
        self.latest > revision
    }

    pub fn is_busy(&self) -> bool {
        self.under_way > 0
    }

    pub fn keep_current(&mut self) {
        self.quoted = self.current.as_ref().map(|message| message.id);
    }

    pub fn forget(&mut self, gone: MessageId) {
        self.current.take_if(|message| message.id == gone);
    }

    pub fn shows(&self, revision: usize) -> bool {
        self.current.is_some() && self.shown >= Some(revision)
    }

    /// While other calls are under way, the correction is left to the last of them to land.
    pub fn needs_correction(&self) -> bool {
        self.under_way == 0 && self.current.is_some() && !self.shows(self.latest)
    }
}

pub struct Slots<T> {
    slots: HashMap<SlotKey, Slot<T>>,
    /// These messages are to be deleted through their tokens, each of which is kept until its time.
    follow_ups: HashMap<MessageId, (T, Timestamp)>,
    next_sweep: Timestamp,
}

impl<T> Default for Slots<T> {
    fn default() -> Self {
        Self { slots: HashMap::new(), follow_ups: HashMap::new(), next_sweep: Timestamp::MIN }
    }
}

impl<T> Slots<T> {
    /// `stored` is the message to start from, after a restart or a long pause.
    pub fn touch(
        &mut self,
        key: SlotKey,
        (channel, stored): (Option<ChannelId>, Option<MessageId>),
        is_over: bool,
        now: Timestamp,
    ) -> &mut Slot<T> {
        if now.duration_until(self.next_sweep).abs() > SWEEP_EVERY || now >= self.next_sweep {
            self.slots.retain(|_, slot| slot.under_way > 0 || slot.keep_until > now);
            self.next_sweep = now + SWEEP_EVERY;
        }
        let slot = self.slots.entry(key).or_insert_with(|| Slot {
            current: stored.map(|id| Message { id, token: None }),
            channel,
            quoted: None,
            shown: None,
            latest: 0,
            face: None,
            under_way: 0,
            calls: 0,
            keep_until: now,
        });
        // A tournament that has moved has no message in its new channel.
        if std::mem::replace(&mut slot.channel, channel) != channel {
            slot.current = None;
        }
        slot.keep_until = now + if is_over { KEPT_WHEN_OVER } else { KEPT_WHILE_LIVE };
        slot
    }

    pub fn keep_follow_up(&mut self, Message { id, token }: Message<T>, now: Timestamp) {
        self.follow_ups.retain(|_, (_, until)| *until > now);
        self.follow_ups.extend(token.map(|token| (id, (token, now + KEPT_WHILE_LIVE))));
    }

    pub fn take_follow_up(&mut self, message: MessageId) -> Option<T> {
        self.follow_ups.remove(&message).map(|(token, _)| token)
    }

    pub fn get(&mut self, key: SlotKey) -> Option<&mut Slot<T>> {
        self.slots.get_mut(&key)
    }
}
