//! What the bot says unasked. Results never depend on any of it getting through.

use std::time::Duration;

use jiff::SignedDuration;

use super::claims::Claim;
use crate::{
    app::{Answer, App, EventsReply, Occasion, Reply, events},
    community::language::Language,
    rules::{
        game::Viewer,
        ids::{ChannelId, ContestId, MessageId},
    },
    store::{Owed, Result, Topic},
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
    /// A new message, which takes the place of the game's last.
    Post,
    /// Of the game's public message.
    Edit,
}

#[derive(Debug)]
pub struct Announcement {
    pub channel: ChannelId,
    pub effect: Effect,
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

    fn is_of_live_game(&self) -> bool {
        self.answer.board().is_some_and(|report| !report.sight.is_over())
    }
}

impl App {
    /// The announcements that are due, endings before progress. Each comes again, once it has been
    /// dropped, until it is reported as [`delivered`].
    ///
    /// [`delivered`]: App::delivered
    pub async fn announcements(&self) -> Result<Vec<Announcement>> {
        let mut due = vec![];
        let under_way = self.being_announced.snapshot();
        let room = EACH_ROUND.min(MOST_UNDER_WAY.saturating_sub(under_way.len()));
        let owed = self.store.read().await?.owed(self.now(), room + under_way.len()).await?;
        for owed in owed.into_iter().filter(|it| !under_way.contains(&it.topic)).take(room) {
            let claim = self.being_announced.claim(owed.topic);
            match self.compose(owed, claim).await {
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
        match delivery {
            Delivery::Failed => {
                let backoff = SignedDuration::from_secs(2 << owed.tries.min(10));
                self.postpone(owed, backoff.min(LONGEST_BACKOFF)).await
            }
            Delivery::Wait(wait) => {
                self.postpone(owed, wait.try_into().unwrap_or(LONGEST_BACKOFF)).await
            }
            Delivery::Refused
                if announcement.effect == Effect::Edit && announcement.is_of_live_game() =>
            {
                self.postpone(owed, REST_AFTER_REFUSAL).await
            }
            Delivery::Sent(_) | Delivery::Refused | Delivery::Vanished => {
                self.discharge(owed).await
            }
        }
    }

    /// Gives nothing if there is no longer anything to say.
    async fn compose(&self, owed: Owed, _claim: Claim<Topic>) -> Result<Option<Announcement>> {
        let (game, effect, occasion) = match owed.topic {
            Topic::Contest(id) => {
                let Some((channel, language, answer)) = self.winners(id).await? else {
                    return Ok(None);
                };
                return Ok(Some(Announcement {
                    channel,
                    effect: Effect::Post,
                    language,
                    answer,
                    owed,
                    _claim,
                }));
            }
            Topic::Game(game) => (game, Effect::Post, Occasion::Update),
            Topic::Progress(game) => (game, Effect::Edit, Occasion::InPlace),
        };
        let Some(answer) = self.board(game, Viewer::Public, occasion).await? else {
            return Ok(None);
        };
        let Some(report) = answer.board() else { return Ok(None) };
        // A race's result appears once, in the post of its ending.
        if effect == Effect::Edit
            && report.sight.is_over()
            && report.sight.setup.mode.facts().has_entrants
        {
            return Ok(None);
        }
        let (channel, language) = (report.place.channel, report.origin.language);
        Ok(Some(Announcement { channel, effect, language, answer, owed, _claim }))
    }

    async fn winners(&self, id: ContestId) -> Result<Option<(ChannelId, Language, Answer)>> {
        let mut reader = self.store.read().await?;
        let (Some(contest), true) =
            (reader.contest(id).await?, reader.can_announce_contest(id).await?)
        else {
            return Ok(None);
        };
        let (place, language) = (contest.place, contest.language);
        let (placings, settings) =
            (events::placings(&mut reader, &contest).await?, reader.settings(place.realm).await?);
        let reply = Reply::Events(EventsReply::Standings(contest, placings));
        Ok(Some((place.channel, language, Answer { reply, settings })))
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
