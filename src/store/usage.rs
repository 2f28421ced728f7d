//! How much the bot is used, over all servers.

use jiff::Timestamp;
use sqlx::sqlite::SqliteRow;

use super::{
    Reader, Result,
    column::{Columns, FromRow},
};

/// Every figure but `servers_with_bot` is counted from the games that began since a given time.
#[derive(Clone, Copy)]
pub struct Usage {
    pub servers_with_bot: u32,
    pub servers: u32,
    pub players: u32,
    pub games: u32,
}

impl FromRow for Usage {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            servers_with_bot: row.take("servers_with_bot")?,
            servers: row.take("servers")?,
            players: row.take("players")?,
            games: row.take("games")?,
        })
    }
}

impl Reader {
    pub async fn usage(&mut self, since: Timestamp) -> Result<Usage> {
        // Ids rise with time, so the recent games are found without reading the older ones.
        let query = "WITH older(id) AS (
                SELECT coalesce((SELECT id FROM games WHERE started_at < ?1 ORDER BY id DESC LIMIT 1), 0))
            SELECT (SELECT count(*) FROM servers WHERE has_bot) AS servers_with_bot,
                   count(DISTINCT server) FILTER (WHERE server > 0) AS servers,
                   (SELECT count(DISTINCT +player) FROM seats WHERE game > (SELECT id FROM older)) AS players,
                   count(*) AS games
            FROM games WHERE id > (SELECT id FROM older)";
        self.one(sql!(query, since)).await
    }
}
