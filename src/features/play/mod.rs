//! Starting games and playing them, in every mode that is not another feature's own.

mod data;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::{
    engine::{Data, Feature, catalog::Catalog},
    rules::ids::PlayerId,
    store::{Result, Tx},
};

pub struct Playing;

#[async_trait]
impl Feature for Playing {
    fn register(&self, _: &mut Catalog) {}

    fn data(&self) -> Data {
        data::DATA
    }

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, _: Timestamp) -> Result<()> {
        tx.fingerprint_seats(player).await
    }
}
