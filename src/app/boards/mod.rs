//! One message for each board: a game's public one, and each player's private one.
//!
//! A front end tells of every board that it sends and of how that went. The message that it
//! replaces is then deleted, and the one that remains is edited if it might be behind.

mod announcing;
mod slots;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use self::slots::{Attempt, Key, Slots};
use super::{Answer, App, Delivery, GameReport, Holder, Occasion, PlayReply, Post, Reply};
use crate::rules::{
    game::{Occupant, Viewer},
    ids::{ChannelId, GameId, MessageId, PlayerId},
};

/// Each correction can itself be overtaken, though hardly this often.
const MOST_CORRECTIONS: usize = 4;

/// A front end's ways to reach a message, other than by answering a request.
pub trait Messenger: Send + Sync {
    /// What reaches a reply for a while after it was sent. It is kept in memory only.
    type Token: Clone + Send + Sync;

    fn post(
        &self,
        channel: ChannelId,
        post: &Post,
        nonce: String,
    ) -> impl Future<Output = Delivery> + Send;
    fn open_direct_channel(
        &self,
        player: PlayerId,
    ) -> impl Future<Output = Result<ChannelId, Delivery>> + Send;
    fn edit(
        &self,
        target: Target<'_, Self::Token>,
        answer: &Answer,
    ) -> impl Future<Output = Delivery> + Send;
    fn delete(&self, target: Target<'_, Self::Token>) -> impl Future<Output = Delivery> + Send;

    fn has_role(&self, holder: Holder) -> impl Future<Output = Result<bool, Delivery>> + Send;

    /// Gives the role if it is wanted, and otherwise takes it.
    fn set_role(&self, holder: Holder) -> impl Future<Output = Delivery> + Send;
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

pub struct Boards<M: Messenger> {
    app: Arc<App>,
    pub messenger: M,
    slots: Mutex<Slots<M::Token>>,
}

/// A board on its way. Take one before sending, and give it to [`Boards::landed`].
pub struct Sending<'a, M: Messenger> {
    boards: &'a Boards<M>,
    attempt: Attempt,
    board: Board,
}

/// What is needed to look after a board's messages.
#[derive(Clone, Copy)]
struct Board {
    key: Key,
    /// Set if its messages can be reached without a token.
    channel: Option<ChannelId>,
    is_tidy: bool,
}

impl<M: Messenger> Drop for Sending<'_, M> {
    fn drop(&mut self) {
        self.boards.slots().get(self.board.key).into_iter().for_each(|slot| slot.end_attempt());
    }
}

impl<M: Messenger> Boards<M> {
    pub fn new(app: Arc<App>, messenger: M) -> Self {
        Self { app, messenger, slots: Mutex::default() }
    }

