//! What the bot does unasked. Results never depend on any of it getting through.

use std::sync::PoisonError;

use jiff::{SignedDuration, Timestamp};

use super::{Delivery, Errand, Post, PostKind, Recipient, claims::Claim};
use crate::{
    app::{
        App, Occasion,
        daily::{morning, reminders},
        events, roles, tournaments,
    },
    rules::{game::Viewer, ids::GameId},
    store::{Owed, Result, Topic, Tx},
};

/// However many people guess, a race's message is edited no more often than this.
pub const PROGRESS_EVERY: SignedDuration = SignedDuration::from_secs(3);
/// Discord bars an address that keeps knocking where it is refused.
const REST_AFTER_REFUSAL: SignedDuration = SignedDuration::from_mins(1);
const LONGEST_BACKOFF: SignedDuration = SignedDuration::from_mins(10);
/// Asked once a second, this stays under Discord's global limit of 50 requests a second.
const CALLS_EACH_ROUND: usize = 35;
/// Each takes a socket, for as long as it hangs.
const MOST_UNDER_WAY: usize = 128;

/// Discord refuses a bot that opens direct messages quickly, and may block it.
const BETWEEN_DIRECT_OPENS: SignedDuration = SignedDuration::from_secs(1);

#[derive(Debug)]
pub struct Announcement {
    pub errand: Errand,
    owed: Owed,
    _claim: Claim<Topic>,
}

impl Announcement {
    pub fn nonce(&self) -> String {
        match self
            .errand
            .as_post()
            .filter(|post| !matches!(post.effect, PostKind::Rewrite(_)))
            .and_then(|post| post.answer.tournament())
        {
            // People may join between two tries at one scene.
            Some(tournament) => format!("t{}-{}", tournament.id, tournament.scene.0),
            None => self.owed.nonce(),
        }
    }

    fn is_edit_of_live_game(&self) -> bool {
        let edit = self.errand.as_post().filter(|post| post.effect == PostKind::Edit);
        edit.and_then(|post| post.answer.board()).is_some_and(|report| !report.sight.is_over())
    }
}

impl App {
    /// The announcements that are due, endings first. Each comes again, once it has been dropped,
    /// until it is reported as [`delivered`].
    ///
    /// [`delivered`]: App::delivered
    pub async fn announcements(&self) -> Result<Vec<Announcement>> {
        let (mut due, mut calls) = (Vec::<Announcement>::new(), 0);
        let under_way = self.being_announced.snapshot();
        let room = CALLS_EACH_ROUND.min(MOST_UNDER_WAY.saturating_sub(under_way.len()));
        let owed = self.store.read().await?.owed(self.now(), room + under_way.len()).await?;
        for owed in owed.into_iter().filter(|it| !under_way.contains(&it.topic)) {
            if calls >= room {
                break;
            }
            let _claim = self.being_announced.claim(owed.topic);
            match self.compose(owed.topic).await {
                Ok(Some(errand))
                    if errand.opens_direct_channel()
                        && due.iter().any(|it| it.errand.opens_direct_channel()) =>
                {
                    self.postpone(owed, self.wait_to_open_direct()).await?;
                }
                Ok(Some(errand)) => {
                    calls += errand.calls();
                    due.push(Announcement { errand, owed, _claim });
                }
                Ok(None) => self.discharge(owed, None).await?,
                Err(error) => {
                    tracing::error!("could not draw up {:?}: {error}", owed.topic);
                    self.postpone(owed, LONGEST_BACKOFF).await?;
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
        let owed = announcement.owed;
        match delivery {
            Delivery::Failed => {
                let backoff = SignedDuration::from_secs(2 << owed.tries.min(10));
                self.postpone(owed, backoff.min(LONGEST_BACKOFF)).await
            }
            Delivery::Wait(wait) => {
                self.postpone(owed, wait.try_into().unwrap_or(LONGEST_BACKOFF)).await
            }
            Delivery::Refused if announcement.is_edit_of_live_game() => {
                self.postpone(owed, REST_AFTER_REFUSAL).await
            }
            Delivery::Sent(_) | Delivery::Refused | Delivery::Vanished => {
                self.discharge(owed, Some((announcement.errand.clone(), delivery))).await
            }
        }
    }

    /// Gives nothing if there is no longer anything to do.
    async fn compose(&self, topic: Topic) -> Result<Option<Errand>> {
        match topic {
            Topic::Game(game) => self.board_errand(game, PostKind::Post).await,
            Topic::Progress(game) => self.board_errand(game, PostKind::Edit).await,
            Topic::Contest(contest) => self.winners_errand(contest).await,
            Topic::Morning(server) => self.morning_errand(server).await,
            Topic::Reminder(reminder) => self.reminder_errand(reminder).await,
            Topic::Tournament(tournament) => self.tournament_errand(tournament).await,
            Topic::Role(holder) => self.role_errand(holder).await,
        }
    }

    async fn board_errand(&self, game: GameId, effect: PostKind) -> Result<Option<Errand>> {
        let occasion = if effect == PostKind::Edit { Occasion::InPlace } else { Occasion::Update };
        let Some(answer) = self.board(game, Viewer::Public, occasion).await? else {
            return Ok(None);
        };
        let Some(report) = answer.board() else { return Ok(None) };
        // A race's result appears once, in the post of its ending.
        if effect == PostKind::Edit
            && report.sight.is_over()
            && report.sight.setup.mode.facts().has_entrants
        {
            return Ok(None);
        }
        let (to, language) = (Recipient::Channel(report.place.channel), report.origin.language);
        Ok(Some(Errand::Say(Post { to, effect, language, answer }.into())))
    }

    async fn discharge(&self, owed: Owed, done: Option<(Errand, Delivery)>) -> Result<()> {
        let written = self.store.write((owed, done, self.now()), |tx, (owed, done, now)| {
            Box::pin(async move {
                if let Some((errand, delivery)) = done {
                    follow_up(tx, owed.topic, errand, *delivery, *now).await?;
                }
                tx.discharge(*owed, *now + PROGRESS_EVERY).await
            })
        });
        written.await
    }

    async fn postpone(&self, owed: Owed, wait: SignedDuration) -> Result<()> {
        let input = (owed, self.now() + wait);
        self.store.write(input, |tx, &(owed, until)| Box::pin(tx.postpone(owed, until))).await
    }
}

/// Tells a topic's subject how its errand ended.
async fn follow_up(
    tx: &mut Tx,
    topic: Topic,
    errand: &Errand,
    delivery: Delivery,
    now: Timestamp,
) -> Result<()> {
    match (topic, errand) {
        (_, &Errand::Role(holder)) => roles::delivered(tx, holder, delivery, now).await,
        (Topic::Contest(contest), _) => events::winners_delivered(tx, contest, delivery, now).await,
        (Topic::Morning(server), _) => morning::delivered(tx, server, delivery, now).await,
        (Topic::Reminder(reminder), _) => reminders::delivered(tx, reminder, delivery, now).await,
        (Topic::Tournament(_), Errand::Say(post)) => {
            tournaments::delivered(tx, &post.answer, delivery, now).await
        }
        (Topic::Game(_) | Topic::Progress(_) | Topic::Role(_), _) => Ok(()),
    }
}
