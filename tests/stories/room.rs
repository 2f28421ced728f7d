//! The messages that people see. It stands where Discord would, and can land calls in any order.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, MutexGuard},
};

use cowbull::internals::*;
use rand::{RngExt, rngs::StdRng};

use crate::seen::Seen;

#[derive(Clone, Default)]
pub struct Room(Arc<Mutex<State>>);

#[derive(Default)]
pub struct State {
    messages: BTreeMap<MessageId, (ChannelId, Seen)>,
    last_id: u64,
    /// If set, every call dawdles on its way there and back.
    pub delays: Option<StdRng>,
    /// The bot may not post, edit or delete through a channel.
    pub is_muted: bool,
    /// The tokens of messages up to this one have died.
    dead_tokens: u64,
    /// Everyone who was notified.
    pub pings: Vec<PlayerId>,
    pub roles: BTreeSet<(RoleId, PlayerId)>,
    /// The bot may not manage roles.
    pub has_lost_roles: bool,
}

impl Room {
    pub fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    pub fn holders(&self, role: u64) -> BTreeSet<PlayerId> {
        self.state().roles.iter().filter(|it| it.0 == RoleId(role)).map(|it| it.1).collect()
    }

    pub fn expire_tokens(&self) {
        let mut state = self.state();
        state.dead_tokens = state.last_id;
    }

    pub fn remove(&self, message: &Seen) {
        self.state().messages.remove(&message.message.unwrap());
    }

    pub fn source(&self, message: Option<MessageId>) -> Option<Source> {
        let visibility = self.state().messages.get(&message?)?.1.screen().placement.visibility();
        Some(Source { message: message?, visibility })
    }

    /// Oldest first.
    pub fn messages(&self, channel: ChannelId, visibility: Visibility) -> Vec<Seen> {
        let state = self.state();
        let here = state.messages.values().filter(|(posted_in, _)| *posted_in == channel);
        here.map(|(_, seen)| seen.clone())
            .filter(|it| it.screen().placement.visibility() == visibility)
            .collect()
    }

    /// Shows an answer as a reply, in place of `pressed` if it asks for that and that is still there.
    pub async fn reply(
        &self,
        channel: ChannelId,
        seen: &mut Seen,
        pressed: Option<Source>,
    ) -> Landing<MessageId> {
        let pressed = pressed.filter(|_| matches!(seen.screen().placement, Placement::InPlace(_)));
        let landing = self.call(|state| {
            match pressed.filter(|it| state.messages.contains_key(&it.message)) {
                Some(Source { message: id, visibility }) => {
                    assert_eq!(seen.screen().placement.visibility(), visibility, "{}", seen.text());
                    seen.message = Some(id);
                    state.messages.insert(id, (channel, seen.clone()));
                    // The new token reaches it, whatever became of its first.
                    Landing::Edited(Message { id, token: Some(MessageId(id.0 | FRESH)) })
                }
                None => {
                    let id = state.add(channel, seen);
                    Landing::Posted(Message { id, token: Some(id) })
                }
            }
        });
        landing.await
    }

    async fn call<T>(&self, effect: impl FnOnce(&mut State) -> T) -> T {
        self.dawdle().await;
        let outcome = effect(&mut self.state());
        self.dawdle().await;
        outcome
    }

    async fn dawdle(&self) {
        let turns = self.state().delays.as_mut().map_or(0, |rng| rng.random_range(0..300));
        for _ in 0..turns {
            tokio::task::yield_now().await;
        }
    }

    async fn change(&self, target: Target<'_, MessageId>, to: Option<Seen>) -> Delivery {
        let effect = |state: &mut State| {
            let id = match target {
                Target::Reply(token) if token.0 <= state.dead_tokens => return Delivery::Refused,
                Target::Reply(token) => MessageId(token.0 & !FRESH),
                Target::Channel(..) if state.is_muted => return Delivery::Refused,
                Target::Channel(channel, id) => {
                    assert_ne!(channel, crate::people::CHAT, "the bot is not in that chat");
                    id
                }
            };
            let Some((channel, _)) = state.messages.remove(&id) else { return Delivery::Vanished };
            state
                .messages
                .extend(to.map(|seen| (id, (channel, Seen { message: Some(id), ..seen }))));
            Delivery::Sent(None)
        };
        self.call(effect).await
    }
}

const FRESH: u64 = 1 << 40;

impl State {
    fn add(&mut self, channel: ChannelId, seen: &mut Seen) -> MessageId {
        self.last_id += 1;
        seen.message = Some(MessageId(self.last_id));
        self.pings.extend(seen.screen().ping);
        self.messages.insert(MessageId(self.last_id), (channel, seen.clone()));
        MessageId(self.last_id)
    }
}

impl Messenger for Room {
    type Token = MessageId;

    async fn open_direct_channel(&self, player: PlayerId) -> Result<ChannelId, Delivery> {
        Ok(ChannelId(player.0))
    }

    async fn post(&self, channel: ChannelId, post: &Post, _: String) -> Delivery {
        assert_ne!(channel, crate::people::CHAT, "the bot is not in that chat");
        let mut seen = Seen::of(post.answer.clone());
        let post = |state: &mut State| match state.is_muted {
            true => Delivery::Refused,
            false => Delivery::Sent(Some(state.add(channel, &mut seen))),
        };
        self.call(post).await
    }

    async fn has_role(&self, holder: Holder) -> Result<bool, Delivery> {
        Ok(self.state().roles.contains(&(holder.role, holder.player)))
    }

    async fn set_role(&self, holder: Holder) -> Delivery {
        let (mut state, held) = (self.state(), (holder.role, holder.player));
        match holder.is_wanted {
            _ if state.has_lost_roles => return Delivery::Refused,
            true => state.roles.insert(held),
            false => state.roles.remove(&held),
        };
        Delivery::Sent(None)
    }

    async fn edit(&self, target: Target<'_, MessageId>, answer: &Answer) -> Delivery {
        self.change(target, Some(Seen::of(answer.clone()))).await
    }

    async fn delete(&self, target: Target<'_, MessageId>) -> Delivery {
        self.change(target, None).await
    }
}
