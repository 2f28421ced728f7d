//! What the bot says unasked. Results never depend on any of it getting through.

use jiff::SignedDuration;

use super::{Answer, App, GameReport, Occasion, Reply, coaching::give_credit};
use crate::{
    rules::{
        game::Viewer,
        ids::{ChannelId, GameId, MessageId},
    },
    store::{Owed, Reader, Result, Topic},
};

/// However many people guess, a race's message is edited no more often than this.
pub(super) const PROGRESS_EVERY: SignedDuration = SignedDuration::from_secs(3);
/// Discord bars an address that keeps knocking where it is refused.
const REST_AFTER_REFUSAL: SignedDuration = SignedDuration::from_mins(1);
const LONGEST_BACKOFF: SignedDuration = SignedDuration::from_mins(10);
/// Asked once a second, this stays under Discord's global limit of 50 requests a second.
const AT_ONCE: usize = 20;

#[derive(Clone, Debug)]
pub struct Announcement {
    pub channel: ChannelId,
    /// The message to bring up to date, or none to post a new one.
    pub edits: Option<MessageId>,
    pub answer: Answer,
    owed: Owed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delivery {
    Sent(Option<MessageId>),
    /// The bot may not write there, or the channel or message is gone.
    Refused,
    /// Worth another try.
    Failed,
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
    /// The announcements that are due. Each comes again until it is reported as [`delivered`].
    ///
    /// [`delivered`]: App::delivered
    pub async fn announcements(&self) -> Result<Vec<Announcement>> {
        let mut reader = self.store.read().await?;
        let mut due = vec![];
        for owed in reader.owed(self.now(), AT_ONCE).await? {
            match compose(&mut reader, owed).await {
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
            (Delivery::Refused, _) if announcement.is_of_live_race() => {
                return self.postpone(owed, REST_AFTER_REFUSAL).await;
            }
            (Delivery::Sent(Some(posted)), Topic::Progress(race)) => {
                self.track(race, posted).await?
            }
            _ => {}
        }
        self.discharge(owed).await
    }

    /// Notes which message shows a race's progress.
    pub async fn track(&self, race: GameId, message: MessageId) -> Result<()> {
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
async fn compose(reader: &mut Reader, owed: Owed) -> Result<Option<Announcement>> {
    let (Topic::Game(id) | Topic::Progress(id)) = owed.topic;
    let Some(stored) = reader.game(id).await? else { return Ok(None) };
    let edits = match owed.topic {
        Topic::Progress(_) if stored.message.is_none() && stored.game.is_over() => return Ok(None),
        Topic::Progress(_) => stored.message,
        _ => None,
    };
    let mut reply = Reply::Game(GameReport::new(&stored, Viewer::Public), Occasion::Update);
    give_credit(&mut reply).await;
    let answer = Answer { reply, settings: reader.settings(stored.place.realm).await? };
    Ok(Some(Announcement { channel: stored.place.channel, edits, answer, owed }))
}
