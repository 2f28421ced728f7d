//! Who has won most in a channel's run of games.

use std::{cmp::Reverse, collections::HashMap};

use serde::Deserialize;

use crate::{
    features::{
        play::{
            evening,
            evening::{EveningGame, MOST_GAMES},
        },
        prelude::*,
    },
    store::column::{Column, parse},
};

const MOST_NAMED: usize = 10;

/// A game has a row for each of its winners, or one row if it has none.
const RECENT: &str = "
    SELECT json_group_array(json_array(id, started_at, recent.ended_at, player, name)) FROM (
        SELECT id, started_at, ended_at FROM games
        WHERE channel = ?1 AND id <= ?2 AND ended_at IS NOT NULL AND holds_channel
        ORDER BY id DESC LIMIT ?3) AS recent
    LEFT JOIN results ON game = id AND outcome = 'won'
    LEFT JOIN members USING (server, player)";

#[derive(Deserialize)]
struct RecentRow {
    game: i64,
    started_at: i64,
    ended_at: i64,
    winner: Option<i64>,
    name: Option<String>,
}

impl Reader {
    /// Lists the wins of the evening up to this game, the most first.
    pub async fn evening_wins(
        &mut self,
        channel: ChannelId,
        game: GameId,
    ) -> Result<Vec<(Name, usize)>> {
        let json: String = self.one(sql!(RECENT, channel, game, MOST_GAMES)).await?;
        let mut rows: Vec<RecentRow> = parse(&json)?;
        rows.sort_by_key(|row| Reverse(row.game));
        let (mut games, mut names) = (vec![], HashMap::new());
        for rows in rows.chunk_by(|one, other| one.game == other.game) {
            let RecentRow { started_at, ended_at, .. } = rows[0];
            let mut game = EveningGame {
                started_at: Column::from_raw(started_at)?,
                ended_at: Column::from_raw(ended_at)?,
                winners: vec![],
            };
            for (player, name) in rows.iter().filter_map(|row| row.winner.zip(row.name.as_deref()))
            {
                let player = PlayerId::from_raw(player)?;
                game.winners.push(player);
                names.insert(player, name);
            }
            games.push(game);
        }
        let mut wins = Vec::from_iter(
            evening::wins(&games).into_iter().map(|(player, wins)| (Reverse(wins), names[&player])),
        );
        wins.sort_unstable();
        Ok(wins
            .into_iter()
            .take(MOST_NAMED)
            .map(|(Reverse(wins), name)| (Name::new(name), wins))
            .collect())
    }
}
