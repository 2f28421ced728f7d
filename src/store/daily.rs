//! Each day's secret, each player's try at it, and their streaks.

use jiff::{ToSpan, civil::Date};

use super::{Reader, Result, StoreError, Tx, column::Column, privacy::fingerprint};
use crate::{
    community::{Realm, record::Streak},
    rules::{
        Code, Preset,
        game::Outcome,
        ids::{GameId, PlayerId},
    },
};

/// One player's claim on one day's puzzle.
#[derive(Clone, Copy)]
pub struct Try {
    pub realm: Realm,
    pub player: PlayerId,
    pub day: Date,
}

impl Try {
    fn fingerprint(self) -> i64 {
        fingerprint(self.player, format_args!("daily {} {}", self.realm.to_raw(), self.day))
    }
}

/// Before this day, no time zone can make a day "today" again.
fn oldest_playable(today_in_utc: Date) -> Date {
    today_in_utc.saturating_sub(1.day())
}

impl Reader {
    pub async fn daily_secret(
        &mut self,
        realm: Realm,
        day: Date,
    ) -> Result<Option<(Preset, Code)>> {
        let query = "SELECT preset, secret FROM daily_secrets WHERE server = ?1 AND day = ?2";
        let read = |(preset, secret): (Preset, String)| {
            Ok((preset, preset.shape().restore(&secret).ok_or(StoreError::Invalid("code"))?))
        };
        self.first(sql!(query, realm, day)).await?.map(read).transpose()
    }

    /// The player's board that is still open, of whichever day.
    pub async fn open_daily(&mut self, realm: Realm, player: PlayerId) -> Result<Option<GameId>> {
        let query =
            "SELECT game FROM daily_tries WHERE player = ?2 AND server = ?1 AND streak IS NULL";
        self.first(sql!(query, realm, player)).await
    }

    pub async fn daily_of(&mut self, Try { realm, player, day }: Try) -> Result<Option<GameId>> {
        let query = "SELECT game FROM daily_tries WHERE player = ?2 AND server = ?1 AND day = ?3";
        self.first(sql!(query, realm, player, day)).await
    }

    pub async fn was_erased(&mut self, claim: Try) -> Result<bool> {
        let query =
            "SELECT EXISTS (SELECT 1 FROM erased_tries WHERE day = ?1 AND fingerprint = ?2)";
        self.one(sql!(query, claim.day, claim.fingerprint())).await
    }

    pub async fn streak_after(&mut self, game: GameId) -> Result<usize> {
        let query = "SELECT coalesce((SELECT streak FROM daily_tries WHERE game = ?1), 0)";
        self.one(sql!(query, game)).await
    }

    /// The last day before this one that had to be solved to keep a streak.
    pub(super) async fn day_that_counted_before(
        &mut self,
        realm: Realm,
        day: Date,
    ) -> Result<Date> {
        let query = "WITH RECURSIVE back(day) AS (
                SELECT date(?2, '-1 day')
                UNION ALL SELECT date(day, '-1 day') FROM back JOIN excused_days USING (day) WHERE server = ?1)
            SELECT min(day) FROM back";
        self.one(sql!(query, realm, day)).await
    }

    pub async fn daily_streak(&mut self, Try { realm, player, day }: Try) -> Result<Streak> {
        let query = "WITH tries AS (SELECT day, streak FROM daily_tries
                                    WHERE player = ?2 AND server = ?1 AND streak IS NOT NULL)
                     SELECT coalesce((SELECT streak FROM tries WHERE day >= ?3 ORDER BY day DESC), 0),
                            coalesce((SELECT max(streak) FROM tries), 0)";
        let since = self.day_that_counted_before(realm, day).await?;
        let (current, best) = self.one(sql!(query, realm, player, since)).await?;
        Ok(Streak { current, best })
    }

    pub async fn has_stale_dailies(&mut self, today_in_utc: Date) -> Result<bool> {
        let query = "SELECT EXISTS (SELECT 1 FROM daily_secrets WHERE day < ?1)
                         OR EXISTS (SELECT 1 FROM erased_tries WHERE day < ?1)";
        self.one(sql!(query, oldest_playable(today_in_utc))).await
    }
}

impl Tx {
    /// Stores a try, and the day's secret if this is the first.
    pub async fn begin_try(&mut self, claim: Try, game: GameId) -> Result<()> {
        let insert = "INSERT INTO daily_tries (game, server, player, day) VALUES (?1, ?2, ?3, ?4)";
        self.run(sql!(insert, game, claim.realm, claim.player, claim.day)).await?;
        let keep = "INSERT INTO daily_secrets (day, server, preset, secret)
                    SELECT day, server, rules, secret FROM games JOIN boards ON game = id WHERE id = ?1
                    ON CONFLICT DO NOTHING";
        self.run(sql!(keep, game)).await
    }

    /// A board that never got a guess has no outcome, and was no try.
    pub async fn finish_try(&mut self, game: GameId, outcome: Option<Outcome>) -> Result<()> {
        match outcome {
            None => self.run(sql!("DELETE FROM daily_tries WHERE game = ?1", game)).await,
            Some(Outcome::Won) => self.extend_streak(game).await,
            Some(_) => {
                self.run(sql!("UPDATE daily_tries SET streak = 0 WHERE game = ?1", game)).await
            }
        }
    }

    async fn extend_streak(&mut self, game: GameId) -> Result<()> {
        let solved =
            self.first(sql!("SELECT server, day FROM daily_tries WHERE game = ?1", game)).await?;
        let Some((realm, day)) = solved else { return Ok(()) };
        let since = self.day_that_counted_before(realm, day).await?;
        let update = "UPDATE daily_tries AS today SET streak = 1 + coalesce((
                SELECT streak FROM daily_tries WHERE player = today.player AND server = today.server
                AND day >= ?2 AND day < today.day ORDER BY day DESC), 0)
            WHERE game = ?1";
        self.run(sql!(update, game, since)).await
    }

    pub async fn excuse_days(&mut self, realm: Realm, days: Vec<Date>) -> Result<()> {
        self.run(sql!("REPLACE INTO excused_days SELECT ?1, value FROM json_each(?2)", realm, days))
            .await
    }

    /// To be called before the player's tries are deleted.
    pub(super) async fn fingerprint_tries(
        &mut self,
        player: PlayerId,
        today_in_utc: Date,
    ) -> Result<()> {
        let recent = "SELECT server, day FROM daily_tries WHERE player = ?1 AND day >= ?2";
        for (realm, day) in self.all(sql!(recent, player, oldest_playable(today_in_utc))).await? {
            let insert = "INSERT INTO erased_tries VALUES (?1, ?2) ON CONFLICT DO NOTHING";
            self.run(sql!(insert, day, Try { realm, player, day }.fingerprint())).await?;
        }
        Ok(())
    }

    pub async fn drop_stale_dailies(&mut self, today_in_utc: Date) -> Result<()> {
        let deletes =
            ["DELETE FROM daily_secrets WHERE day < ?1", "DELETE FROM erased_tries WHERE day < ?1"];
        self.run_each(&deletes, oldest_playable(today_in_utc)).await
    }
}
