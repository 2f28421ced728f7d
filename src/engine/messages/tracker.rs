//! Keeping one message for each board or poster. The message that a new one takes over from is
//! deleted, and the one that remains is edited if calls may have overtaken each other.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{
    front_end::{Landing, Message, Messenger, Target},
    plan::Placement,
    slots::{Attempt, SlotKey, Slots},
    task::Delivery,
};
use crate::{
    engine::{
        App,
        games::GameReport,
        reply::{About, Answer, Poster, Reply},
        timers::BOARD,
    },
    rules::{
        game::{Occupant, Viewer},
        ids::{ChannelId, GameId, MessageId},
    },
};

/// Each correction can itself be overtaken, though hardly this often.
const MOST_CORRECTIONS: usize = 4;

pub struct Messages<M: Messenger> {
    pub app: Arc<App>,
    pub messenger: M,
    slots: Mutex<Slots<M::Token>>,
}

/// A message on its way. Take one before sending, and give it to [`Messages::landed`].
pub struct Sending<'a, M: Messenger> {
    messages: &'a Messages<M>,
    attempt: Attempt,
    tracked: Tracked,
}

/// What is needed to look after the messages of one board or poster.
#[derive(Clone, Copy)]
struct Tracked {
    key: SlotKey,
    /// The channel is set if the messages can be reached without a token.
    channel: Option<ChannelId>,
    /// The public message had this id when it was last stored.
    stored: Option<MessageId>,
    revision: usize,
    is_over: bool,
    is_tidy: bool,
}

impl Tracked {
    /// Gives nothing if the answer is no board or poster, or if nothing will ever need its message.
    fn of(answer: &Answer) -> Option<Self> {
        let is_tidy = answer.settings.tidy;
        if let Some(Poster { topic, channel, message, is_over }) = answer.poster() {
            return Some(Self {
                key: (topic, Viewer::Public),
                channel: Some(channel),
                stored: message,
                // Only the outbox changes this message, so its calls never overtake each other.
                revision: 0,
                is_over,
                is_tidy,
            });
        }
        let GameReport { id, place, origin, sight, message, .. } = answer.board()?;
        let is_public = sight.viewer == Viewer::Public;
        let has_bot = sight.seats.iter().any(|seat| matches!(seat.occupant, Occupant::Bot(_)));
        let is_edited_later =
            sight.setup.mode.facts().has_entrants || has_bot || !origin.bot_is_there;
        (is_tidy || is_public && is_edited_later).then(|| Self {
            key: (BOARD.of(*id), sight.viewer),
            channel: (is_public && origin.bot_is_there).then_some(place.channel),
            stored: message.filter(|_| is_public),
            revision: sight.revision(),
            is_over: sight.is_over(),
            is_tidy,
        })
    }
}

impl<M: Messenger> Drop for Sending<'_, M> {
    fn drop(&mut self) {
        self.messages.slots().get(self.tracked.key).into_iter().for_each(|slot| slot.end_attempt());
    }
}

impl<M: Messenger> Messages<M> {
    pub fn new(app: Arc<App>, messenger: M) -> Self {
        Self { app, messenger, slots: Mutex::default() }
    }

