//! What the bot does unasked. Results never depend on any of it getting through.

use std::sync::PoisonError;

use jiff::{SignedDuration, Timestamp};

use super::in_progress::InProgressGuard;
use crate::{
    engine::{
        App, contests,
        daily::{morning, reminders},
        messages::{Delivery, OutboxTask, PROGRESS_EVERY, Placement, Recipient},
        roles, tournaments,
    },
    rules::{
        game::{Viewer, Visibility},
        ids::GameId,
    },
    store::{OutboxRow, Result, Topic, Tx, Update},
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

#[derive(Debug)]
pub struct Announcement {
    pub task: OutboxTask,
    pub row: OutboxRow,
    _guard: InProgressGuard<Topic>,
}

impl Announcement {
    /// Gives how many calls it counts as against Discord's global limit. A repost also deletes.
    pub fn calls(&self) -> usize {
        let replaces =
            matches!(self.row.topic, Topic::Tournament(_)) && self.row.update() == Update::Repost;
        let looks_up = matches!(self.row.topic, Topic::Reminder(_));
        self.task.calls() + usize::from(replaces || looks_up)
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
    pub async fn announcements(&self) -> Result<Vec<Announcement>> {
        let (mut due, mut calls) = (Vec::<Announcement>::new(), 0);
        let under_way = self.being_announced.snapshot();
        let room = CALLS_EACH_TICK.min(MOST_UNDER_WAY.saturating_sub(under_way.len()));
        let rows =
            self.store.read().await?.due_outbox_rows(self.now(), room + under_way.len()).await?;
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
    async fn compose(&self, row: OutboxRow) -> Result<Option<OutboxTask>> {
        match row.topic {
            Topic::Game(game) => self.board_task(game, row.update()).await,
            Topic::Contest(_) | Topic::Correction(_) => self.winners_task(row.topic).await,
            Topic::Notice(tournament, page) => self.notice_task(tournament, page).await,
            Topic::Leftover(channel, message) => Ok(Some(OutboxTask::Delete(channel, message))),
            Topic::Morning(server) => self.morning_task(server).await,
            Topic::Reminder(reminder) => self.reminder_task(reminder).await,
            Topic::Tournament(tournament) => self.tournament_task(tournament).await,
            Topic::Role(holder) => self.role_task(holder).await,
        }
    }

    async fn board_task(&self, game: GameId, update: Update) -> Result<Option<OutboxTask>> {
        let placement = match update {
            Update::Edit => Placement::InPlace(Visibility::Public),
            Update::Repost => Placement::PUBLIC,
        };
        let Some(answer) = self.board(game, Viewer::Public, placement).await? else {
            return Ok(None);
        };
        let Some(report) = answer.board() else { return Ok(None) };
        // A race's result appears once, in the post of its ending.
        let is_race_over = report.sight.is_over() && report.sight.setup.mode.facts().has_entrants;
        if update == Update::Edit && is_race_over {
            return Ok(None);
        }
        let (to, language) = (Recipient::Channel(report.place.channel), report.origin.language);
        Ok(Some(OutboxTask::post(to, language, answer)))
    }

    async fn mark_sent(&self, row: OutboxRow, done: Option<(OutboxTask, Delivery)>) -> Result<()> {
        let written = self.store.write_with((row, done, self.now()), |tx, (row, done, now)| {
            Box::pin(async move {
                if let Some((task, delivery)) = done {
                    follow_up(tx, row.topic, task, *delivery, *now).await?;
                }
                tx.mark_sent(*row, *now + PROGRESS_EVERY).await
            })
        });
        written.await
    }

    async fn postpone(&self, row: OutboxRow, wait: SignedDuration) -> Result<()> {
        let input = (row, self.now() + wait);
        self.store.write_with(input, |tx, &(row, until)| Box::pin(tx.postpone(row, until))).await
    }
}

/// Tells a topic's subject how its task ended.
async fn follow_up(
    tx: &mut Tx,
    topic: Topic,
    task: &OutboxTask,
    delivery: Delivery,
    now: Timestamp,
) -> Result<()> {
    match (topic, task) {
        (_, &OutboxTask::Role(holder)) => roles::delivered(tx, holder, delivery, now).await,
        (Topic::Contest(contest) | Topic::Correction(contest), _) => {
            contests::winners_delivered(tx, contest, delivery, now).await
        }
        (Topic::Morning(server), _) => morning::delivered(tx, server, delivery, now).await,
        (Topic::Reminder(reminder), _) => reminders::delivered(tx, reminder, delivery, now).await,
        (Topic::Tournament(tournament) | Topic::Notice(tournament, _), _) => {
            tournaments::delivered(tx, tournament, delivery, now).await
        }
        (Topic::Game(_) | Topic::Role(_) | Topic::Leftover(..), _) => Ok(()),
    }
}
