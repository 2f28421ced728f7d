//! What the bot says unasked. Results never depend on any of it getting through.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::claims::Claim;
use crate::{
    app::{
        Answer, App, EventsReply, GameReport, Occasion, Reply, coach::give_credit, events, play,
    },
    community::language::Language,
    rules::{
        game::Viewer,
        ids::{ChannelId, GameId, MessageId},
    },
    store::{Owed, Reader, Result, Topic},
};

/// However many people guess, a race's message is edited no more often than this.
pub const PROGRESS_EVERY: SignedDuration = SignedDuration::from_secs(3);
/// Discord bars an address that keeps knocking where it is refused.
const REST_AFTER_REFUSAL: SignedDuration = SignedDuration::from_mins(1);
const LONGEST_BACKOFF: SignedDuration = SignedDuration::from_mins(10);
/// Asked once a second, this stays under Discord's global limit of 50 requests a second.
const EACH_ROUND: usize = 35;
/// Each takes a socket, for as long as it hangs.
const MOST_UNDER_WAY: usize = 128;

/// What a front end is to do with an announcement.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Post,
    Edit(MessageId),
}

#[derive(Debug)]
pub struct Announcement {
    pub channel: ChannelId,
    pub effect: Effect,
    /// The server's Discord language.
    pub language: Language,
    pub answer: Answer,
    owed: Owed,
    _claim: Claim<Topic>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent(Option<MessageId>),
    /// The bot may not write there, or the channel is gone.
    Refused,
    /// The message to be edited has been deleted.
    Vanished,
    /// Worth another try.
    Failed,
    /// Not before this much time has passed.
    Wait(Duration),
}

impl Announcement {
    pub fn nonce(&self) -> String {
        self.owed.nonce()
    }

    pub fn is_progress(&self) -> bool {
        matches!(self.owed.topic, Topic::Progress(_))
    }

    fn is_of_live_race(&self) -> bool {
        self.is_progress()
            && matches!(&self.answer.reply, Reply::Game(it, _) if !it.sight.is_over())
    }
}

impl App {
    /// The announcements that are due, endings before progress. Each comes again, once it has been
    /// dropped, until it is reported as [`delivered`].
    ///
    /// [`delivered`]: App::delivered
    pub async fn announcements(&self) -> Result<Vec<Announcement>> {
        let mut reader = self.store.read().await?;
        let mut due = vec![];
        let under_way = self.being_announced.snapshot();
        let room = EACH_ROUND.min(MOST_UNDER_WAY.saturating_sub(under_way.len()));
        let owed = reader.owed(self.now(), room + under_way.len()).await?;
        for owed in owed.into_iter().filter(|it| !under_way.contains(&it.topic)).take(room) {
            let claim = self.being_announced.claim(owed.topic);
            match compose(&mut reader, owed, claim, self.now()).await {
                Ok(Some(announcement)) => due.push(announcement),
                Ok(None) => self.discharge(owed).await?,
                Err(error) => {
                    tracing::error!("could not draw up {:?}: {error}", owed.topic);
                    self.postpone(owed, LONGEST_BACKOFF).await?;
                }
            }
        }
        Ok(due)
    }

    pub async fn delivered(&self, announcement: &Announcement, delivery: Delivery) -> Result<()> {
        let owed = announcement.owed;
        match (delivery, owed.topic) {
            (Delivery::Failed, _) => {
                let backoff = SignedDuration::from_secs(2 << owed.tries.min(10));
                return self.postpone(owed, backoff.min(LONGEST_BACKOFF)).await;
            }
            (Delivery::Wait(wait), _) => {
                return self.postpone(owed, wait.try_into().unwrap_or(LONGEST_BACKOFF)).await;
            }
            (Delivery::Refused, _) if announcement.is_of_live_race() => {
                return self.postpone(owed, REST_AFTER_REFUSAL).await;
            }
            // Still owed, so that the next round posts a new one.
            (Delivery::Vanished, Topic::Progress(race)) => return self.track(race, None).await,
            (Delivery::Sent(posted @ Some(_)), Topic::Progress(race)) => {
                self.track(race, posted).await?
            }
            _ => {}
        }
        self.discharge(owed).await
    }

    /// Notes which message shows a race's progress.
    pub async fn track(&self, race: GameId, message: Option<MessageId>) -> Result<()> {
        let input = (race, message);
        self.store.write(input, |tx, &(race, it)| Box::pin(tx.set_game_message(race, it))).await
    }

    async fn discharge(&self, owed: Owed) -> Result<()> {
        let input = (owed, self.now() + PROGRESS_EVERY);
        self.store.write(input, |tx, &(owed, again)| Box::pin(tx.discharge(owed, again))).await
    }

    async fn postpone(&self, owed: Owed, wait: SignedDuration) -> Result<()> {
        let input = (owed, self.now() + wait);
        self.store.write(input, |tx, &(owed, until)| Box::pin(tx.postpone(owed, until))).await
    }
}

/// Gives nothing if there is no longer anything to say.
async fn compose(
    db: &mut Reader,
    owed: Owed,
    claim: Claim<Topic>,
    now: Timestamp,
) -> Result<Option<Announcement>> {
    let (place, language, edits, mut reply) = match owed.topic {
        Topic::Contest(id) => {
            let Some(contest) = db.contest(id).await? else { return Ok(None) };
            let placings = events::placings(db, &contest).await?;
            (
                contest.place,
                contest.language,
                None,
                Reply::Events(EventsReply::Standings(contest, placings)),
            )
        }
        Topic::Game(id) | Topic::Progress(id) => {
            let Some(stored) = db.game(id).await? else { return Ok(None) };
            let edits = match (owed.topic, stored.message) {
                // The race's ending has a post of its own.
                (Topic::Progress(_), None) if stored.game.is_over() => return Ok(None),
                (Topic::Progress(_), message) => message,
                _ => None,
            };
            let report = GameReport::new(&stored, Viewer::Public);
            (stored.place, stored.language, edits, Reply::Game(report, Occasion::Update))
        }
    };
    let settings = db.settings(place.realm).await?;
    play::add_aftermath(db, &mut reply, &settings.zone, now).await?;
    give_credit(&mut reply).await;
    let answer = Answer { reply, settings };
    let effect = edits.map_or(Effect::Post, Effect::Edit);
    Ok(Some(Announcement { channel: place.channel, effect, language, answer, owed, _claim: claim }))
}
