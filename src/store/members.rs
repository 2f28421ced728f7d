//! The people of a realm, and their names.

use std::collections::HashMap;

use crate::{
    community::{Member, Realm, Visit, text::Name},
    rules::ids::{PlayerId, RoleId},
    store::{Reader, Result, Tx},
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
    pub(super) async fn store_visitor(&mut self, visit: Visit<'_>) -> Result<()> {
        let insert = "INSERT OR IGNORE INTO members (server, player, name) VALUES (?1, ?2, ?3)";
        self.run(sql!(insert, visit.place.realm, visit.member.id, visit.member.name)).await?;
        self.refresh_visitor(visit).await
    }

    /// Stores nothing about someone who is not known here.
    pub async fn refresh_visitor(
        &mut self,
        Visit { place, member, roles }: Visit<'_>,
    ) -> Result<()> {
        let update =
            "UPDATE members SET name = ?3, roles = ?4, gone = 0 WHERE server = ?1 AND player = ?2";
        self.games.forget_player(member.id);
        self.run(sql!(update, place.realm, member.id, member.name, roles.to_vec())).await
    }

    pub async fn note_roles(
        &mut self,
        realm: Realm,
        player: PlayerId,
        roles: Vec<RoleId>,
    ) -> Result<()> {
        let update = "UPDATE members SET roles = ?3 WHERE server = ?1 AND player = ?2";
        self.run(sql!(update, realm, player, roles)).await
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
