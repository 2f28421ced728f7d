//! The posts that tell of a contest's end or of a correction, and what becomes of them.

use super::{
    contest::close_ranks,
    standings::{EVERYONE, placings},
    view::{correction, ended},
};
use crate::{
    community::Place,
    engine::{
        Answer,
        messages::{OutboxTask, Post},
    },
    features::{events::tournaments::notices::PINGS_IN_A_MESSAGE, prelude::*},
    rules::ids::ContestId,
    store::{TopicSpec, Urgency, topic},
};

/// Draws the post of a contest's end, or of a correction to a list.
pub async fn winners_task(
    app: &App,
    id: ContestId,
    is_correction: bool,
) -> Result<Option<OutboxTask>> {
    let mut reader = app.read().await?;
    let (Some(contest), true) = (reader.contest(id).await?, reader.can_announce_contest(id).await?)
    else {
        return Ok(None);
    };
    let (to, language) = (Place { channel: contest.posts_in, ..contest.place }, contest.language);
    let (all, settings) = (
        placings(&mut reader, &contest, EVERYONE).await?,
        reader.settings(contest.place.realm).await?,
    );
    // A tournament's list is written afresh, so its winner is always pinged.
    let earlier = contest.winners(&all).filter(|_| contest.tournament.is_none());
    let won_anyway = Vec::from_iter(earlier.filter_map(|it| it.player));
    let placings = close_ranks(all);
    let reply = if is_correction {
        let winners = contest.winners(&placings).filter_map(|it| it.player);
        let moved_up =
            Vec::from_iter(winners.filter(|it| !won_anyway.contains(it)).take(PINGS_IN_A_MESSAGE));
        Reply::to_room(move |words| Screen {
            pings: moved_up.clone(),
            ..correction(words, &contest, &placings)
        })
    } else {
        Reply::to_room(move |words| ended(words, &contest, &placings))
    };
    Ok(Some(Post::in_channel(to, language, Answer { reply, settings }).into()))
}

pub const WINNERS: TopicSpec<ContestId> = topic("contest", Urgency::Result);
pub const CORRECTION: TopicSpec<ContestId> = topic("correction", Urgency::News);

pub fn register(catalog: &mut Catalog) {
    catalog.topic(WINNERS, async |app, id| winners_task(&app, id, false).await);
    catalog.topic(CORRECTION, async |app, id| winners_task(&app, id, true).await);
}
