//! Where a player's wins and points came from, and how much a server plays.

use std::ops::Range;

use crate::{
    features::{
        events::evidence::{Company, Earned, Evidence, FEW_GUESSES, Performance},
        prelude::*,
    },
    store::{column, column::Column},
};

/// The time to solve is taken over this many of the latest wins.
const WINS_TIMED: usize = 100;

const EVIDENCE: &str = "
    WITH own AS MATERIALIZED (
        SELECT game, mode, rules, outcome, ranked, attempts, ended_at FROM results INDEXED BY results_by_player
        WHERE player = ?2 AND server = ?1 AND ended_at BETWEEN ?3 AND ?4),
    -- A seat with neither a player nor a bot was held by someone who has erased their data.
    others AS MATERIALIZED (
        SELECT game, player, ended_at FROM own CROSS JOIN seats USING (game)
        WHERE player IS NOT ?2 AND bot IS NULL AND (player IS NULL OR EXISTS (
            SELECT 1 FROM results WHERE results.game = seats.game AND results.player = seats.player))),
    met AS MATERIALIZED (
        SELECT player, count(*) AS games, min(ended_at) AS since FROM others WHERE player IS NOT NULL GROUP BY player),
    partner AS (SELECT player, games FROM met ORDER BY games DESC LIMIT 1),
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
        (SELECT count(DISTINCT game) FROM others),
        json((SELECT json_group_array(json_array(player, since)) FROM met)),
        (SELECT count(DISTINCT game) FROM others WHERE player IS NULL),
        (SELECT rules FROM own WHERE ranked OR mode = 'daily' GROUP BY rules ORDER BY count(*) DESC LIMIT 1),
        json((SELECT json_array((SELECT name FROM members WHERE server = ?1 AND player = partner.player), games) FROM partner)),
        (SELECT count(*) FROM own WHERE mode = 'daily' AND outcome = 'won'),
        (SELECT count(*) FROM own WHERE mode = 'daily' AND outcome = 'won' AND attempts <= 2),
        json((SELECT json_group_array(seconds ORDER BY seconds) FROM timed)))";

/// The wins are those that an average on the leaderboard is taken over.
macro_rules! performance {
    ($dailies:literal, $wins:literal, $whose:literal) => {
        concat!(
            "SELECT * FROM (
                SELECT avg(iif(outcome = 'won', attempts, NULL)), avg(outcome = 'won' AND attempts <= ?5)
                FROM results INDEXED BY ", $dailies, "
                WHERE server = ?1 AND rules = ?2 AND ended_at BETWEEN ?3 AND ?4 AND mode = 'daily'", $whose, "), (
                SELECT total(attempts) / sum(boards) FROM results INDEXED BY ", $wins, "
                WHERE server = ?1 AND rules = ?2 AND ended_at BETWEEN ?3 AND ?4 AND ranked = 1 AND outcome = 'won'", $whose, ")"
        )
    };
}

const OF_A_PLAYER: &str =
    performance!("results_by_player", "results_by_player", " AND player = ?6");
const OF_EVERYONE: &str = performance!("daily_results", "ranked_wins", "");

impl Reader {
    /// With no player, it is that of the whole server.
    pub async fn performance(
        &mut self,
        realm: Realm,
        player: Option<PlayerId>,
        rules: Preset,
        Range { start, end }: Range<Timestamp>,
    ) -> Result<Performance> {
        let query = match player {
            Some(player) => sql!(OF_A_PLAYER, realm, rules, start, end, FEW_GUESSES, player),
            None => sql!(OF_EVERYONE, realm, rules, start, end, FEW_GUESSES),
        };
        let (guesses_for_a_daily, quickly_solved, guesses_for_a_win) = self.one(query).await?;
        Ok(Performance { guesses_for_a_daily, quickly_solved, guesses_for_a_win })
    }
    pub async fn evidence(
        &mut self,
        realm: Realm,
        player: PlayerId,
        time: Range<Timestamp>,
    ) -> Result<Evidence> {
        type Facts = (
            Vec<(String, usize, usize)>,
            usize,
            Vec<(i64, i64)>,
            usize,
            Option<String>,
            Option<(Option<String>, usize)>,
            usize,
            usize,
            Vec<i64>,
        );
        let json: String =
            self.one(sql!(EVIDENCE, realm, player, time.start, time.end, WINS_TIMED)).await?;
        let (
            sources,
            games_with_others,
            met,
            with_erased,
            rules,
            partner,
            dailies,
            quick_dailies,
            seconds,
        ): Facts = column::parse(&json)?;
        let meeting = |(other, since)| Ok((Column::from_raw(other)?, Column::from_raw(since)?));
        let earned =
            |(mode, wins, points)| Ok(Earned { mode: Column::from_raw(mode)?, wins, points });
        Ok(Evidence {
            time,
            sources: sources.into_iter().map(earned).collect::<Result<_>>()?,
            games_with_others,
            company: Company::of(
                &met.into_iter().map(meeting).collect::<Result<Vec<_>>>()?,
                with_erased,
            ),
            usual_rules: rules.and_then(|it| it.parse().ok()),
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
