//! Saving a tournament, with the job and the message that follow from its state.

use jiff::Timestamp;

use crate::{
    community::tournament::{LOBBY_OPENS, Stage, Tournament},
    store::{Job, Result, Topic, Trouble, Tx},
};

/// A round ends by its game's deadline instead.
pub(super) fn next_time(tournament: &Tournament) -> Option<Timestamp> {
    match tournament.stage {
        Stage::Early => Some(tournament.due_at - LOBBY_OPENS),
        Stage::Lobby | Stage::Break => Some(tournament.due_at),
        _ => None,
    }
}

pub(super) async fn keep_time(tx: &mut Tx, tournament: &Tournament) -> Result<()> {
    let job = Job::Tournament(tournament.id);
    match next_time(tournament) {
        Some(time) => tx.reschedule(job, tournament.place.realm, time).await,
        None => tx.complete(job).await,
    }
}

pub(super) async fn show(tx: &mut Tx, tournament: &Tournament, now: Timestamp) -> Result<()> {
    tx.save_tournament(tournament).await?;
    keep_time(tx, tournament).await?;
    tx.owe_afresh(Topic::Tournament(tournament.id), now).await
}

/// Where the bot was refused, it tries again only at the next stage.
pub(super) async fn show_progress(
    tx: &mut Tx,
    tournament: &Tournament,
    due: Timestamp,
) -> Result<()> {
    if tx.has_trouble(tournament.place.realm, Trouble::Post(tournament.place.channel)).await? {
        return Ok(());
    }
    tx.owe(Topic::Tournament(tournament.id), due).await
}
