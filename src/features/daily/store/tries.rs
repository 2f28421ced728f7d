//! Each day's secret, and each player's try at it.

use jiff::ToSpan;

use crate::{
    features::{daily::streak::DailyStreak, prelude::*},
    rules::{
        Code,
        game::results::{Outcome, PlayerResult},
    },
    store::{StoreError, column::Column, fingerprint},
    when::DAYS_TO_REPLAY,
};

/// One player and one day's puzzle.
#[derive(Clone, Copy)]
pub struct DailyKey {
    pub realm: Realm,
    pub player: PlayerId,
    pub day: Date,
}

impl DailyKey {
    fn fingerprint(self) -> i64 {
        fingerprint(self.player, format_args!("daily {} {}", self.realm.to_raw(), self.day))
    }
}

/// Returns the oldest day that can still be played. No time zone can make an earlier day "today"
/// again.
fn oldest_playable(today_in_utc: Date) -> Date {
    today_in_utc.saturating_sub(1.day())
}

fn oldest_kept(today_in_utc: Date) -> Date {
    oldest_playable(today_in_utc).saturating_sub(DAYS_TO_REPLAY.days())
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

    /// Finds the player's daily board that is still open, whichever day it is from.
    pub async fn open_daily(&mut self, realm: Realm, player: PlayerId) -> Result<Option<GameId>> {
        let query =
            "SELECT game FROM daily_tries WHERE player = ?2 AND server = ?1 AND streak IS NULL";
        self.first(sql!(query, realm, player)).await
    }

    pub async fn daily_of(
        &mut self,
        DailyKey { realm, player, day }: DailyKey,
    ) -> Result<Option<GameId>> {
        let query = "SELECT game FROM daily_tries WHERE player = ?2 AND server = ?1 AND day = ?3";
        self.first(sql!(query, realm, player, day)).await
    }

    pub async fn is_barred(&mut self, key: DailyKey) -> Result<bool> {
        let query =
            "SELECT EXISTS (SELECT 1 FROM erased_tries WHERE day = ?1 AND fingerprint = ?2)";
        self.one(sql!(query, key.day, key.fingerprint())).await
    }
}

impl Tx {
    /// Stores a try, and also the day's secret if this is the day's first try.
    pub async fn begin_try(&mut self, key: DailyKey, game: GameId) -> Result<()> {
        let insert = "INSERT INTO daily_tries (game, server, player, day) VALUES (?1, ?2, ?3, ?4)";
        self.run(sql!(insert, game, key.realm, key.player, key.day)).await?;
        self.keep_secret(game).await
    }

    /// Bars a real try at the day too, since a change of time zone could make it today again.
    pub async fn begin_replay(&mut self, key: DailyKey, game: GameId) -> Result<()> {
        self.bar_try(key).await?;
        self.keep_secret(game).await
    }

    async fn bar_try(&mut self, key: DailyKey) -> Result<()> {
        let insert = "INSERT INTO erased_tries VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.run(sql!(insert, key.day, key.fingerprint())).await
    }

    async fn keep_secret(&mut self, game: GameId) -> Result<()> {
        let keep = "INSERT INTO daily_secrets (day, server, preset, secret)
                    SELECT terms ->> 'day', server, rules, secret FROM games JOIN boards ON game = id WHERE id = ?1
                    ON CONFLICT DO NOTHING";
        self.run(sql!(keep, game)).await
    }

    pub async fn drop_open_try(&mut self, game: GameId) -> Result<()> {
        self.run(sql!("DELETE FROM daily_tries WHERE game = ?1 AND streak IS NULL", game)).await
    }

    /// A board that never got a guess has no result, and does not count as a try.
    pub async fn finish_try(&mut self, game: GameId, result: Option<&PlayerResult>) -> Result<()> {
        let key = self
            .first(sql!("SELECT server, player, day FROM daily_tries WHERE game = ?1", game))
            .await?;
        let (Some((realm, player, day)), Some(result)) = (key, result) else {
            return self.drop_open_try(game).await;
        };
        if result.outcome != Outcome::Won {
            return self.run(sql!("UPDATE daily_tries SET streak = 0 WHERE game = ?1", game)).await;
        }
        let earlier = self.streak_before(DailyKey { realm, player, day }).await?;
        let DailyStreak { length, savers, .. } =
            DailyStreak::after(earlier, day, &self.excused_days(realm).await?);
        let update =
            "UPDATE daily_tries SET streak = ?2, savers = ?3, guesses = ?4 WHERE game = ?1";
        self.run(sql!(update, game, length, savers, result.attempts)).await
    }

    /// Marks the result as shared, and says whether this is the first time.
    pub async fn mark_shared(&mut self, game: GameId) -> Result<bool> {
        let update =
            "UPDATE daily_tries SET shared = 1 WHERE game = ?1 AND NOT shared RETURNING shared";
        Ok(self.first(sql!(update, game)).await?.unwrap_or_default())
    }

    /// Call this before the player's tries are deleted.
    pub async fn fingerprint_tries(&mut self, player: PlayerId, today_in_utc: Date) -> Result<()> {
        let recent = "SELECT server, day FROM daily_tries WHERE player = ?1 AND day >= ?2";
        for (realm, day) in self.all(sql!(recent, player, oldest_playable(today_in_utc))).await? {
            self.bar_try(DailyKey { realm, player, day }).await?;
        }
        Ok(())
    }

    pub async fn drop_stale_dailies(&mut self, today_in_utc: Date) -> Result<()> {
        self.run(sql!("DELETE FROM daily_secrets WHERE day < ?1", oldest_kept(today_in_utc)))
            .await?;
        self.run(sql!("DELETE FROM erased_tries WHERE day < ?1", oldest_playable(today_in_utc)))
            .await
    }
}
