//! What a server's managers do: settings, blocks and resets.

mod blocking;
mod data;
mod overview;
mod resetting;
mod settings;

use crate::features::prelude::*;

pub struct Admin;

#[async_trait]
impl Feature for Admin {
    fn register(&self, catalog: &mut Catalog) {
        settings::register(catalog);
        resetting::register(catalog);
        blocking::register(catalog);
    }

    fn data(&self) -> Data {
        data::DATA
    }

    async fn channels_in_use(&self, db: &mut Reader, realm: Realm) -> Result<Vec<ChannelId>> {
        Ok(db.settings(realm).await?.channels.listed().to_vec())
    }

    async fn channel_deleted(&self, tx: &mut Tx, Place { realm, channel }: Place) -> Result<()> {
        tx.drop_allowed_channel(realm, channel).await
    }

    async fn clear_out(&self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        tx.drop_old_log(now).await
    }

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, now: Timestamp) -> Result<()> {
        tx.fingerprint_blocks(player).await?;
        tx.enqueue_roles_of(player, now).await
    }
}
