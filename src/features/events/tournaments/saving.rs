//! Saving a tournament, with the job and the message that follow from its state.

use super::{schedule::ADVANCE, showing::TOURNAMENT_POST, tournament::Tournament};
use crate::{
    engine::{
        messages,
        messages::{News, Public, Shift},
    },
    features::prelude::*,
    store::Trouble,
};

pub async fn keep_time(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let job = ADVANCE.of(tournament.id);
    match tournament.next_time() {
        Some(time) => tx.reschedule(job, tournament.place.realm, time).await,
        None => tx.complete(job).await,
    }
}

pub fn shift_for(news: News) -> Shift {
    Shift { public: Public::Lobby, news, ping: None }
}

pub async fn save(tx: &mut Tx, tournament: &Tournament, news: News, now: Timestamp) -> Result<()> {
    tx.save_tournament(tournament).await?;
    keep_time(tx, tournament).await?;
    show(tx, tournament, news, now).await
}

/// Where the bot was refused, it tries again only at the next stage.
pub async fn show(tx: &mut Tx, tournament: &Tournament, news: News, now: Timestamp) -> Result<()> {
    let trouble = Trouble::Post(tournament.place.channel);
    if news != News::Milestone && tx.has_trouble(tournament.place.realm, trouble).await? {
        return Ok(());
    }
    messages::plan(shift_for(news), None).enqueue(tx, TOURNAMENT_POST.of(tournament.id), now).await
}
