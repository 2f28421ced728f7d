//! Contests and tournaments, and what organisers can do with them.

mod data;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::{
    engine::{Data, Feature, catalog::Catalog},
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

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, _: Timestamp) -> Result<()> {
        tx.fingerprint_disqualifications(player).await?;
        tx.fingerprint_entries(player).await
    }
}
