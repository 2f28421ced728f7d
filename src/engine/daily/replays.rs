//! Playing the daily of a day that is over, for no points and no streak.

use jiff::{ToSpan, civil::Date};

use crate::{
    community::{Realm, daily::DAYS_TO_REPLAY},
    engine::{
        App,
        context::{Context, Handled},
        refusal::Refusal,
    },
    rules::{
        game::{Game, Mode, ModeKind, Setup},
        ids::PlayerId,
    },
    store,
    store::{DailyKey, StoredGame, Tx},
    when,
};

impl App {
    /// Lists the days in reach whose daily the player did not finish, the latest first.
    pub async fn missed_days(
        &self,
        realm: Realm,
        player: PlayerId,
    ) -> store::Result<(Date, Vec<Date>)> {
        let mut reader = self.store.read().await?;
        let today = reader.settings(realm).await?.zone.day_of(self.now());
        let oldest = today.saturating_sub(DAYS_TO_REPLAY.days());
        let played = reader.dailies_since(DailyKey { realm, player, day: oldest }).await?;
        let days = today.series((-1).day()).skip(1).take_while(|&day| day >= oldest);
        Ok((today, days.filter(|day| played.iter().all(|it| it.0 != *day)).collect()))
    }
}

impl Context<'_> {
    pub async fn daily_of_day(self, tx: &mut Tx, typed_day: &str, guess: Option<&str>) -> Handled {
        let today = self.settings.zone.day_of(self.now);
        let day = when::read_past_day(typed_day, today).map_err(Refusal::BadDay)?;
        let key = DailyKey { realm: self.realm(), player: self.caller(), day };
        // A replay must not show a secret that can still pay.
        let is_of_that_day = |open: StoredGame| open.game.setup().mode.day() == Some(day);
        if day == today || self.open_daily(tx, key).await?.is_some_and(is_of_that_day) {
            return self.daily(tx, guess).await;
        }
        let mut stored = match self.open_replay(tx, key).await? {
            Some(stored) => stored,
            None => self.begin_replay(tx, key, guess).await?,
        };
        self.guess_or_show(tx, &mut stored, guess).await
    }

    async fn open_replay(self, tx: &mut Tx, key: DailyKey) -> store::Result<Option<StoredGame>> {
        for id in tx.open_games_by(key.player, ModeKind::Replay).await? {
            if let Some(stored) = self.referee.current_game(tx, id, self.now).await?
                && !stored.game.is_over()
                && (stored.place.realm, stored.game.setup().mode.day())
                    == (key.realm, Some(key.day))
            {
                return Ok(Some(stored));
            }
        }
        Ok(None)
    }

    async fn begin_replay(
        self,
        tx: &mut Tx,
        key: DailyKey,
        guess: Option<&str>,
    ) -> Handled<StoredGame> {
        let (preset, secret) = self.secret_of_day(tx, key, guess).await?;
        let setup =
            Setup::new(Mode::Replay { day: key.day }, preset.into(), None, key.realm.venue());
        let stored = self
            .store_game(tx, Game::with_secret(setup, key.player, secret, self.now), &[])
            .await?;
        tx.begin_replay(key, stored.id).await?;
        Ok(stored)
    }
}
