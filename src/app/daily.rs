//! `/daily`: one secret for each server and day, and one try at it for each player.

use jiff::{Timestamp, civil::Date};

use super::{
    Call, Handled, HandlerError, Occasion, Refusal, RefusalReply, Reply, play::open_game,
    standings::points,
};
use crate::{
    community::text::Name,
    rules::{
        Preset, Score,
        game::{Foul, Game, Mode, PlayerResult, Setup},
    },
    store::{self, Extent, StoredGame, Try, Tx},
};

#[derive(Clone)]
pub enum DailyChange {
    /// Shows today's board, or guesses on it.
    Play(Option<String>),
}

/// A finished daily, with no digit in it.
#[derive(Clone, Debug)]
pub struct Shared {
    pub name: Name,
    pub day: Date,
    pub preset: Preset,
    pub scores: Vec<Score>,
    /// Zero if it was not solved.
    pub streak: usize,
}

pub(super) async fn game_ended(
    tx: &mut Tx,
    daily: &StoredGame,
    own: Option<&PlayerResult>,
    now: Timestamp,
) -> store::Result<()> {
    tx.finish_try(daily.id, own.map(|own| own.outcome)).await?;
    let Some(own) = own else { return Ok(()) };
    points::daily_ended(tx, daily, own, now).await
}

impl Call<'_> {
    pub(super) async fn play_daily(self, tx: &mut Tx, change: &DailyChange) -> Handled {
        match change {
            DailyChange::Play(typed) => self.daily(tx, typed.as_deref()).await,
        }
    }
    pub(super) async fn daily(self, tx: &mut Tx, typed: Option<&str>) -> Handled {
        let (realm, player) = (self.request.place.realm, self.request.caller.id);
        let today = Try { realm, player, day: self.settings.zone.day_of(self.now) };
        let mut stored = match self.current_daily(tx, today).await? {
            Some(stored) => stored,
            None => self.begin_daily(tx, today, typed).await?,
        };
        match typed {
            Some(_) if stored.game.is_over() => Err(self.daily_done(today).into()),
            Some(typed) => self.guess_on(tx, &mut stored, typed).await,
            None => {
                self.note_move(tx, &stored).await?;
                Ok(Reply::Game(self.private_report(&stored), Occasion::Update))
            }
        }
    }

    /// A board that is still open comes first, even if it is yesterday's.
    async fn current_daily(self, tx: &mut Tx, today: Try) -> store::Result<Option<StoredGame>> {
        if let Some(open) = tx.open_daily(today.realm, today.player).await?
            && let Some(stored) = self.app.current_game(tx, open, Extent::Whole, self.now).await?
            && !stored.game.is_over()
        {
            return Ok(Some(stored));
        }
        match tx.daily_of(today).await? {
            Some(finished) => tx.game(finished).await,
            None => Ok(None),
        }
    }

    async fn begin_daily(
        self,
        tx: &mut Tx,
        today: Try,
        typed: Option<&str>,
    ) -> Result<StoredGame, HandlerError> {
        if tx.was_erased(today).await? {
            return Err(self.daily_done(today).into());
        }
        let (preset, secret) =
            tx.daily_secret(today.realm, today.day).await?.unwrap_or_else(|| {
                (self.settings.rules, self.app.secrets().draw(self.settings.rules.shape()))
            });
        // A mistyped first guess must not begin the try.
        typed.map(|typed| preset.shape().read(typed)).transpose().map_err(|error| {
            RefusalReply {
                rules: Some(preset.into()),
                ..Refusal::Foul(Foul::BadGuess(error)).into()
            }
        })?;

        let setup =
            Setup::new(Mode::Daily { day: today.day }, preset.into(), None, today.realm.venue());
        let midnight = self.settings.zone.end_of(today.day);
        let opened = Game::daily(setup, today.player, secret, self.now, midnight);
        let (request, people) = (self.request, [&self.request.caller]);
        let stored = open_game(tx, request.place, self.origin(), opened, &people).await?;
        self.note_thread(tx).await?;
        tx.begin_try(today, stored.id).await?;
        Ok(stored)
    }

    fn daily_done(self, today: Try) -> RefusalReply {
        Refusal::DailyDone { next: self.settings.zone.end_of(today.day) }.into()
    }

    pub(super) async fn share(self, tx: &mut Tx, stored: &StoredGame) -> Handled {
        let (sight, setup) = (self.private_report(stored).sight, stored.game.setup());
        let day = setup.mode.day().filter(|_| sight.is_over()).ok_or(Refusal::UnknownGame)?;
        let guesses = sight.boards.iter().flat_map(|board| &board.guesses);
        Ok(Reply::Daily(Shared {
            name: self.request.caller.name.clone(),
            day,
            preset: setup.rules.preset,
            scores: guesses.map(|guess| guess.score).collect(),
            streak: tx.streak_after(stored.id).await?,
        }))
    }
}
