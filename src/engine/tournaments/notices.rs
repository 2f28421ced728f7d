//! Telling those who have joined that a tournament has moved or is cancelled.

use jiff::{SignedDuration, Timestamp};

use crate::{
    community::tournament::{Stage, Tournament},
    engine::{
        App,
        events::EventReply,
        messages::{OutboxTask, Post},
        reply::{Answer, Reply},
        timers::NOTICE_POST,
    },
    rules::ids::TournamentId,
    store::{Result, Tx},
};

/// A mention takes up to 24 characters, and a message holds 2,000.
pub const PINGS_IN_A_MESSAGE: usize = 80;
const BETWEEN_NOTICES: SignedDuration = SignedDuration::from_mins(10);

pub async fn enqueue(tx: &mut Tx, id: TournamentId, due: Timestamp) -> Result<()> {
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
    enqueue(tx, tournament.id, due).await
}

impl App {
    pub async fn notice_task(&self, id: TournamentId, page: usize) -> Result<Option<OutboxTask>> {
        let mut reader = self.store.read().await?;
        let is_news = |it: &Tournament| it.stage.is_live() || it.stage == Stage::Cancelled;
        let Some(tournament) = reader.tournament(id).await?.filter(is_news) else {
            return Ok(None);
        };
        let entrants = reader.entrants(id).await?;
        let Some(told) = entrants.chunks(PINGS_IN_A_MESSAGE).nth(page) else { return Ok(None) };
        let (to, language) = (tournament.place, tournament.language);
        let settings = reader.settings(tournament.place.realm).await?;
        let reply = Reply::from(EventReply::Notice(tournament.into(), told.into()));
        Ok(Some(Post::in_channel(to, language, Answer { reply, settings }).into()))
    }
}
