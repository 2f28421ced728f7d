//! What the bot does unasked. Results never depend on any of it getting through.

use std::sync::{Arc, PoisonError};

use jiff::SignedDuration;

use super::in_progress::InProgressGuard;
use crate::{
    engine::{
        App,
        messages::{Delivery, OutboxTask, PROGRESS_EVERY, Post, Recipient, is_worth_sending},
        reply::Answer,
        roles,
    },
    rules::{
        game::Viewer,
        ids::{ChannelId, GameId, MessageId},
    },
    store::{OutboxRow, Result, Topic, TopicSpec, Update, Urgency, topic},
};

/// The outbox waits this long after a refusal, since Discord bars an address that keeps making
/// refused calls.
const REST_AFTER_REFUSAL: SignedDuration = SignedDuration::from_mins(1);
const LONGEST_BACKOFF: SignedDuration = SignedDuration::from_mins(10);
/// A tick comes once a second, so this stays under Discord's global limit of 50 requests a second.
pub const CALLS_EACH_TICK: usize = 35;
/// Each call takes a socket for as long as it hangs.
const MOST_UNDER_WAY: usize = 128;

/// Discord refuses a bot that opens direct messages quickly, and may block it.
const BETWEEN_DIRECT_OPENS: SignedDuration = SignedDuration::from_secs(1);

/// Shows a game as it stands.
pub const BOARD: TopicSpec<GameId> = topic("game", Urgency::Result);

/// Deletes a message that is left behind in a channel.
pub const LEFTOVER: TopicSpec<(MessageId, ChannelId)> = topic("leftover", Urgency::News);

/// Deletes a follow-up in a chat where the bot is a guest, if its token still lives.
pub const LEFTOVER_REPLY: TopicSpec<MessageId> = topic("leftover-reply", Urgency::News);

pub struct Announcement {
    pub task: OutboxTask,
    pub row: OutboxRow,
    _guard: InProgressGuard<Topic>,
}

impl Announcement {
    /// Gives how many calls it counts as against Discord's global limit. A repost also deletes.
    pub fn calls(&self) -> usize {
        let Some(post) = self.task.as_post() else { return 2 };
        match post.to {
            // The reader is looked up first, and their channel may have to be opened.
            Recipient::Person(_, channel) => 2 + usize::from(channel.is_none()),
            Recipient::BesideBoard(..) => 1,
            Recipient::Channel(_) => {
                1 + usize::from(
                    post.answer.poster().is_some() && self.row.update() == Update::Repost,
                )
            }
        }
    }

    fn is_about_live_game(&self) -> bool {
        let board = self.task.as_post().and_then(|post| post.answer.board());
        board.is_some_and(|report| !report.sight.is_over())
    }
}

impl App {
    /// Gives the announcements that are due, endings first. Each comes again, once it has been
    /// dropped, until it is reported as [`delivered`].
    ///
    /// [`delivered`]: App::delivered
    pub async fn announcements(self: &Arc<Self>) -> Result<Vec<Announcement>> {
        let (mut due, mut calls) = (Vec::<Announcement>::new(), 0);
        let under_way = self.being_announced.snapshot();
        let room = CALLS_EACH_TICK.min(MOST_UNDER_WAY.saturating_sub(under_way.len()));
        let kinds = Vec::from_iter(self.referee.catalog.topics.keys().copied().chain([BOARD.kind]));
        let rows =
            self.read().await?.due_outbox_rows(&kinds, self.now(), room + under_way.len()).await?;
        for row in rows.into_iter().filter(|it| !under_way.contains(&it.topic)) {
            if calls >= room {
                break;
            }
            let _guard = self.being_announced.begin(row.topic);
            match self.compose(row).await {
                Ok(Some(task))
                    if task.opens_direct_channel()
                        && due.iter().any(|it| it.task.opens_direct_channel()) =>
                {
                    self.postpone(row, self.wait_to_open_direct()).await?;
                }
                Ok(Some(task)) => {
                    let announcement = Announcement { task, row, _guard };
                    calls += announcement.calls();
                    due.push(announcement);
                }
                Ok(None) => self.mark_sent(row, None).await?,
                Err(error) => {
                    tracing::error!("could not draw up {:?}: {error}", row.topic);
                    self.postpone(row, LONGEST_BACKOFF).await?;
                }
            }
        }
        Ok(due)
    }

    /// Each caller gets a later turn than the last, so that they come back one by one.
    fn wait_to_open_direct(&self) -> SignedDuration {
        let mut turn = self.last_direct_open.lock().unwrap_or_else(PoisonError::into_inner);
        *turn = self.now().max(*turn) + BETWEEN_DIRECT_OPENS;
        turn.duration_since(self.now())
    }

    pub async fn delivered(&self, announcement: &Announcement, delivery: Delivery) -> Result<()> {
        let row = announcement.row;
        match delivery {
            Delivery::Failed => {
                let backoff = SignedDuration::from_secs(2 << row.tries.min(10));
                self.postpone(row, backoff.min(LONGEST_BACKOFF)).await
            }
            Delivery::Wait(wait) => {
                self.postpone(row, wait.try_into().unwrap_or(LONGEST_BACKOFF)).await
            }
            Delivery::Refused if announcement.is_about_live_game() => {
                self.postpone(row, REST_AFTER_REFUSAL).await
            }
            Delivery::Sent(_) | Delivery::Refused | Delivery::Vanished | Delivery::Archived => {
                self.mark_sent(row, Some((announcement.task.clone(), delivery))).await
            }
        }
    }

    /// Gives nothing if there is no longer anything to do.
    async fn compose(self: &Arc<Self>, row: OutboxRow) -> Result<Option<OutboxTask>> {
        let Some(game) = row.topic.about(BOARD) else {
            return self.referee.catalog.topics[&row.topic.kind](self.clone(), row.topic.subject)
                .await;
        };
        let answer = self.board(game, Viewer::Public, row.update().into()).await?;
        let is_wanted =
            |it: &Answer| it.board().is_some_and(|it| is_worth_sending(&it.sight, row.update()));
        Ok(answer.filter(is_wanted).and_then(Post::of_board).map(OutboxTask::from))
    }

    async fn mark_sent(&self, row: OutboxRow, done: Option<(OutboxTask, Delivery)>) -> Result<()> {
        let now = self.now();
        let written = self.store.write(async move |tx| {
            match done {
                Some((OutboxTask::Role(holder), delivery)) => {
                    roles::delivered(tx, holder, delivery, now).await?
                }
                Some((OutboxTask::Say(post), delivery)) => {
                    post.sender.delivered(tx, delivery, now).await?
                }
                Some((OutboxTask::Delete(..) | OutboxTask::MakeRole(_), _)) | None => {}
            }
            tx.mark_sent(row, now + PROGRESS_EVERY).await
        });
        written.await
    }

    async fn postpone(&self, row: OutboxRow, wait: SignedDuration) -> Result<()> {
        let until = self.now() + wait;
        self.store.write(async move |tx| tx.postpone(row, until).await).await
    }
}
