//! The messages that people see. The room stands in for Discord, and can land calls in any order.

use std::{
    collections::{BTreeMap, BTreeSet},
    convert::Infallible,
    sync::{Arc, Mutex, MutexGuard, OnceLock},
};

use cowbull::internals::*;
use futures_util::future::BoxFuture;
use rand::{RngExt, rngs::StdRng};

use crate::seen::Seen;

#[derive(Clone, Default)]
pub struct Room(Arc<Mutex<State>>);

#[derive(Default)]
pub struct State {
    messages: BTreeMap<MessageId, (ChannelId, Seen)>,
    /// Discord shows a reply under the message that led to it.
    quotes: BTreeMap<MessageId, MessageId>,
    pub last_id: u64,
    /// If this is set, every call is delayed on its way there and back.
    pub delays: Option<StdRng>,
    /// While it is muted, the bot may not post, edit or delete through a channel.
    pub is_muted: bool,
    pub refuses_files: bool,
    /// The tokens of messages up to this one have died.
    dead_tokens: u64,
    /// These players were notified.
    pub pings: Vec<PlayerId>,
    /// These people have left the server.
    pub left: Vec<PlayerId>,
    pub roles: BTreeSet<(RoleId, PlayerId)>,
    /// While this is set, the bot may not manage roles.
    pub has_lost_roles: bool,
    /// The bot has made roles of these names. Their ids count from 8.
    pub made_roles: Vec<String>,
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

    /// Lists the messages, oldest first.
    pub fn messages(&self, channel: ChannelId, visibility: Visibility) -> Vec<Seen> {
        let state = self.state();
        let here = state.messages.values().filter(|(posted_in, _)| *posted_in == channel);
        here.map(|(_, seen)| seen.clone())
            .filter(|it| it.screen().placement.visibility() == visibility)
            .collect()
    }

    pub fn exchange(&self, request: &Request) -> Exchange {
        let (channel, pressed) = (request.place.channel, request.source);
        Exchange { room: self.clone(), channel, pressed, reply: OnceLock::new() }
    }

    /// Lists the public messages that Discord would head with "Original message was deleted".
    pub fn orphans(&self, channel: ChannelId) -> Vec<String> {
        let public = self.messages(channel, Visibility::Public);
        let state = self.state();
        let is_orphan = |seen: &&Seen| {
            state
                .quotes
                .get(&seen.message.unwrap())
                .is_some_and(|it| !state.messages.contains_key(it))
        };
        public.iter().filter(is_orphan).map(Seen::text).collect()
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

/// The replies to one request.
pub struct Exchange {
    room: Room,
    channel: ChannelId,
    pressed: Option<Source>,
    reply: OnceLock<Seen>,
}

impl Exchange {
    pub fn into_reply(self) -> Seen {
        self.reply.into_inner().expect("a reply")
    }

    fn add(
        &self,
        state: &mut State,
        seen: &mut Seen,
        quoted: Option<MessageId>,
    ) -> Message<MessageId> {
        let id = state.add(self.channel, seen);
        state.quotes.extend(quoted.map(|quoted| (id, quoted)));
        Message { id, token: Some(id) }
    }

    fn land(&self, state: &mut State, seen: &mut Seen) -> Landing<MessageId> {
        let pressed = self.pressed.filter(|it| state.messages.contains_key(&it.message));
        match (pressed, seen.screen().placement) {
            (Some(Source { message: id, visibility }), Placement::InPlace(planned)) => {
                assert_eq!(planned, visibility, "{}", seen.text());
                state.messages.insert(id, (self.channel, seen.clone()));
                // The new token reaches the message, whatever became of its first token.
                Landing::Edited(Message { id, token: Some(MessageId(id.0 | FRESH)) })
            }
            _ => Landing::Posted(self.add(state, seen, pressed.map(|it| it.message))),
        }
    }
}

impl Replier<MessageId> for Exchange {
    type Error = Infallible;

    async fn reply(
        &self,
        answer: &Answer,
        _: bool,
    ) -> Result<Option<Landing<MessageId>>, Infallible> {
        let mut seen =
            Seen { message: self.pressed.map(|it| it.message), ..Seen::of(answer.clone()) };
        let landing = match seen.output {
            Output::Screen(_) => Some(self.room.call(|state| self.land(state, &mut seen)).await),
            Output::Form(_) => None,
        };
        assert!(self.reply.set(seen).is_ok(), "a request has one reply");
        Ok(landing)
    }

    async fn follow_up(&self, answer: &Answer) -> Result<Option<Message<MessageId>>, Infallible> {
        let (mut seen, quoted) =
            (Seen::of(answer.clone()), self.reply.get().and_then(|it| it.message));
        Ok(Some(self.room.call(|state| self.add(state, &mut seen, quoted)).await))
    }
}

impl State {
    fn add(&mut self, channel: ChannelId, seen: &mut Seen) -> MessageId {
        self.last_id += 1;
        seen.message = Some(MessageId(self.last_id));
        self.pings.extend(&seen.screen().pings);
        self.messages.insert(MessageId(self.last_id), (channel, seen.clone()));
        MessageId(self.last_id)
    }
}

impl Roster for Room {
    fn look_up(&self, _: ServerId, player: PlayerId) -> BoxFuture<'_, Lookup> {
        let state = self.state();
        let roles = state.roles.iter().filter(|it| it.1 == player).map(|it| it.0).collect();
        let found = if state.left.contains(&player) { Lookup::Left } else { Lookup::Here(roles) };
        Box::pin(std::future::ready(found))
    }

    fn server_name(&self, _: ServerId) -> BoxFuture<'_, Option<ServerName>> {
        Box::pin(std::future::ready(ServerName::new("The Barn")))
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
        let has_file = seen.screen().file.is_some();
        let post = |state: &mut State| match state.is_muted || state.refuses_files && has_file {
            true => Delivery::Refused,
            false => Delivery::Sent(Some(state.add(channel, &mut seen))),
        };
        self.call(post).await
    }

    async fn post_after(&self, token: &MessageId, answer: &Answer) -> Option<Message<MessageId>> {
        let (mut seen, state) = (Seen::of(answer.clone()), &mut *self.state());
        let &(channel, _) = state
            .messages
            .get(&MessageId(token.0 & !FRESH))
            .filter(|_| token.0 > state.dead_tokens)?;
        let id = state.add(channel, &mut seen);
        Some(Message { id, token: Some(id) })
    }

    async fn has_role(&self, holder: Holder) -> Result<bool, Delivery> {
        Ok(self.state().roles.contains(&(holder.role, holder.player)))
    }

    async fn make_role(&self, new: &NewRole) -> Result<RoleId, Delivery> {
        let mut state = self.state();
        if state.has_lost_roles {
            return Err(Delivery::Refused);
        }
        state.made_roles.push(new.name.clone());
        Ok(RoleId(7 + state.made_roles.len() as u64))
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
