//! Contests and tournaments, and what organisers can do with them.

mod data;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::{
    community::{Realm, calendar::Zone},
    engine::{Data, Feature, catalog::Catalog, move_seasons, move_tournaments},
    rules::ids::PlayerId,
    store::{Result, Tx},
};

pub struct Events;

#[async_trait]
impl Feature for Events {
    fn register(&self, _: &mut Catalog) {}

    fn data(&self) -> Data {
        data::DATA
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