    /// None if the answer is no board, or if nothing will ever need its message.
    pub fn sending(&self, answer: &Answer) -> Option<Sending<'_, M>> {
        let report @ GameReport { id, place, origin, sight, .. } = answer.board()?;
        let (is_public, is_tidy) = (sight.viewer == Viewer::Public, answer.settings.tidy);
        let has_bot = sight.seats.iter().any(|seat| matches!(seat.occupant, Occupant::Bot(_)));
        let is_edited_later =
            sight.setup.mode.facts().has_entrants || has_bot || !origin.bot_is_there;
        if !(is_tidy || is_public && is_edited_later) {
            return None;
        }
        let channel = (is_public && origin.bot_is_there).then_some(place.channel);
        let board = Board { key: (*id, sight.viewer), channel, is_tidy };
        let mut slots = self.slots();
        let slot = slots.touch(
            board.key,
            report.message.filter(|_| is_public),
            sight.is_over(),
            self.app.now(),
        );
        slot.is_keypad = matches!(answer.reply, Reply::Play(PlayReply::Keypad(..)));
        Some(Sending { boards: self, attempt: slot.begin(sight.revision()), board })
    }

    /// With no landing, the board never arrived, and the last message is edited instead.
    pub async fn landed(&self, sending: Sending<'_, M>, landing: Option<Landing<M::Token>>) {
        let board = sending.board;
        self.settle(sending, landing).await;
        for _ in 0..MOST_CORRECTIONS {
            let is_behind = self.slots().get(board.key).is_some_and(|slot| slot.needs_correction());
            if !(board.is_tidy && is_behind) {
                return;
            }
            let Some(latest) = self.latest(board.key, Occasion::InPlace).await else { return };
            if !matches!(Box::pin(self.edit(&latest)).await, Delivery::Sent(_)) {
                return;
            }
        }
    }

    /// Brings a game's public message up to date after a private reply. If that takes a new message,
    /// this gives the board for the caller to follow their reply with.
    pub async fn publish(&self, game: GameId) -> Option<Answer> {
        let mut board = self.latest((game, Viewer::Public), Occasion::InPlace).await?;
        let notifies = board.board()?.sight.player_to_remind().is_some();
        if !notifies && matches!(self.update(&board).await, Delivery::Sent(_)) {
            return None;
        }
        if let Reply::Game(_, occasion) = &mut board.reply {
            *occasion = Occasion::Update;
        }
        Some(board)
    }

    /// Shows the latest state on a player's own board, if they have one open.
    pub async fn update_private(&self, game: GameId, viewer: Viewer) {
        if let Some(board) = self.latest((game, viewer), Occasion::InPlace).await {
            self.update(&board).await;
        }
    }

    /// Shows a game's ending on an outdated message that was pressed.
    pub async fn refresh(&self, game: GameId, channel: ChannelId, pressed: MessageId) {
        if let Some(board) = self.latest((game, Viewer::Public), Occasion::InPlace).await {
            self.messenger.edit(Target::Channel(channel, pressed), &board).await;
        }
    }

    /// An edit, and whatever correction it calls for.
    pub async fn update(&self, answer: &Answer) -> Delivery {
        let delivery = self.edit(answer).await;
        if let (Delivery::Sent(_), Some(sending)) = (delivery, self.sending(answer)) {
            self.landed(sending, None).await;
        }
        delivery
    }

    async fn edit(&self, answer: &Answer) -> Delivery {
        let Some(sending) = self.sending(answer) else { return Delivery::Vanished };
        let board = sending.board;
        loop {
            let Some(message) = self.slots().get(board.key).and_then(|slot| slot.current.clone())
            else {
                return Delivery::Vanished;
            };
            match self.reach(board, &message, |target| self.messenger.edit(target, answer)).await {
                // A newer message may have taken its place meanwhile.
                Delivery::Vanished => {
                    self.slots().get(board.key).into_iter().for_each(|it| it.forget(message.id))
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
        let board @ Board { key: key @ (game, viewer), .. } = sending.board;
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
            let stored = self
                .app
                .write((game, message), |tx, &(game, it)| Box::pin(tx.set_game_message(game, it)));
            if let Err(error) = stored.await {
                tracing::warn!("could not note the message of game {game}: {error}");
            }
        };
        let delete = async {
            if let Some(message) = replaced.filter(|_| board.is_tidy) {
                self.reach(board, &message, |target| self.messenger.delete(target)).await;
            }
        };
        tokio::join!(store, delete);
    }

    /// By its token, which spares the bot's rate limit, and failing that through its channel.
    async fn reach<'a, F: Future<Output = Delivery>>(
        &self,
        board: Board,
        message: &'a Message<M::Token>,
        call: impl Fn(Target<'a, M::Token>) -> F,
    ) -> Delivery {
        let by_token = match &message.token {
            Some(token) => call(Target::Reply(token)).await,
            None => Delivery::Refused,
        };
        match (by_token, board.channel) {
            (Delivery::Refused, Some(channel)) => call(Target::Channel(channel, message.id)).await,
            _ => by_token,
        }
    }

    async fn latest(&self, key @ (game, viewer): Key, occasion: Occasion) -> Option<Answer> {
        let loaded = Box::pin(self.app.board(game, viewer, occasion)).await;
        let answer = loaded
            .inspect_err(|error| tracing::warn!("game {game} is not redrawn: {error}"))
            .ok()??;
        let is_keypad = self.slots().get(key).is_some_and(|slot| slot.is_keypad);
        Some(match answer.reply {
            Reply::Game(report, _) if is_keypad && report.sight.offers_guess => {
                Answer { reply: Reply::Play(PlayReply::Keypad(report, occasion)), ..answer }
            }
            _ => answer,
        })
    }

    fn slots(&self) -> MutexGuard<'_, Slots<M::Token>> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
