//! Contests and tournaments, and what organisers can do with them.

mod data;
mod round;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::{
    community::{Realm, calendar::Zone},
    engine::{Context, Data, Feature, Handled, catalog::Catalog, move_seasons, move_tournaments},
    rules::{
        game::ModeKind,
        ids::{GameId, PlayerId},
    },
    store::{ROUND_CHANGED, Result, StoredGame, Tx},
};

pub struct Events;

#[async_trait]
impl Feature for Events {
    fn register(&self, catalog: &mut Catalog) {
        catalog.mode(ModeKind::Round, &round::Round);
    }

    fn data(&self) -> Data {
        data::DATA
    }

    async fn game_set_aside(&self, tx: &mut Tx, game: GameId, now: Timestamp) -> Result<()> {
        let Some(tournament) = tx.tournament_of(game).await? else { return Ok(()) };
        tx.schedule(ROUND_CHANGED.of(game), tournament.place.realm, now).await
    }

    async fn check_guess(&self, ctx: Context<'_>, tx: &mut Tx, stored: &StoredGame) -> Handled<()> {
        ctx.require_qualified(tx, stored).await
    }

    async fn zone_changed(
        &self,
        tx: &mut Tx,
        realm: Realm,
        [old, new]: [&Zone; 2],
        now: Timestamp,
    ) -> Result<()> {
        move_tournaments(tx, realm, new, now).await?;
        move_seasons(tx, realm, (old, new), now).await
    }

    async fn clear_out(&self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        tx.drop_old_drafts(now).await
    }

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, _: Timestamp) -> Result<()> {
        tx.fingerprint_disqualifications(player).await?;
        tx.fingerprint_entries(player).await
    }
}