    pub fn sending(&self, answer: &Answer) -> Option<Sending<'_, M>> {
        let tracked = Tracked::of(answer)?;
        let mut slots = self.slots();
        let slot = slots.touch(
            tracked.key,
            (tracked.channel, tracked.stored),
            tracked.is_over,
            self.app.now(),
        );
        slot.face = if let About::Board(_, face) = answer.reply.about { Some(face) } else { None };
        Some(Sending { messages: self, attempt: slot.begin(tracked.revision), tracked })
    }

    /// With no landing, the message never arrived, and the last one is edited instead.
    pub async fn landed(&self, sending: Sending<'_, M>, landing: Option<Landing<M::Token>>) {
        let Tracked { key, is_tidy, .. } = sending.tracked;
        self.settle(sending, landing).await;
        let (Some(game), viewer) = (key.0.about(BOARD), key.1) else { return };
        for _ in 0..MOST_CORRECTIONS {
            let is_behind = self.slots().get(key).is_some_and(|slot| slot.needs_correction());
            if !(is_tidy && is_behind) {
                return;
            }
            let Some(latest) = self.latest(game, viewer).await else { return };
            if !matches!(Box::pin(self.edit(&latest)).await, Delivery::Sent(_)) {
                return;
            }
        }
    }

    /// Edits the current message, and makes whatever correction that calls for.
    pub async fn update(&self, answer: &Answer) -> Delivery {
        let delivery = self.edit(answer).await;
        if let (Delivery::Sent(_), Some(sending)) = (delivery, self.sending(answer)) {
            self.landed(sending, None).await;
        }
        delivery
    }

    async fn edit(&self, answer: &Answer) -> Delivery {
        let Some(sending) = self.sending(answer) else { return Delivery::Vanished };
        let tracked = sending.tracked;
        loop {
            // The message must not go back to an older state, even for a moment.
            if self.slots().get(tracked.key).is_some_and(|slot| slot.has_passed(tracked.revision)) {
                return Delivery::Sent(None);
            }
            let Some(message) = self.slots().get(tracked.key).and_then(|slot| slot.current.clone())
            else {
                return Delivery::Vanished;
            };
            match self.reach(tracked, &message, |target| self.messenger.edit(target, answer)).await
            {
                // A newer message may have taken its place meanwhile.
                Delivery::Vanished => {
                    self.slots().get(tracked.key).into_iter().for_each(|it| it.forget(message.id))
                }
                sent @ Delivery::Sent(_) => {
                    self.settle(sending, Some(Landing::Edited(message))).await;
                    return sent;
                }
                failed => return failed,
            }
        }
    }

    async fn settle(&self, sending: Sending<'_, M>, landing: Option<Landing<M::Token>>) {
        let tracked @ Tracked { key: key @ (topic, viewer), .. } = sending.tracked;
        let newest = |slots: &mut Slots<_>| slots.get(key)?.current.as_ref().map(|it| it.id);
        let (before, replaced, after) = {
            let mut slots = self.slots();
            let before = newest(&mut slots);
            let replaced = landing.and_then(|it| slots.get(key)?.land(&sending.attempt, it));
            (before, replaced, newest(&mut slots))
        };
        drop(sending);
        let store = async {
            let is_worth_storing = viewer == Viewer::Public && after != before;
            let Some(message) = after.filter(|_| is_worth_storing) else { return };
            let stored = self.app.write(async move |referee, tx| {
                if let Some(game) = topic.about(BOARD) {
                    return tx.set_game_message(game, message).await;
                }
                for feature in referee.catalog.features {
                    feature.poster_landed(tx, topic, message).await?;
                }
                Ok(())
            });
            if let Err(error) = stored.await {
                tracing::warn!("could not note the message of {topic:?}: {error}");
            }
        };
        let delete = async {
            if let Some(message) = replaced.filter(|_| tracked.is_tidy) {
                self.reach(tracked, &message, |target| self.messenger.delete(target)).await;
            }
        };
        tokio::join!(store, delete);
    }

    /// Tries the message's token, which spares the bot's rate limit, and then its channel.
    async fn reach<'a, F: Future<Output = Delivery>>(
        &self,
        tracked: Tracked,
        message: &'a Message<M::Token>,
        call: impl Fn(Target<'a, M::Token>) -> F,
    ) -> Delivery {
        let by_token = match &message.token {
            Some(token) => call(Target::Reply(token)).await,
            None => Delivery::Refused,
        };
        match (by_token, tracked.channel) {
            (Delivery::Refused, Some(channel)) => call(Target::Channel(channel, message.id)).await,
            _ => by_token,
        }
    }

    /// Draws a board as it stands now, for an edit. A keypad stays a keypad.
    pub async fn latest(&self, game: GameId, viewer: Viewer) -> Option<Answer> {
        let answer = self.draw(game, viewer, Placement::InPlace(viewer.visibility())).await?;
        let face = self.slots().get((BOARD.of(game), viewer)).and_then(|slot| slot.face);
        Some(match (&answer.reply.about, face) {
            (About::Board(report, _), Some(face)) => {
                Answer { reply: Reply::faced(report.clone(), face), ..answer }
            }
            _ => answer,
        })
    }

    pub async fn draw(&self, game: GameId, viewer: Viewer, placement: Placement) -> Option<Answer> {
        let drawn = Box::pin(self.app.board(game, viewer, placement)).await;
        drawn.inspect_err(|error| tracing::warn!("game {game} is not redrawn: {error}")).ok()?
    }

    pub fn slots(&self) -> MutexGuard<'_, Slots<M::Token>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
