//! The people of a realm, and their names.

use std::collections::HashMap;

use super::{Reader, Result, Tx};
use crate::{
    community::{Member, Realm, text::Name},
    rules::ids::PlayerId,
};

impl Reader {
    pub async fn has_left(&mut self, realm: Realm, player: PlayerId) -> Result<bool> {
        let query = "SELECT gone FROM members WHERE server = ?1 AND player = ?2";
        Ok(self.first(sql!(query, realm, player)).await? == Some(true))
    }
    pub async fn names(
        &mut self,
        realm: Realm,
        players: Vec<PlayerId>,
    ) -> Result<HashMap<PlayerId, Name>> {
        let query = "SELECT json_group_array(json_array(player, name)) FROM members
                     WHERE server = ?1 AND player IN (SELECT value FROM json_each(?2))";
        let names: Vec<(i64, String)> = self.many(sql!(query, realm, players)).await?;
        Ok(names.iter().map(|(id, name)| (PlayerId(id.cast_unsigned()), Name::new(name))).collect())
    }
}

impl Tx {
    pub(super) async fn refresh(&mut self, realm: Realm, member: &Member) -> Result<()> {
        let update = "UPDATE members SET name = ?3, gone = 0 WHERE server = ?1 AND player = ?2";
        self.games.forget_player(member.id);
        self.run(sql!(update, realm, member.id, member.name)).await
    }

    /// Stores the name of someone whom another player has named. Being named is no sign that they
    /// are here.
    pub async fn introduce(&mut self, realm: Realm, member: &Member) -> Result<()> {
        let upsert = "INSERT INTO members (server, player, name) VALUES (?1, ?2, ?3)
                      ON CONFLICT DO UPDATE SET name = ?3";
        self.games.forget_player(member.id);
        self.run(sql!(upsert, realm, member.id, member.name)).await
    }

    /// Hides someone who has left the server from its leaderboards. Their results stay.
    pub async fn mark_gone(&mut self, realm: Realm, player: PlayerId) -> Result<()> {
        self.run(sql!(
            "UPDATE members SET gone = 1 WHERE server = ?1 AND player = ?2",
            realm,
            player
        ))
        .await
    }
}
