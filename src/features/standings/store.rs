//! The lists behind the leaderboards and the stats. People who have left the server are on no list.

use std::collections::HashSet;

use serde::de::DeserializeOwned;

use super::record::Played;
use crate::{
    community::calendar::Period,
    features::{
        prelude::*,
        results::{Counted, Merit, Wins, rating::is_provisional},
    },
    rules::{game::results::Outcome, variant::Rules},
    store::{Sql, aside, column::Column},
};

type Merits = Result<Vec<(PlayerId, Merit)>>;

impl Reader {
    /// Counts ranked wins in one mode or in both, since a given time or over all time.
    pub async fn wins(
        &mut self,
        realm: Realm,
        mode: Option<ModeKind>,
        counted: Counted,
        since: Option<Timestamp>,
    ) -> Merits {
        let ever = "SELECT json_group_array(json_array(player, json_array(wins, attempts, boards))) FROM (
            SELECT player, sum(wins) AS wins,
                sum(attempts * (rules IN (?5, ?6, ?7))) AS attempts, sum(boards * (rules IN (?5, ?6, ?7))) AS boards
            FROM totals WHERE server = ?1 AND (?2 IS NULL OR mode = ?2) AND (?4 IS NULL OR rules = ?4) GROUP BY player)";
        let lately = "SELECT json_group_array(json_array(player, json_array(wins, attempts, boards))) FROM (
            SELECT player, count(*) AS wins,
                sum(attempts * (rules IN (?5, ?6, ?7))) AS attempts, sum(boards * (rules IN (?5, ?6, ?7))) AS boards
            FROM results INDEXED BY ranked_wins
            WHERE server = ?1 AND ended_at >= ?3 AND ranked = 1 AND outcome = 'won'
                AND (?2 IS NULL OR mode = ?2) AND (?4 IS NULL OR rules = ?4)
                AND (era >= (SELECT coalesce(max(era), 0) FROM resets WHERE server = ?1) OR NOT EXISTS (
                SELECT 1 FROM resets WHERE server = ?1 AND player IN (0, results.player) AND era > results.era))
            GROUP BY player)";
        let [first, second, third] = counted.averaged();
        let query = sql!(
            if since.is_some() { lately } else { ever },
            realm,
            mode,
            since,
            counted.only,
            first,
            second,
            third
        );
        self.merits(realm, query, |(wins, attempts, boards)| {
            Merit::Wins(Wins { count: wins, attempts, boards })
        })
        .await
    }

    pub async fn points(
        &mut self,
        realm: Realm,
        rules: Option<Preset>,
        period: Period,
        today: Date,
    ) -> Merits {
        let query = "SELECT json_group_array(json_array(player, points)) FROM (
            SELECT player, sum(CASE ?3 WHEN 'all' THEN ever
                                       WHEN 'month' THEN month * (month_from >= ?4)
                                       WHEN 'week' THEN week * (week_from >= ?4)
                                       ELSE day * (day_from >= ?4) END) AS points
            FROM point_totals WHERE server = ?1 AND (?2 IS NULL OR rules = ?2)
            GROUP BY player HAVING points > 0)";
        self.merits(
            realm,
            sql!(query, realm, rules, period, period.first_day(today)),
            Merit::Points,
        )
        .await
    }

    pub async fn ratings(&mut self, realm: Realm) -> Merits {
        let query = "SELECT json_group_array(json_array(player, json_array(CAST(round(rating) AS INTEGER), duels, deviation)))
                     FROM ratings WHERE server = ?1";
        self.merits(realm, sql!(query, realm), |(points, duels, deviation)| Merit::Rating {
            points,
            duels,
            is_provisional: is_provisional(deviation),
        })
        .await
    }

    pub async fn streaks(&mut self, realm: Realm, today: Date) -> Merits {
        let (hidden, streaks) = (self.hidden(realm).await?, self.live_streaks(realm, today).await?);
        let shown = streaks.into_iter().filter(|(player, _)| !hidden.contains(player));
        Ok(shown.map(|(player, days)| (player, Merit::Streak(days))).collect())
    }

    async fn hidden(&mut self, realm: Realm) -> Result<HashSet<PlayerId>> {
        let query = "SELECT json_group_array(player) FROM (
            SELECT player FROM members INDEXED BY gone_members WHERE server = ?1 AND gone = 1
            UNION ALL SELECT player FROM being_erased)";
        Ok(HashSet::from_iter(self.one::<Vec<_>>(sql!(query, realm)).await?))
    }

    /// `query` must give one JSON value that lists each player with their figures.
    async fn merits<T: DeserializeOwned + Send + 'static>(
        &mut self,
        realm: Realm,
        query: Sql,
        merit: fn(T) -> Merit,
    ) -> Merits {
        let hidden = self.hidden(realm).await?;
        let rows: Vec<(i64, T)> = self.many(query).await?;
        let rows =
            rows.into_iter().map(|(player, it)| (PlayerId(player.cast_unsigned()), merit(it)));
        Ok(rows.filter(|(player, _)| !hidden.contains(player)).collect())
    }

    /// Lists the player's results, oldest first.
    pub async fn played(&mut self, realm: Realm, player: PlayerId) -> Result<Vec<Played>> {
        let query = "SELECT json_group_array(json_array(outcome, json(solves), failures, rules) ORDER BY ended_at, game)
        FROM results WHERE player = ?2 AND server = ?1";
        let results = self.many(sql!(query, realm, player)).await?;
        let played = |(outcome, solves, failures, rules)| {
            let (outcome, rules) = (Outcome::from_raw(outcome)?, Rules::from_raw(rules)?);
            Ok(Played {
                outcome,
                solves,
                failures,
                preset: rules.preset,
                is_unchanged: rules.is_unchanged_preset(),
            })
        };
        aside(move || results.into_iter().map(played).collect()).await?
    }

    /// Lists the player's latest games, each with their skill in it if that has been judged.
    pub async fn recent_skills(
        &mut self,
        realm: Realm,
        player: PlayerId,
        most: usize,
    ) -> Result<Vec<(GameId, Option<u8>)>> {
        let query = "SELECT game, skill FROM results WHERE player = ?2 AND server = ?1
                     ORDER BY ended_at DESC LIMIT ?3";
        self.all(sql!(query, realm, player, most)).await
    }
}

impl Tx {
    pub async fn save_skill(&mut self, game: GameId, player: PlayerId, skill: u8) -> Result<()> {
        let update = "UPDATE results SET skill = ?3 WHERE game = ?1 AND player = ?2";
        self.run(sql!(update, game, player, skill)).await
    }
}
