//! The streaks of players, and of whole servers.

use jiff::ToSpan;
use sqlx::sqlite::SqliteRow;

use super::tries::DailyKey;
use crate::{
    features::{
        daily::streak::{DailyStreak, MOST_SAVERS, Streak},
        prelude::*,
    },
    store::column::{Column, Columns, FromRow},
};

impl FromRow for DailyStreak {
    fn from_row(row: &SqliteRow) -> Result<Self> {
        Ok(Self { day: row.take("day")?, length: row.take("streak")?, savers: row.take("savers")? })
    }
}

impl Reader {
    pub async fn streak_after(&mut self, game: GameId) -> Result<Option<DailyStreak>> {
        self.first(sql!("SELECT * FROM daily_tries WHERE game = ?1 AND streak IS NOT NULL", game))
            .await
    }

    pub(super) async fn streak_before(
        &mut self,
        DailyKey { realm, player, day }: DailyKey,
    ) -> Result<Option<DailyStreak>> {
        let query = "SELECT * FROM daily_tries WHERE player = ?2 AND server = ?1 AND day < ?3
                     AND streak IS NOT NULL ORDER BY day DESC LIMIT 1";
        self.first(sql!(query, realm, player, day)).await
    }

    /// Gives the length of a streak that was over by this day, or that losing its daily has ended.
    pub async fn streak_ended(&mut self, key: DailyKey, is_lost: bool) -> Result<Option<usize>> {
        let (earlier, excused) =
            (self.streak_before(key).await?, self.excused_days(key.realm).await?);
        let ended =
            earlier.filter(|it| it.length > 0 && (is_lost || it.length_on(key.day, &excused) == 0));
        Ok(ended.map(|it| it.length))
    }

    /// Counts the savers that were spent when this daily was solved.
    pub async fn savers_used(&mut self, game: GameId) -> Result<usize> {
        let solved = "SELECT server, player, day FROM daily_tries WHERE game = ?1 AND streak > 1";
        let Some((realm, player, day)) = self.first(sql!(solved, game)).await? else {
            return Ok(0);
        };
        let (earlier, excused) = (
            self.streak_before(DailyKey { realm, player, day }).await?,
            self.excused_days(realm).await?,
        );
        Ok(earlier.map_or(0, |streak| streak.savers_used_by(day, &excused)))
    }

    /// Lists the player's finished dailies from this day on, each with whether it was solved.
    pub async fn dailies_since(
        &mut self,
        DailyKey { realm, player, day }: DailyKey,
    ) -> Result<Vec<(Date, bool)>> {
        let query = "SELECT day, streak > 0 FROM daily_tries WHERE player = ?2 AND server = ?1 AND day >= ?3 AND streak IS NOT NULL";
        self.all(sql!(query, realm, player, day)).await
    }

    /// Lists where a streak could have been alive on this day.
    pub async fn realms_with_streaks(&mut self, day: Date) -> Result<Vec<Realm>> {
        let query = "SELECT server FROM (SELECT 0 AS server UNION SELECT server FROM servers) AS known
                     WHERE EXISTS (SELECT 1 FROM daily_tries WHERE server = known.server AND day >= date(?1, '-30 days'))";
        self.all(sql!(query, day)).await
    }

    pub async fn latest_streak(
        &mut self,
        realm: Realm,
        player: PlayerId,
    ) -> Result<Option<DailyStreak>> {
        self.streak_before(DailyKey { realm, player, day: Date::MAX }).await
    }

    pub async fn excused_days(&mut self, realm: Realm) -> Result<Vec<Date>> {
        self.all(sql!("SELECT day FROM excused_days WHERE server = ?1", realm)).await
    }

    pub async fn daily_streak(
        &mut self,
        DailyKey { realm, player, day }: DailyKey,
    ) -> Result<Streak> {
        let (streak, excused) =
            (self.latest_streak(realm, player).await?, self.excused_days(realm).await?);
        let best =
            "SELECT coalesce(max(streak), 0) FROM daily_tries WHERE player = ?2 AND server = ?1";
        let best = self.one(sql!(best, realm, player)).await?;
        Ok(Streak { current: streak.map_or(0, |streak| streak.length_on(day, &excused)), best })
    }

    /// Lists every player's streak that is still alive.
    pub async fn live_streaks(
        &mut self,
        realm: Realm,
        today: Date,
    ) -> Result<Vec<(PlayerId, usize)>> {
        let excused = self.excused_days(realm).await?;
        let since = today.saturating_sub(((1 + MOST_SAVERS + excused.len()) as i64).days());
        let query = "SELECT json_group_array(json_array(player, day, streak, savers)) FROM (
            SELECT player, max(day) AS day, streak, savers FROM daily_tries
            WHERE server = ?1 AND day >= ?2 AND streak IS NOT NULL GROUP BY player)";
        let mut streaks = vec![];
        for (player, day, length, savers) in self.many(sql!(query, realm, since)).await? {
            let length = DailyStreak { day: Date::from_raw(day)?, length, savers }
                .length_on(today, &excused);
            streaks.extend((length > 0).then_some((PlayerId::from_raw(player)?, length)));
        }
        Ok(streaks)
    }

    /// Counts the days in a row, up to this one, on which someone solved the daily.
    pub async fn group_streak(&mut self, realm: Realm, day: Date) -> Result<usize> {
        let query = "WITH RECURSIVE back(day, solved) AS (
                SELECT date(?2, '+1 day'), NULL
                UNION ALL
                SELECT date(day, '-1 day'), EXISTS (SELECT 1 FROM daily_tries AS try
                    WHERE server = ?1 AND try.day = date(back.day, '-1 day') AND streak > 0)
                FROM back WHERE solved IS NOT 0 OR day IN (SELECT day FROM excused_days WHERE server = ?1))
            SELECT coalesce(sum(solved), 0) FROM back";
        self.one(sql!(query, realm, day)).await
    }
}

impl Tx {
    pub async fn excuse_days(&mut self, realm: Realm, days: Vec<Date>) -> Result<()> {
        self.run(sql!("REPLACE INTO excused_days SELECT ?1, value FROM json_each(?2)", realm, days))
            .await
    }
}
