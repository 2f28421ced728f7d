//! The posts that tell of a contest's end, or of a correction to an event's list.

use super::{
    standings::{EVERYONE, Standings},
    view::{correction, standings_screen},
};
use crate::{
    engine::{
        Answer,
        messages::{OutboxTask, Post},
        screens::Voices,
    },
    features::{
        events::{Event, event::EventId, tournaments::notices::PINGS_IN_A_MESSAGE},
        prelude::*,
    },
    store::{TopicSpec, Urgency, topic},
};

pub const WINNERS: TopicSpec<ContestId> = topic("contest", Urgency::Result);
pub const CORRECTION: TopicSpec<EventId> = topic("correction", Urgency::News);

pub fn register(catalog: &mut Catalog) {
    catalog.topic(WINNERS, async |app, id| post(&app, EventId::Contest(id), announce_end).await);
    catalog.topic(CORRECTION, async |app, id| post(&app, id, announce_correction).await);
}

async fn post(app: &App, id: EventId, reply: fn(Standings) -> Reply) -> Result<Option<OutboxTask>> {
    let mut reader = app.read().await?;
    let Some(event) = reader.event(id).await? else { return Ok(None) };
    let language = match &event {
        Event::Contest(it) if !reader.can_announce_contest(it.id).await? => return Ok(None),
        Event::Contest(it) => it.language,
        Event::Tournament(it) => it.language,
    };
    let (to, settings) = (event.place(), reader.settings(event.place().realm).await?);
    let reply = reply(Standings::of(&mut reader, event, EVERYONE).await?);
    Ok(Some(Post::in_channel(to, language, Answer { reply, settings }).into()))
}

pub fn announce_end(list: Standings) -> Reply {
    pinging_winners(list.closed(), &[], standings_screen)
}

/// Only those who have moved up are pinged. A tournament's list is written afresh, so its winner
/// always is.
fn announce_correction(list: Standings) -> Reply {
    let earlier = list.winners().filter(|_| matches!(list.event, Event::Contest(_)));
    let won_anyway = Vec::from_iter(earlier.filter_map(|it| it.player));
    pinging_winners(list.closed(), &won_anyway, correction)
}

fn pinging_winners(
    list: Standings,
    but: &[PlayerId],
    draw: fn(Voices<'_>, &Standings) -> Screen,
) -> Reply {
    let winners = list.winners().filter_map(|it| it.player).filter(|it| !but.contains(it));
    let pings = Vec::from_iter(winners.take(PINGS_IN_A_MESSAGE));
    Reply::drawn(move |to| Screen { pings: pings.clone(), ..draw(to, &list) })
}
