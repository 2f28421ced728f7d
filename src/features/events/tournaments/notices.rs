//! Telling those who have joined that a tournament has moved or is cancelled.

use super::{
    entrants::LEAVE_TOURNAMENT,
    tournament::{Stage, Tournament},
};
use crate::{
    engine::{
        Answer,
        messages::{OutboxTask, Post},
    },
    features::{
        events::{event::Event, list_view::event_line},
        prelude::*,
    },
    store::{TopicSpec, Urgency, topic},
};

/// A mention takes up to 24 characters, and a message holds 2,000.
pub const PINGS_IN_A_MESSAGE: usize = 80;
const BETWEEN_NOTICES: SignedDuration = SignedDuration::from_mins(10);

/// The number counts the messages that it takes to ping everyone.
const NOTICE_POST: TopicSpec<(TournamentId, usize)> = topic("notice", Urgency::News);

pub fn register(catalog: &mut Catalog) {
    catalog.topic(NOTICE_POST, async |app, (id, page)| notice_task(&app, id, page).await);
}

pub async fn enqueue_notice(tx: &mut Tx, id: TournamentId, due: Timestamp) -> Result<()> {
    for page in 0..tx.entrants(id).await?.len().div_ceil(PINGS_IN_A_MESSAGE) {
        tx.enqueue(NOTICE_POST.of((id, page)), due).await?;
    }
    Ok(())
}

/// Changes that follow each other closely share one notice, which tells how things stand by then.
pub async fn enqueue_move(tx: &mut Tx, tournament: &mut Tournament, now: Timestamp) -> Result<()> {
    if tx.entrants(tournament.id).await?.is_empty() {
        return Ok(());
    }
    let due = match tournament.told_at {
        Some(pending) if pending > now => pending,
        Some(last) => now.max(last + BETWEEN_NOTICES),
        None => now,
    };
    tournament.told_at = Some(due);
    enqueue_notice(tx, tournament.id, due).await
}

pub async fn notice_task(app: &App, id: TournamentId, page: usize) -> Result<Option<OutboxTask>> {
    let mut reader = app.read().await?;
    let is_news = |it: &Tournament| it.stage.is_live() || it.stage == Stage::Cancelled;
    let Some(tournament) = reader.tournament(id).await?.filter(is_news) else {
        return Ok(None);
    };
    let entrants = reader.entrants(id).await?;
    let Some(told) = entrants.chunks(PINGS_IN_A_MESSAGE).nth(page) else { return Ok(None) };
    let (to, language) = (tournament.place, tournament.language);
    let settings = reader.settings(tournament.place.realm).await?;
    let told = told.to_vec();
    let reply = Reply::to_room(move |words| notice(words, &tournament, &told));
    Ok(Some(Post::in_channel(to, language, Answer { reply, settings }).into()))
}

fn notice(words: Words, tournament: &Tournament, told: &[PlayerId]) -> Screen {
    let name = escape(&tournament.title());
    let body = match tournament.stage {
        Stage::Cancelled => say!(words, "event-notice-cancelled", name = name),
        _ => lines([
            say!(words, "event-notice-moved", name = name),
            event_line(words, &Event::Tournament(tournament.clone())),
        ]),
    };
    let leave: Option<Key> =
        tournament.stage.takes_entrants().then(|| words.key(LEAVE_TOURNAMENT.of(tournament.id)));
    Screen { pings: told.into(), ..Screen::titled(say!(words, "title-round"), body) }
        .placed(Placement::PUBLIC)
        .with_row(leave)
}
