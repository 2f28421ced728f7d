//! Everything about one person: a copy of it, and its erasure. A new table that holds a player's
//! id needs a line in both, and one in `docs/privacy.md`.

use std::fmt::Display;

use jiff::civil::Date;
use sha2::{Digest, Sha256};

use crate::rules::ids::{GameId, PlayerId};
use crate::store::{Reader, Result, Tx};

/// Ids are text, since JSON readers round large numbers. It holds no secret, of any board.
const EXPORT: &str = "SELECT json_object(
  'user_id', '' || ?1,
  'names', json((SELECT json_group_array(json_object(
      'server', '' || server, 'name', name, 'left_server', gone))
    FROM members WHERE player = ?1)),
  'games', json((SELECT json_group_array(json_object(
      'game', id, 'server', '' || games.server, 'channel', '' || games.channel, 'mode', games.mode,
      'rules', rules, 'state', state, 'resigned', resigned,
      'started_at', strftime('%FT%TZ', started_at / 1000, 'unixepoch'),
      'outcome', outcome, 'ranked', ranked AND NOT EXISTS (SELECT 1 FROM resets
        WHERE server = games.server AND player IN (0, ?1) AND era > results.era), 'attempts', results.attempts, 'skill', skill,
      'rating_change', rating_change,
      'guesses', json((SELECT json_group_array(json_object(
          'guess', code, 'at', strftime('%FT%TZ', at / 1000, 'unixepoch')))
        FROM guesses WHERE game = id AND seat = seats.seat))))
    FROM seats JOIN games ON id = seats.game
    LEFT JOIN results ON results.game = id AND results.player = ?1
    WHERE seats.player = ?1)),
  'ratings', json((SELECT json_group_array(json_object(
      'server', '' || server, 'rating', rating, 'deviation', deviation, 'volatility', volatility,
      'duels', duels))
    FROM ratings WHERE player = ?1)),
  'dailies', json((SELECT json_group_array(json_object(
      'server', '' || server, 'day', day, 'game', game, 'streak', streak))
    FROM daily_tries WHERE player = ?1)),
  'contests_organised', json((SELECT json_group_array(json_object(
      'server', '' || server, 'contest', name, 'prize', prize))
    FROM contests WHERE organiser = ?1)),
  'contest_placings', json((SELECT json_group_array(json_object(
      'server', '' || server, 'contest', name, 'rank', rank, 'wins', wins))
    FROM placings JOIN contests ON id = contest WHERE player = ?1)),
  'contest_disqualifications', json((SELECT json_group_array(json_object(
      'server', '' || server, 'contest', name))
    FROM disqualified JOIN contests ON id = contest WHERE player = ?1)))";

/// Dailies and games in direct messages were theirs alone, and go whole.
const ERASE: &[&str] = &[
    "DELETE FROM games WHERE id IN (SELECT game FROM seats WHERE player = ?1)
                         AND (server = 0 OR NOT holds_channel)",
    "UPDATE seats SET player = NULL WHERE player = ?1",
    "UPDATE placings SET player = NULL WHERE player = ?1",
    "UPDATE contests SET organiser = NULL WHERE organiser = ?1",
    "DELETE FROM disqualified WHERE player = ?1",
    "DELETE FROM results WHERE player = ?1",
    "DELETE FROM resets WHERE player = ?1",
    "DELETE FROM totals WHERE player = ?1",
    "DELETE FROM ratings WHERE player = ?1",
    "DELETE FROM members WHERE player = ?1",
];

/// Stands in for an erased player where erasure must not lift a restriction. It is negative, which
/// no id is, and differs for each `purpose`.
pub fn fingerprint(player: PlayerId, purpose: impl Display) -> i64 {
    let digest = Sha256::digest(format!("{purpose} {player}"));
    i64::from_le_bytes(std::array::from_fn(|byte| digest[byte])) | i64::MIN
}

impl Reader {
    /// As JSON.
    pub async fn personal_data(&mut self, player: PlayerId) -> Result<String> {
        self.one(sql!(EXPORT, player)).await
    }

    pub async fn live_games_of(&mut self, player: PlayerId) -> Result<Vec<GameId>> {
        let query =
            "SELECT id FROM seats JOIN games ON id = game WHERE player = ?1 AND ended_at IS NULL";
        self.all(sql!(query, player)).await
    }
}

impl Tx {
    pub async fn erase(&mut self, player: PlayerId, today_in_utc: Date) -> Result<()> {
        self.fingerprint_tries(player, today_in_utc).await?;
        self.fingerprint_disqualifications(player).await?;
        self.has_erased = true;
        self.run_each(ERASE, player).await
    }
}
