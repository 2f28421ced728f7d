//! What a server's managers do: settings, blocks and resets.

mod data;

use async_trait::async_trait;
use jiff::Timestamp;

use crate::{
    engine::{Data, Feature, catalog::Catalog},
    rules::ids::PlayerId,
    store::{Result, Tx},
};

pub struct Admin;

#[async_trait]
impl Feature for Admin {
    fn register(&self, _: &mut Catalog) {}

    fn data(&self) -> Data {
        data::DATA
    }

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, now: Timestamp) -> Result<()> {
        tx.fingerprint_blocks(player).await?;
        tx.enqueue_roles_of(player, now).await
    }
}
