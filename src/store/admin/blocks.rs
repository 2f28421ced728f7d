//! Who is kept out of a server's games.

use jiff::Timestamp;

use crate::{
    community::Realm,
    rules::ids::PlayerId,
    store::{Reader, Result, Tx, column::Column, privacy::fingerprint},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    /// A block with no end time lasts until it is lifted.
    pub until: Option<Timestamp>,
}

fn as_erased(realm: Realm, player: PlayerId) -> i64 {
    fingerprint(player, format_args!("block {}", realm.to_raw()))
}

impl Reader {
    pub async fn block(
        &mut self,
        realm: Realm,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<Option<Block>> {
        let query = "SELECT ends_at FROM blocks
                     WHERE server = ?1 AND player IN (?2, ?3) AND coalesce(ends_at > ?4, true)";
        let until = self.first(sql!(query, realm, player, as_erased(realm, player), now)).await?;
        Ok(until.map(|until| Block { until }))
    }

    /// Lists the players who are blocked now, except any who were erased.
    pub async fn blocked(&mut self, realm: Realm, now: Timestamp) -> Result<Vec<PlayerId>> {
        let query = "SELECT json_group_array(player) FROM blocks
                     WHERE server = ?1 AND player > 0 AND coalesce(ends_at > ?2, true)";
        self.one(sql!(query, realm, now)).await
    }
}

impl Tx {
    pub async fn set_block(
        &mut self,
        realm: Realm,
        player: PlayerId,
        block: Option<Block>,
    ) -> Result<()> {
        let lift = "DELETE FROM blocks WHERE server = ?1 AND player IN (?2, ?3)";
        self.run(sql!(lift, realm, player, as_erased(realm, player))).await?;
        let Some(Block { until }) = block else { return Ok(()) };
        self.run(sql!("INSERT INTO blocks VALUES (?1, ?2, ?3)", realm, player, until)).await
    }

    /// Keeps the player's blocks under a fingerprint, so that erasure lifts no block.
    pub async fn fingerprint_blocks(&mut self, player: PlayerId) -> Result<()> {
        for realm in self.all(sql!("SELECT server FROM blocks WHERE player = ?1", player)).await? {
            let update = "UPDATE blocks SET player = ?3 WHERE server = ?1 AND player = ?2";
            self.run(sql!(update, realm, player, as_erased(realm, player))).await?;
        }
        Ok(())
    }
}
