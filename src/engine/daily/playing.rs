//! Playing the day's secret, and sharing the result.

use jiff::{Timestamp, civil::Date};

use super::{DailyChange, DailyReply, SharedDaily, morning, reminders};
use crate::{
    engine::{
        context::{Context, Handled},
        play::open_game,
        read_context::ReadContext,
        refusal::{HandlerError, Refusal, RefusalReply},
        reply::Reply,
    },
    rules::{
        Code, Preset,
        game::{Foul, Game, Mode, Setup, results::PlayerResult},
    },
    store,
    store::{DailyKey, StoredGame, Tx},
};

pub async fn game_ended(
    tx: &mut Tx,
    daily: &StoredGame,
    own: Option<&PlayerResult>,
    now: Timestamp,
) -> store::Result<()> {
    tx.finish_try(daily.id, own).await?;
    let Some(own) = own else { return Ok(()) };
    reminders::streak_grew(tx, daily.place.realm, own.player, now).await
}

impl Context<'_> {
    pub async fn play_daily(self, tx: &mut Tx, change: &DailyChange) -> Handled {
        match change {
            DailyChange::Play(typed) => self.daily(tx, typed.as_deref()).await,
            DailyChange::PlayDay(day, typed) => self.daily_of_day(tx, day, typed.as_deref()).await,
            DailyChange::Remind => self.ask_for_reminders(tx).await.map(Reply::Daily),
            DailyChange::StopReminders(server) => {
                self.stop_reminders(tx, *server).await.map(Reply::Daily)
            }
        }
    }

    pub async fn daily(self, tx: &mut Tx, typed: Option<&str>) -> Handled {
        let (realm, player) = (self.realm(), self.caller());
        let today = DailyKey { realm, player, day: self.settings.zone.day_of(self.now) };
        let mut stored = match self.current_daily(tx, today).await? {
            Some(stored) => stored,
            None => self.begin_daily(tx, today, typed).await?,
        };
        if typed.is_some() && stored.game.is_over() {
            return Err(self.daily_done(today).into());
        }
        self.guess_or_show(tx, &mut stored, typed).await
    }

    pub async fn guess_or_show(
        self,
        tx: &mut Tx,
        stored: &mut StoredGame,
        typed: Option<&str>,
    ) -> Handled {
        if let Some(typed) = typed {
            return self.guess_on(tx, stored, typed).await;
        }
        self.note_move(tx, stored).await?;
        Ok(Reply::Game(self.private_report(stored)))
    }

    /// A board that is still open comes first, even if it is yesterday's.
    async fn current_daily(
        self,
        tx: &mut Tx,
        today: DailyKey,
    ) -> store::Result<Option<StoredGame>> {
        if let Some(open) = self.open_daily(tx, today).await? {
            return Ok(Some(open));
        }
        match tx.daily_of(today).await? {
            Some(finished) => tx.game(finished).await,
            None => Ok(None),
        }
    }

    pub async fn open_daily(self, tx: &mut Tx, of: DailyKey) -> store::Result<Option<StoredGame>> {
        let Some(open) = tx.open_daily(of.realm, of.player).await? else { return Ok(None) };
        Ok(self.referee.current_game(tx, open, self.now).await?.filter(|it| !it.game.is_over()))
    }

    /// Draws the secret if the day has none. A mistyped first guess is refused, so it begins no try.
    pub async fn secret_of_day(
        self,
        tx: &mut Tx,
        of: DailyKey,
        typed: Option<&str>,
    ) -> Handled<(Preset, Code)> {
        let (preset, secret) = tx.daily_secret(of.realm, of.day).await?.unwrap_or_else(|| {
            let preset = self.settings.daily_rules(of.day);
            (preset, self.referee.secrets().draw(preset.shape()))
        });
        typed.map(|typed| preset.shape().read(typed)).transpose().map_err(|error| {
            RefusalReply {
                rules: Some(preset.into()),
                ..Refusal::Foul(Foul::BadGuess(error)).into()
            }
        })?;
        Ok((preset, secret))
    }

    async fn begin_daily(
        self,
        tx: &mut Tx,
        today: DailyKey,
        typed: Option<&str>,
    ) -> Result<StoredGame, HandlerError> {
        if tx.is_barred(today).await? {
            return Err(self.daily_done(today).into());
        }
        let (preset, secret) = self.secret_of_day(tx, today, typed).await?;

        let setup =
            Setup::new(Mode::Daily { day: today.day }, preset.into(), None, today.realm.venue());
        let midnight = self.settings.zone.end_of(today.day);
        let opened = Game::daily(setup, today.player, secret, self.now, midnight);
        let people = std::slice::from_ref(&self.request.caller);
        let stored = open_game(tx, self.request.place, self.origin(), opened, people).await?;
        self.note_thread(tx).await?;
        tx.begin_try(today, stored.id).await?;
        Ok(stored)
    }

    fn daily_done(self, today: DailyKey) -> RefusalReply {
        Refusal::DailyDone { next: self.settings.zone.end_of(today.day) }.into()
    }

    pub async fn share(self, tx: &mut Tx, stored: &StoredGame) -> Handled {
        let (sight, setup) = (self.private_report(stored).sight, stored.game.setup());
        let day = setup
            .mode
            .day()
            .filter(|_| sight.is_over() && sight.unranked.is_none() && !stored.game.is_put_away())
            .ok_or(Refusal::UnknownGame)?;
        let guesses = sight.boards.iter().flat_map(|board| &board.guesses);
        self.require_allowed_channel()?;
        if !tx.mark_shared(stored.id).await? {
            return Err(Refusal::AlreadyShared.into());
        }
        Ok(Reply::Daily(DailyReply::Shared(SharedDaily {
            name: self.request.caller.name.clone(),
            day,
            preset: setup.rules.preset,
            scores: guesses.map(|guess| guess.score).collect(),
            streak: tx.streak_after(stored.id).await?.map_or(0, |streak| streak.length),
        })))
    }
}

impl ReadContext<'_> {
    pub async fn daily_results(self, day: Date) -> Handled {
        self.require_company()?;
        let ticket = self.ticket()?;
        let recap = morning::recap(&mut *ticket.read().await?, self.realm(), day).await?;
        Ok(Reply::Daily(DailyReply::Results(recap)))
    }
}
