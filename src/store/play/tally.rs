//! Who has won most in a channel's run of games.

use crate::{
    community::text::Name,
    rules::ids::{ChannelId, GameId},
    store::{
        Reader, Result,
        column::{Column, parse},
    },
};

/// A game that starts within this many milliseconds of the last one's end belongs to its evening.
const LONGEST_PAUSE: i64 = 60 * 60 * 1000;
const MOST_GAMES: usize = 50;
const MOST_NAMED: usize = 10;

const TALLY: &str = "
    WITH recent AS (
      SELECT id, lag(started_at) OVER (ORDER BY id DESC) - ended_at AS pause FROM (
        SELECT id, started_at, ended_at FROM games
        WHERE channel = ?1 AND id <= ?2 AND ended_at IS NOT NULL AND holds_channel ORDER BY id DESC LIMIT ?4)),
    evening AS (SELECT id FROM recent WHERE id > (SELECT coalesce(max(id), 0) FROM recent WHERE pause > ?3)),
    wins AS (
      SELECT server, player, count(*) AS wins FROM evening CROSS JOIN results ON game = id
      WHERE outcome = 'won' AND (SELECT count(*) FROM evening) > 1 GROUP BY player)
    SELECT json_group_array(json_array(name, wins) ORDER BY wins DESC, name)
    FROM wins CROSS JOIN members USING (server, player)";

impl Reader {
    /// Lists the wins of the evening up to this game, the most first. One game alone has no tally.
    pub async fn tally(&mut self, channel: ChannelId, game: GameId) -> Result<Vec<(Name, usize)>> {
        let json: String = self.one(sql!(TALLY, channel, game, LONGEST_PAUSE, MOST_GAMES)).await?;
        let rows: Vec<(String, usize)> = parse(&json)?;
        rows.into_iter()
            .take(MOST_NAMED)
            .map(|(name, wins)| Ok((Name::from_raw(name)?, wins)))
            .collect()
    }
}
