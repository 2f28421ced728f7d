//! Each day's secret, and each player's try at it.

use jiff::ToSpan;

use crate::{
    features::{
        daily::{secrets::DayPlan, streak::DailyStreak},
        prelude::*,
    },
    rules::game::results::{Outcome, PlayerResult},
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
    pub async fn day_plan(&mut self, realm: Realm, day: Date) -> Result<Option<DayPlan>> {
        let query = "SELECT preset, secret FROM daily_secrets WHERE server = ?1 AND day = ?2";
        let read = |(preset, secret): (Preset, Option<String>)| {
            let code = |it: String| preset.shape().restore(&it).ok_or(StoreError::Invalid("code"));
            Ok(DayPlan { preset, shared_secret: secret.map(code).transpose()? })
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
    pub async fn fix_day(&mut self, realm: Realm, day: Date, plan: DayPlan) -> Result<()> {
        let (insert, secret) =
            ("INSERT INTO daily_secrets VALUES (?, ?, ?, ?)", plan.shared_secret);
        self.run(sql!(insert, day, realm, plan.preset, secret.map(|it| it.to_string()))).await
    }

    pub async fn begin_try(&mut self, key: DailyKey, game: GameId) -> Result<()> {
        let insert = "INSERT INTO daily_tries (game, server, player, day, shows_guesses) VALUES (?1, ?2, ?3, ?4, true)";
        self.run(sql!(insert, game, key.realm, key.player, key.day)).await
    }

    pub async fn bar_try(&mut self, key: DailyKey) -> Result<()> {
        let insert = "INSERT INTO erased_tries VALUES (?1, ?2) ON CONFLICT DO NOTHING";
        self.run(sql!(insert, key.day, key.fingerprint())).await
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
