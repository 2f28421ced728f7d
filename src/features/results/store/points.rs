//! Points: what each game paid, and the sums.

use std::ops::Range;

use serde_json::json;
use sqlx::sqlite::SqliteRow;

use crate::{
    community::calendar::Period,
    features::{
        prelude::*,
        results::points::{Award, Meeting},
    },
    store::{
        column,
        column::{Column, Columns, FromRow},
    },
};

/// What one game paid.
pub struct Payout<'a> {
    pub game: &'a StoredGame,
    /// Everyone who played is listed, even with no points.
    pub awards: &'a [Award],
    pub boards: usize,
    pub day: Date,
}

impl Payout<'_> {
    fn json(&self) -> String {
        json!(Vec::from_iter(self.awards.iter().map(|it| (
            it.player.to_raw(),
            it.points,
            it.is_limited,
            it.company,
            it.earned
        ))))
        .to_string()
    }

    fn periods(&self) -> [Option<Date>; 3] {
        [Period::Month, Period::Week, Period::Today].map(|period| period.first_day(self.day))
    }
}

impl FromRow for Award {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self {
            player: row.take("player")?,
            points: row.take("points")?,
            earned: row.take::<Option<_>>("earned")?.unwrap_or(row.take("points")?),
            is_limited: row.take("limited")?,
            company: row.take("company")?,
        })
    }
}

impl Reader {
    /// Lists the other games of more than one player that paid any of these players in that time.
    pub async fn meetings(
        &mut self,
        beside: &StoredGame,
        players: Vec<PlayerId>,
        time: Range<Timestamp>,
    ) -> Result<Vec<Meeting>> {
        let query = "SELECT json_group_array(json_array(company, boards, json(paid))) FROM (
            SELECT min(company) AS company, boards, json_group_array(json_array(player, points)) AS paid FROM awards
            WHERE game != ?5 AND game IN (
                SELECT game FROM awards INDEXED BY awards_by_player
                WHERE player IN (SELECT value FROM json_each(?2)) AND server = ?1 AND at BETWEEN ?3 AND ?4 AND company > 1)
            GROUP BY game)";
        let json: String = self
            .one(sql!(query, beside.place.realm, players, time.start, time.end, beside.id))
            .await?;
        let meeting = |(company, boards, paid): (usize, usize, Vec<(i64, u32)>)| {
            let paid =
                paid.into_iter().map(|(player, points)| (PlayerId(player.cast_unsigned()), points));
            Meeting { company, boards, paid: paid.collect() }
        };
        Ok(column::parse::<Vec<_>>(&json)?.into_iter().map(meeting).collect())
    }

    /// Lists what the game paid, highest first.
    pub async fn awards(&mut self, game: GameId) -> Result<Vec<Award>> {
        let query = "SELECT * FROM awards WHERE game = ?1 AND (points > 0 OR earned > 0 OR limited) ORDER BY points DESC";
        self.all(sql!(query, game)).await
    }
}

impl Tx {
    pub async fn award(&mut self, payout: &Payout<'_>) -> Result<()> {
        let era = self.one(sql!("SELECT coalesce(max(era), 0) FROM resets")).await?;
        self.insert_awards(payout, era).await?;
        let add = "INSERT INTO point_totals
            SELECT server, player, rules, points, points, ?2, points, ?3, points, ?4 FROM awards
            WHERE game = ?1 AND points > 0
            ON CONFLICT DO UPDATE SET ever = ever + excluded.ever,
                month = iif(month_from >= ?2, month, 0) + excluded.ever, month_from = max(month_from, ?2),
                week = iif(week_from >= ?3, week, 0) + excluded.ever, week_from = max(week_from, ?3),
                day = iif(day_from >= ?4, day, 0) + excluded.ever, day_from = max(day_from, ?4)";
        let [month, week, day] = payout.periods();
        self.run(sql!(add, payout.game.id, month, week, day)).await
    }

    /// Takes back what a game paid, and pays this instead. What a reset has cleared stays cleared.
    pub async fn correct_awards(&mut self, payout: &Payout<'_>) -> Result<()> {
        let game = payout.game.id;
        let era = "SELECT coalesce((SELECT min(era) FROM awards WHERE game = ?1), (SELECT max(era) FROM results WHERE game = ?1), 0)";
        let era = self.one(sql!(era, game)).await?;
        self.count_awards(payout, -1).await?;
        self.run(sql!("DELETE FROM awards WHERE game = ?1", game)).await?;
        self.insert_awards(payout, era).await?;
        self.count_awards(payout, 1).await?;
        let empty = "DELETE FROM point_totals WHERE server = ?1 AND ever = 0";
        self.run(sql!(empty, payout.game.place.realm)).await
    }

    async fn insert_awards(&mut self, payout: &Payout<'_>, era: i64) -> Result<()> {
        let insert = "INSERT INTO awards (game, player, server, channel, rules, at, points, company, era, boards, limited, earned)
            SELECT games.id, value ->> 0, server, channel, ?3, ended_at, value ->> 1, value ->> 3, ?4, ?5, value ->> 2, value ->> 4
            FROM games, json_each(?2) WHERE games.id = ?1";
        let preset = payout.game.game.setup().rules.preset;
        self.run(sql!(insert, payout.game.id, payout.json(), preset, era, payout.boards)).await
    }

    /// Adds a past game's awards to the totals, or with a `sign` of -1 takes them off. A period that
    /// has begun since is left alone.
    async fn count_awards(&mut self, payout: &Payout<'_>, sign: i64) -> Result<()> {
        let add = "INSERT INTO point_totals
            SELECT server, player, rules, ?5 * points, ?5 * points, ?2, ?5 * points, ?3, ?5 * points, ?4 FROM awards
            WHERE game = ?1 AND points > 0 AND NOT EXISTS (
                SELECT 1 FROM resets WHERE server = awards.server AND player IN (0, awards.player) AND era > awards.era)
            ON CONFLICT DO UPDATE SET ever = ever + excluded.ever,
                month = max(0, iif(month_from >= ?2, month, 0) + iif(month_from > ?2, 0, excluded.ever)),
                week = max(0, iif(week_from >= ?3, week, 0) + iif(week_from > ?3, 0, excluded.ever)),
                day = max(0, iif(day_from >= ?4, day, 0) + iif(day_from > ?4, 0, excluded.ever)),
                month_from = max(month_from, ?2), week_from = max(week_from, ?3), day_from = max(day_from, ?4)";
        let [month, week, day] = payout.periods();
        self.run(sql!(add, payout.game.id, month, week, day, sign)).await
    }
}
