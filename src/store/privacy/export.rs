//! A copy of one person's data, as JSON. Ids are text, since JSON readers round large numbers. It
//! holds no secret, of any board.

use crate::{
    rules::ids::{GameId, PlayerId},
    store::{Reader, Result},
};

const GAMES_IN_A_PAGE: usize = 500;

const ALL_BUT_GAMES: &str = "SELECT json_object(
  'user_id', '' || ?1,
  'names', json((SELECT json_group_array(json_object(
      'server', '' || server, 'name', name, 'left_server', gone))
    FROM members WHERE player = ?1)),
  'ratings', json((SELECT json_group_array(json_object(
      'server', '' || server, 'rating', rating, 'deviation', deviation, 'volatility', volatility,
      'duels', duels))
    FROM ratings WHERE player = ?1)),
    'points', json((SELECT json_group_array(json_object(
        'server', '' || server, 'rules', rules, 'points', ever)) FROM point_totals WHERE player = ?1)),
  'puzzle_ratings', json((SELECT json_group_array(json_object(
        'server', '' || server, 'rating', rating, 'deviation', deviation, 'volatility', volatility,
        'puzzles', puzzles, 'practice_puzzles', practised, 'chosen_level', chosen)) FROM puzzlers WHERE player = ?1)),
    'dailies', json((SELECT json_group_array(json_object(
      'server', '' || server, 'day', day, 'game', game, 'streak', streak,
        'savers', savers, 'shared', shared))
    FROM daily_tries WHERE player = ?1)),
    'reminders', json((SELECT json_group_array(json_object(
        'server', '' || server, 'channel', '' || channel, 'language', language, 'state', state,
        'last_sent', last_day, 'direct_channel', '' || direct_channel)) FROM reminders WHERE player = ?1)),
  'private_boards_in_use', json((SELECT json_group_array(json_object(
      'channel', '' || channel, 'game', game, 'held_guess', held_guess))
    FROM current_boards WHERE player = ?1)),
    'blocks', json((SELECT json_group_array(json_object(
        'server', '' || server, 'until', strftime('%FT%TZ', ends_at / 1000, 'unixepoch')))
        FROM blocks WHERE player = ?1)),
    'roles_won', json((SELECT json_group_array(json_object(
        'server', '' || server, 'role', '' || role)) FROM role_holders WHERE player = ?1)),
  'contests_organised', json((SELECT json_group_array(json_object(
      'server', '' || server, 'contest', name, 'prize', prize))
    FROM contests WHERE organiser = ?1)),
    'tournaments_organised', json((SELECT json_group_array(json_object(
        'server', '' || server, 'tournament', name, 'prize', prize)) FROM tournaments WHERE organiser = ?1)),
    'tournaments_entered', json((SELECT json_group_array(json_object(
        'server', '' || server, 'tournament', name, 'seed', seed + 1, 'taken_out_after_round', out_from, 'rounds', json(marks)))
        FROM entries JOIN tournaments ON tournaments.id = tournament WHERE player = ?1)),
  'managers_log', json((SELECT json_group_array(json_object(
      'server', '' || server, 'at', strftime('%FT%TZ', at / 1000, 'unixepoch'), 'deed', deed,
      'by_you', actor IS ?1, 'to_you', player IS ?1, 'event', event, 'detail', detail))
    FROM log WHERE ?1 IN (actor, player))),
  'unfinished_edits', json((SELECT json_group_array(json_object(
      'server', '' || server, 'name', name, 'prize', prize, 'when', time, 'channel', '' || channel,
      'contact', '' || contact))
    FROM drafts WHERE player = ?1)),
  'notes', json((SELECT json_group_array(json_object(
      'game', game, 'out', marks_out, 'in', marks_in, 'ideas', ideas)) FROM notes WHERE player = ?1)),
'games_stopped', json((SELECT json_group_array(json_object('game', game)) FROM stoppers WHERE player = ?1)),
  'contest_placings', json((SELECT json_group_array(json_object(
      'server', '' || server, 'contest', name, 'rank', rank, 'wins', wins, 'score', score, 'taken_out', out))
    FROM placings JOIN contests ON id = contest WHERE player = ?1)),
  'contest_disqualifications', json((SELECT json_group_array(json_object(
      'server', '' || server, 'contest', name))
    FROM disqualified JOIN contests ON id = contest WHERE player = ?1)))";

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
    /// Returns the player's data, apart from their games, as a JSON object.
    pub async fn personal_data(&mut self, player: PlayerId) -> Result<String> {
        self.one(sql!(ALL_BUT_GAMES, player)).await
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
