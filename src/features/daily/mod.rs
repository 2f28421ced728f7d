//! `/daily`: one secret for each server and day, and one try at it for each player.

mod data;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::{
    community::calendar::Zone,
    engine::{Data, Feature, catalog::Catalog},
    rules::ids::PlayerId,
    store::{Result, Tx},
};

pub struct Daily;

#[async_trait]
impl Feature for Daily {
    fn register(&self, _: &mut Catalog) {}

    fn data(&self) -> Data {
        data::DATA
    }

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, now: Timestamp) -> Result<()> {
        tx.fingerprint_tries(player, Zone::default().day_of(now)).await
    }
}
