//! A copy of one person's data, as JSON. Ids are text, since JSON readers round large numbers. It
//! holds no secret, of any board.

use crate::features::prelude::*;

const GAMES_IN_A_PAGE: usize = 500;

const GAMES: &str = "SELECT max(id), group_concat(entry ORDER BY id) FROM (
  SELECT id, json_object(
      'game', id, 'server', '' || games.server, 'channel', '' || games.channel, 'mode', games.mode,
      'rules', games.rules, 'state', state, 'resigned', resigned, 'side', coalesce(side, seat), 'had_hint', iif(games.mode = 'challenge', seats.hinted, games.hinted),
      'started_at', strftime('%FT%TZ', started_at / 1000, 'unixepoch'),
      'outcome', outcome,
      'ranked', ranked AND NOT EXISTS (SELECT 1 FROM resets
        WHERE server = games.server AND player IN (0, ?1) AND era > results.era),
      'attempts', attempts, 'skill', skill, 'rating_change', rating_change,
        'points', (SELECT points FROM awards WHERE game = id AND player = ?1),
      'guesses', json((SELECT json_group_array(json_object(
          'guess', code, 'at', strftime('%FT%TZ', at / 1000, 'unixepoch')))
        FROM guesses WHERE game = id AND seat = seats.seat))) AS entry
  FROM seats JOIN games ON id = seats.game
  LEFT JOIN results ON results.game = id AND results.player = ?1
  WHERE seats.player = ?1 AND seats.game > ?2 ORDER BY seats.game LIMIT ?3)";

pub struct GamesPage {
    pub last: GameId,
    /// The entries are JSON objects, with commas between them.
    pub entries: String,
}

impl Reader {
    /// Gives these parts of the player's data as the members of a JSON object, without its braces.
    pub async fn personal_data(
        &mut self,
        player: PlayerId,
        parts: &[(&str, &'static str)],
    ) -> Result<String> {
        let mut members = format!(r#""user_id":"{player}""#);
        for &(name, query) in parts {
            members += &format!(r#","{name}":{}"#, self.one::<String>(sql!(query, player)).await?);
        }
        Ok(members)
    }

    pub async fn personal_games(
        &mut self,
        player: PlayerId,
        after: Option<GameId>,
    ) -> Result<Option<GamesPage>> {
        let query = sql!(GAMES, player, after.unwrap_or(GameId(0)), GAMES_IN_A_PAGE);
        let (last, entries): (Option<_>, Option<_>) = self.one(query).await?;
        Ok(last.zip(entries).map(|(last, entries)| GamesPage { last, entries }))
    }
}
