//! The posts that tell of a contest's end or of a correction, and what becomes of them.

use super::{
    ContestReply,
    standings::{EVERYONE, placings},
};
use crate::{
    community::{Place, contest::close_ranks},
    engine::{
        App,
        messages::{OutboxTask, Post},
        reply::{Answer, Reply},
    },
    rules::ids::ContestId,
    store::Result,
};

impl App {
    /// Draws the post of a contest's end, or of a correction to a list.
    pub async fn winners_task(
        &self,
        id: ContestId,
        is_correction: bool,
    ) -> Result<Option<OutboxTask>> {
        let mut reader = self.store.read().await?;
        let (Some(contest), true) =
            (reader.contest(id).await?, reader.can_announce_contest(id).await?)
        else {
            return Ok(None);
        };
        let (to, language) =
            (Place { channel: contest.posts_in, ..contest.place }, contest.language);
        let (all, settings) = (
            placings(&mut reader, &contest, EVERYONE).await?,
            reader.settings(contest.place.realm).await?,
        );
        // A tournament's list is written afresh, so its winner is always pinged.
        let earlier = contest.winners(&all).filter(|_| contest.tournament.is_none());
        let won_anyway = Vec::from_iter(earlier.filter_map(|it| it.player));
        let placings = close_ranks(all);
        let reply = if is_correction {
            let moved_up = contest
                .winners(&placings)
                .filter_map(|it| it.player)
                .filter(|it| !won_anyway.contains(it))
                .collect();
            ContestReply::Corrected(contest, placings, moved_up)
        } else {
            ContestReply::Ended(contest, placings)
        };
        Ok(Some(
            Post::in_channel(to, language, Answer { reply: Reply::from(reply), settings }).into(),
        ))
    }
}
