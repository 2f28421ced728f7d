//! The posts that tell of a contest's end or of a correction, and what becomes of them.

use jiff::Timestamp;

use super::{
    ContestReply,
    standings::{EVERYONE, placings},
};
use crate::{
    community::{Place, contest::close_ranks},
    engine::{
        App,
        messages::{Delivery, OutboxTask, Recipient},
        reply::{Answer, Reply},
    },
    rules::ids::ContestId,
    store::{Result, Topic, Trouble, Tx},
};

impl App {
    /// Draws the post of a contest's end, or of a correction to a list.
    pub async fn winners_task(&self, topic: Topic) -> Result<Option<OutboxTask>> {
        let (Topic::Contest(id) | Topic::Correction(id)) = topic else { return Ok(None) };
        let mut reader = self.store.read().await?;
        let (Some(contest), true) =
            (reader.contest(id).await?, reader.can_announce_contest(id).await?)
        else {
            return Ok(None);
        };
        let (to, language) = (Recipient::Channel(contest.posts_in), contest.language);
        let (all, settings) = (
            placings(&mut reader, &contest, EVERYONE).await?,
            reader.settings(contest.place.realm).await?,
        );
        // A tournament's list is written afresh, so its winner is always pinged.
        let earlier = contest.winners(&all).filter(|_| contest.tournament.is_none());
        let won_anyway = Vec::from_iter(earlier.filter_map(|it| it.player));
        let placings = close_ranks(all);
        let reply = if let Topic::Correction(_) = topic {
            let moved_up = contest
                .winners(&placings)
                .filter_map(|it| it.player)
                .filter(|it| !won_anyway.contains(it))
                .collect();
            ContestReply::Corrected(contest, placings, moved_up)
        } else {
            ContestReply::Ended(contest, placings)
        };
        Ok(Some(OutboxTask::post(to, language, Answer { reply: Reply::Contest(reply), settings })))
    }
}

pub async fn winners_delivered(
    tx: &mut Tx,
    id: ContestId,
    delivery: Delivery,
    now: Timestamp,
) -> Result<()> {
    let Some(contest) = tx.contest(id).await? else { return Ok(()) };
    note_post(tx, Place { channel: contest.posts_in, ..contest.place }, delivery, now).await
}

pub async fn note_post(
    tx: &mut Tx,
    place: Place,
    delivery: Delivery,
    now: Timestamp,
) -> Result<()> {
    match delivery {
        Delivery::Refused => tx.note_trouble(place.realm, Trouble::Post(place.channel), now).await,
        _ => tx.clear_trouble(place.realm, Trouble::Post(place.channel)).await,
    }
}
