//! Which servers have the bot and use it, and the deletion of those that are gone.

use jiff::{SignedDuration, Timestamp};

use crate::{
    community::Realm,
    rules::ids::{GameId, ServerId},
    store::{Reader, Result, Tx},
};

/// A server's data is kept this long in case the bot is invited back.
const GRACE: SignedDuration = SignedDuration::from_hours(30 * 24);
/// A server counts as abandoned after this long without use, since Discord never reports the
/// removal of an app that has no bot user there.
const UNUSED_FOR: SignedDuration = SignedDuration::from_hours(365 * 24);
/// Use is noted only this often, so that nearly every interaction has nothing to write.
pub const NOTE_USE_EVERY: SignedDuration = SignedDuration::from_hours(24);

impl Reader {
    pub async fn servers_with_bot(&mut self) -> Result<Vec<ServerId>> {
        self.one(sql!("SELECT json_group_array(server) FROM servers WHERE has_bot")).await
    }

    pub async fn has_bot(&mut self, server: ServerId) -> Result<bool> {
        let query = sql!("SELECT has_bot FROM servers WHERE server = ?1", server);
        Ok(self.first(query).await?.unwrap_or(false))
    }

    pub async fn has_departed(&mut self, realm: Realm) -> Result<bool> {
        self.one(sql!("SELECT ?1 IN (SELECT server FROM departures)", realm)).await
    }

    /// Picks out the servers that had removed the bot, or in which Discord has refused something.
    pub async fn interrupted_among(&mut self, servers: Vec<ServerId>) -> Result<Vec<Realm>> {
        let query = "SELECT value FROM json_each(?1)
                     WHERE value IN (SELECT server FROM departures UNION SELECT server FROM troubles)";
        self.all(sql!(query, servers)).await
    }

    pub async fn live_games_in(&mut self, realm: Realm) -> Result<Vec<GameId>> {
        let query =
            "SELECT id FROM games INDEXED BY deadlines WHERE ended_at IS NULL AND server = ?1";
        self.all(sql!(query, realm)).await
    }

    /// Lists the servers and chats that have been abandoned.
    pub async fn abandoned_realms(&mut self, now: Timestamp) -> Result<Vec<Realm>> {
        let query = "SELECT server FROM servers LEFT JOIN departures USING (server)
                     WHERE NOT has_bot AND coalesce(at <= ?1, used_at <= ?2)";
        self.all(sql!(query, now - GRACE, now - UNUSED_FOR)).await
    }

    pub async fn games_in(&mut self, server: Realm) -> Result<Vec<GameId>> {
        self.one(sql!("SELECT json_group_array(id) FROM games WHERE server = ?1", server)).await
    }
}

impl Tx {
    pub async fn note_use(&mut self, realm: Realm, now: Timestamp) -> Result<()> {
        let upsert =
            "INSERT INTO servers VALUES (?1, 0, ?2) ON CONFLICT DO UPDATE SET used_at = ?2";
        self.run(sql!(upsert, realm, now)).await
    }

    /// Gives the time when the server removed the bot, and forgets that it did.
    pub async fn take_departure(&mut self, realm: Realm) -> Result<Option<Timestamp>> {
        self.first(sql!("DELETE FROM departures WHERE server = ?1 RETURNING at", realm)).await
    }

    pub async fn note_arrivals(&mut self, servers: Vec<ServerId>, now: Timestamp) -> Result<()> {
        let upsert = "INSERT INTO servers SELECT value, 1, ?2 FROM json_each(?1) WHERE true
                      ON CONFLICT DO UPDATE SET has_bot = 1";
        self.run(sql!(upsert, servers, now)).await
    }

    pub async fn note_departure(&mut self, server: ServerId, now: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE servers SET has_bot = 0 WHERE server = ?1", server)).await?;
        let mark = "REPLACE INTO departures SELECT server, ?2 FROM servers WHERE server = ?1";
        self.run(sql!(mark, server, now)).await
    }

    pub async fn delete_games(&mut self, games: Vec<GameId>) -> Result<()> {
        self.games.clear();
        self.run(sql!("DELETE FROM games WHERE id IN (SELECT value FROM json_each(?1))", games))
            .await
    }
}
