//! Where a player's wins and points came from, and how much a server plays.

use std::ops::Range;

use crate::{
    features::{
        events::evidence::{Earned, Evidence},
        prelude::*,
    },
    store::{column, column::Column},
};

/// The time to solve is taken over this many of the latest wins.
const WINS_TIMED: usize = 100;

const EVIDENCE: &str = "
    WITH own AS MATERIALIZED (
        SELECT game, mode, outcome, ranked, attempts, guessers, ended_at FROM results INDEXED BY results_by_player
        WHERE player = ?2 AND server = ?1 AND ended_at BETWEEN ?3 AND ?4),
    partner AS (
        SELECT other.player, count(*) AS games FROM own CROSS JOIN results AS other ON other.game = own.game
        WHERE own.guessers > 1 AND other.player != ?2 GROUP BY other.player ORDER BY games DESC LIMIT 1),
    timed AS (
        SELECT (max(at) - min(at)) / 1000 AS seconds FROM (
            SELECT game FROM own WHERE outcome = 'won' OR mode = 'round' ORDER BY ended_at DESC LIMIT ?5)
        CROSS JOIN guesses USING (game) JOIN seats USING (game, seat) JOIN boards USING (game, board)
        GROUP BY game, board HAVING max(player = ?2 AND code = secret))
    SELECT json_array(
        json((SELECT json_group_array(json_array(mode, wins, points)) FROM (
            SELECT mode, sum(wins) AS wins, sum(points) AS points FROM (
                SELECT mode, 1 AS wins, 0 AS points FROM own WHERE ranked AND outcome = 'won'
                UNION ALL SELECT mode, 0, points FROM awards INDEXED BY awards_by_player JOIN games ON id = game
                WHERE player = ?2 AND awards.server = ?1 AND at BETWEEN ?3 AND ?4 AND points > 0)
            GROUP BY mode ORDER BY points DESC, wins DESC))),
        (SELECT count(*) FROM own WHERE guessers > 1),
        json((SELECT json_array((SELECT name FROM members WHERE server = ?1 AND player = partner.player), games) FROM partner)),
        (SELECT count(*) FROM own WHERE mode = 'daily' AND outcome = 'won'),
        (SELECT count(*) FROM own WHERE mode = 'daily' AND outcome = 'won' AND attempts <= 2),
        json((SELECT json_group_array(seconds ORDER BY seconds) FROM timed)))";

impl Reader {
    pub async fn evidence(
        &mut self,
        realm: Realm,
        player: PlayerId,
        time: Range<Timestamp>,
    ) -> Result<Evidence> {
        type Facts = (
            Vec<(String, usize, usize)>,
            usize,
            Option<(Option<String>, usize)>,
            usize,
            usize,
            Vec<i64>,
        );
        let json: String =
            self.one(sql!(EVIDENCE, realm, player, time.start, time.end, WINS_TIMED)).await?;
        let (sources, games_with_others, partner, dailies, quick_dailies, seconds): Facts =
            column::parse(&json)?;
        let earned =
            |(mode, wins, points)| Ok(Earned { mode: Column::from_raw(mode)?, wins, points });
        Ok(Evidence {
            time,
            sources: sources.into_iter().map(earned).collect::<Result<_>>()?,
            games_with_others,
            partner: partner
                .map(|(name, games)| Column::from_raw(name).map(|name| (name, games)))
                .transpose()?,
            dailies,
            quick_dailies,
            seconds_to_solve: seconds.get(seconds.len() / 2).map(|it| it.unsigned_abs()),
        })
    }

    /// Counts the people who finished a game in this time, and the games.
    pub async fn players_and_games(
        &mut self,
        realm: Realm,
        time: Range<Timestamp>,
    ) -> Result<(usize, usize)> {
        let query = "SELECT count(DISTINCT player), count(DISTINCT game) FROM results INDEXED BY results_by_time
                     WHERE server = ?1 AND ended_at >= ?2 AND ended_at < ?3";
        self.one(sql!(query, realm, time.start, time.end)).await
    }
}
