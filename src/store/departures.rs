//! Servers that have removed the bot, and the deletion of their data.

use std::collections::HashSet;

use jiff::Timestamp;

use super::{Reader, Result, Tx};
use crate::rules::ids::{GameId, ServerId};

impl Reader {
    /// Every server of which anything is stored.
    pub async fn known_servers(&mut self) -> Result<HashSet<ServerId>> {
        // Not one UNION, which would sort every game in memory.
        let script = "SELECT DISTINCT server FROM members WHERE server <> 0;
                      SELECT DISTINCT server FROM games WHERE server <> 0;
                      SELECT DISTINCT server FROM contests;
                      SELECT server FROM settings";
        Ok(self.all(sql!(script)).await?.into_iter().collect())
    }

    pub async fn departed_before(&mut self, time: Timestamp) -> Result<Vec<ServerId>> {
        self.all(sql!("SELECT server FROM departures WHERE at <= ?1", time)).await
    }

    pub async fn has_departed(&mut self, server: ServerId) -> Result<bool> {
        self.one(sql!("SELECT EXISTS (SELECT 1 FROM departures WHERE server = ?1)", server)).await
    }

    pub async fn has_played_since_departure(&mut self, server: ServerId) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM departures JOIN games USING (server)
                                    WHERE server = ?1 AND started_at > at)";
        self.one(sql!(query, server)).await
    }

    pub async fn games_in(&mut self, server: ServerId) -> Result<Vec<GameId>> {
        self.one(sql!("SELECT json_group_array(id) FROM games WHERE server = ?1", server)).await
    }
}

impl Tx {
    pub async fn note_departure(&mut self, server: ServerId, now: Timestamp) -> Result<()> {
        self.run(sql!("INSERT INTO departures VALUES (?1, ?2) ON CONFLICT DO NOTHING", server, now))
            .await
    }

    pub async fn cancel_departure(&mut self, server: ServerId) -> Result<()> {
        self.run(sql!("DELETE FROM departures WHERE server = ?1", server)).await
    }

    pub async fn delete_games(&mut self, games: Vec<GameId>) -> Result<()> {
        self.run(sql!("DELETE FROM games WHERE id IN (SELECT value FROM json_each(?1))", games))
            .await
    }

    /// All that is left of a server once its games are deleted.
    pub async fn delete_server(&mut self, server: ServerId) -> Result<()> {
        self.must_empty_log = true;
        self.run(sql!(
            "DELETE FROM contests WHERE server = ?1;
             DELETE FROM daily_secrets WHERE server = ?1;
             DELETE FROM totals WHERE server = ?1;
             DELETE FROM ratings WHERE server = ?1;
             DELETE FROM members WHERE server = ?1;
             DELETE FROM settings WHERE server = ?1;
             DELETE FROM departures WHERE server = ?1",
            server,
        ))
        .await
    }
}
