//! When a tournament starts, and what the clock does to it until then.

use super::{
    ending,
    rounds::open_round,
    saving::{keep_time, save},
    stages::Due,
    tournament::{Stage, Tournament},
};
use crate::{
    engine::{messages::News, timers::LEFTOVER},
    features::prelude::*,
    store::{JobSpec, Timing, job},
};

pub const ADVANCE: JobSpec<TournamentId> = job("tournament", Timing::WhenReachable);

pub fn register(catalog: &mut Catalog) {
    catalog.job(ADVANCE, async |app, id| {
        app.write(async move |referee, tx| advance_tournament(referee, tx, id).await).await
    });
}

pub async fn advance_tournament(referee: &Referee, tx: &mut Tx, id: TournamentId) -> Result<()> {
    let Some(mut tournament) = tx.tournament(id).await? else {
        return tx.complete(ADVANCE.of(id)).await;
    };
    let now = referee.now();
    match tournament.pass_time(now, tx.entrants(id).await?.len()) {
        Due::Nothing => keep_time(tx, &tournament).await,
        Due::Announcement => save(tx, &tournament, News::Milestone, now).await,
        Due::Round => open_round(referee, tx, tournament, now).await,
        Due::CallingOff(why) => ending::call_off(tx, &mut tournament, why, now).await,
    }
}

/// Saves what an organiser has changed, and tells those who have joined of a new time or channel.
pub async fn save_edit(
    tx: &mut Tx,
    before: &Tournament,
    mut after: Tournament,
    now: Timestamp,
) -> Result<()> {
    let (has_moved, mut news) = (after.place != before.place, News::Correction);
    if has_moved && let Some(left_behind) = after.message.take() {
        tx.enqueue(LEFTOVER.of((left_behind, before.place.channel)), now).await?;
        (after.pings, news) = (false, News::Milestone);
    }
    if after.due_at != before.due_at && after.move_start(after.due_at, now) {
        news = News::Milestone;
    }
    if has_moved || after.due_at != before.due_at {
        super::notices::enqueue_move(tx, &mut after, now).await?;
    }
    tx.edit_tournament(&after).await?;
    save(tx, &after, news, now).await
}

/// A recurring tournament keeps its local time, unless its lobby is open or that time has passed.
pub async fn move_tournaments(
    tx: &mut Tx,
    realm: Realm,
    zone: &Zone,
    now: Timestamp,
) -> Result<()> {
    for tournament in tx.live_tournaments(realm).await? {
        let due_at = zone.instant(tournament.local);
        if tournament.stage == Stage::Early && tournament.terms.every.is_some() && due_at > now {
            save(tx, &Tournament { due_at, ..tournament }, News::Correction, now).await?;
        }
    }
    Ok(())
}
