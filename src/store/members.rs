//! The people of a realm, and their names.

use std::collections::HashMap;

use jiff::Timestamp;

use super::{
    Reader, Result, Tx,
    column::{Columns, Record},
};
use crate::{
    community::{Realm, settings::Settings, text::Name},
    rules::ids::{InteractionId, PlayerId},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub id: PlayerId,
    pub name: Name,
}

impl Reader {
    pub async fn names(
        &mut self,
        realm: Realm,
        players: Vec<PlayerId>,
    ) -> Result<HashMap<PlayerId, Name>> {
        let query = "SELECT player, name FROM members
                     WHERE server = ?1 AND player IN (SELECT value FROM json_each(?2))";
        Ok(self.all(sql!(query, realm, players)).await?.into_iter().collect())
    }

    /// Whether something is stored about this member that no longer holds.
    pub async fn is_outdated(&mut self, realm: Realm, member: &Member) -> Result<bool> {
        let query = "SELECT name <> ?3 OR gone FROM members WHERE server = ?1 AND player = ?2";
        Ok(self.first(sql!(query, realm, member.id, member.name)).await?.unwrap_or(false))
    }
}

impl Tx {
    /// Notes an interaction and its sender's name, and gives the realm's settings. An interaction
    /// that was noted before gives nothing. All in one trip, because every write begins with it.
    pub async fn admit(
        &mut self,
        interaction: Option<InteractionId>,
        realm: Realm,
        sender: &Member,
        now: Timestamp,
    ) -> Result<Option<Settings>> {
        let query = sql!(
            "INSERT INTO handled (id, at) VALUES (?1, ?2) ON CONFLICT DO NOTHING;
             SELECT changes() AS fresh, settings.* FROM (SELECT 1) LEFT JOIN settings ON server = ?3;
             INSERT INTO members (server, player, name) SELECT ?3, ?4, ?5 WHERE changes()
             ON CONFLICT DO UPDATE SET name = ?5, gone = 0 WHERE name <> ?5 OR gone",
            interaction,
            now,
            realm,
            sender.id,
            sender.name,
        );
        match self.rows(query).await?.first() {
            Some(row) if row.take("fresh")? => Settings::from_row(row).map(Some),
            _ => Ok(None),
        }
    }

    pub async fn remember(&mut self, realm: Realm, member: &Member) -> Result<()> {
        let upsert = "INSERT INTO members (server, player, name) VALUES (?1, ?2, ?3)
                      ON CONFLICT DO UPDATE SET name = ?3, gone = 0";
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
