//! One's own board of the daily, or of a replay.

use super::{
    calendar::heading,
    comparing::{COMPARE_DAY, JUDGE},
    outages::excuse_days_now,
    playing::{DAILY, daily},
    reminders::{REMIND_ME, streak_grew},
    results::RESULTS,
    secrets::has_own_secrets,
    sharing::SHARE,
    store::DailyKey,
    streak::{DailyStreak, streak_line},
};
use crate::{
    engine::{Costly, GameReport},
    features::{
        play::STOP,
        prelude::*,
        results::points::{FEWEST_THAT_COUNT, for_daily},
    },
    rules::game::Effect,
};

pub fn register(catalog: &mut Catalog) {
    catalog.mode(ModeKind::Daily, &DailyMode);
    catalog.mode(ModeKind::Replay, &Replay);
}

struct DailyMode;

#[async_trait]
impl ModeHandler for DailyMode {
    async fn view(
        &self,
        db: &mut Reader,
        Viewing { stored, sight, now }: Viewing<'_>,
    ) -> Result<Arc<dyn ModeView>> {
        let (realm, settings) = (stored.place.realm, db.settings(stored.place.realm).await?);
        let (day, zone) = (sight.setup.mode.day().unwrap_or_default(), &settings.zone);
        let has_own_secret = has_own_secrets(db, realm, &settings, day, now).await?;
        let is_midway = !sight.is_over() && stored.game.people_who_guessed() > 0;
        let ended_streak =
            match sight.seats.first().and_then(|it| it.player()).filter(|_| !is_midway) {
                Some(player) => {
                    let is_lost = sight.is_over() && sight.winner.is_none();
                    db.streak_ended(DailyKey { realm, player, day }, is_lost).await?
                }
                None => None,
            };
        if !sight.is_over() {
            return Ok(Arc::new(DailyView {
                has_own_secret,
                ended_streak,
                ..DailyView::default()
            }));
        }
        Ok(Arc::new(DailyView {
            has_own_secret,
            ended_streak,
            points: db.awards(stored.id).await?.first().map(|it| it.points),
            streak: db.streak_after(stored.id).await?.filter(|it| it.length > 0),
            savers_used: db.savers_used(stored.id).await?,
            next_puzzle: Some(zone.end_of(day)).filter(|&it| it > now),
        }))
    }

    async fn before_guess(&self, ctx: Context<'_>, tx: &mut Tx) -> Result<()> {
        excuse_days_now(ctx, tx).await
    }

    async fn changed(
        &self,
        tx: &mut Tx,
        daily: &StoredGame,
        _: &[Effect],
        now: Timestamp,
    ) -> Result<()> {
        if !daily.game.is_over() {
            return Ok(());
        }
        let own = daily.game.results().pop();
        tx.finish_try(daily.id, own.as_ref()).await?;
        let Some(own) = own else { return Ok(()) };
        if daily.place.realm != Realm::Direct {
            tx.schedule(JUDGE.of(daily.id), daily.place.realm, now).await?;
        }
        streak_grew(tx, daily.place.realm, own.player, now).await
    }

    async fn warning(
        &self,
        db: &mut Reader,
        daily: &StoredGame,
        player: PlayerId,
        _: Costly,
    ) -> Result<Option<Phrase>> {
        let is_begun = daily.game.people_who_guessed() > 0;
        let Some(day) = daily.game.setup().mode.day().filter(|_| is_begun) else { return Ok(None) };
        let count =
            db.daily_streak(DailyKey { realm: daily.place.realm, player, day }).await?.current;
        Ok(Some(Phrase::new("confirm-daily", move |words| {
            let streak = (count > 0).then(|| say!(words, "confirm-streak", count = count));
            lines([say!(words, "confirm-daily"), streak.unwrap_or_default()])
        })))
    }
}

#[derive(Default)]
struct DailyView {
    has_own_secret: bool,
    /// A streak of this length has ended. That is said before the first guess, and after the last.
    ended_streak: Option<usize>,
    /// This and the rest are empty until the board has ended.
    points: Option<u32>,
    streak: Option<DailyStreak>,
    savers_used: usize,
    /// If this is `None`, the next puzzle is there already.
    next_puzzle: Option<Timestamp>,
}

impl DailyView {
    fn ended_streak(&self, words: Words) -> Option<String> {
        self.ended_streak.map(|count| say!(words, "daily-streak-ended", count = count))
    }

    fn rewards(&self, words: Words) -> String {
        let parts = [
            self.points.map(|count| {
                say!(
                    words,
                    "daily-points",
                    count = count,
                    guesses = FEWEST_THAT_COUNT,
                    most = for_daily(FEWEST_THAT_COUNT)
                )
            }),
            self.ended_streak(words),
            (self.savers_used > 0)
                .then(|| say!(words, "daily-saver-used", count = self.savers_used)),
            self.streak.map(|it| streak_line(words, it.length)),
            self.streak
                .filter(|it| it.savers > 0)
                .map(|it| say!(words, "daily-savers", count = it.savers)),
            Some(match self.next_puzzle {
                Some(midnight) => say!(words, "daily-next", when = relative(midnight)),
                None => say!(words, "daily-next-ready"),
            }),
        ];
        lines(parts.into_iter().flatten())
    }
}

impl ModeView for DailyView {
    fn body(&self, view: GameView<'_>) -> String {
        let start = if self.has_own_secret { "daily-start-own" } else { "daily-start" };
        let board = || headed(view, view.one_own_board(say!(view.words, start)));
        match view.report.sight.is_over() {
            true if view.is_unplayed() => headed(view, say!(view.words, "daily-put-away")),
            true => paragraphs([board(), self.rewards(view.words)]),
            false => {
                let warning = (view.report.place.realm != Realm::Direct)
                    .then(|| say!(view.words, "daily-others-see"));
                lines([Some(board()), self.ended_streak(view.words), warning].into_iter().flatten())
            }
        }
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        let GameReport { sight, place, origin, .. } = view.report;
        let can_remind = !matches!(place.realm, Realm::Chat(_)) && origin.bot_is_there;
        let day_in_company = sight.setup.mode.day().filter(|_| place.realm != Realm::Direct);
        match sight.is_over() {
            true if view.is_unplayed() => vec![Some(DAILY.into())],
            true => vec![
                view.button(SHARE),
                day_in_company.map(|it| COMPARE_DAY.of((it, None))),
                day_in_company.map(|it| RESULTS.of(it)),
                can_remind.then(|| REMIND_ME.into()),
                view.review_button(),
            ],
            false => view.usual_buttons(),
        }
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        let rules = if self.has_own_secret { "rules-daily-own" } else { "rules-daily" };
        HowToPlay { play: say!(view.words, rules), time: view.deadline("board-idle-own") }
    }

    fn too_late(&self, _: GameId) -> (Foul, Option<Button>) {
        (Foul::Over, None)
    }
}

struct Replay;

#[async_trait]
impl ModeHandler for Replay {
    async fn view(&self, _: &mut Reader, _: Viewing<'_>) -> Result<Arc<dyn ModeView>> {
        Ok(Arc::new(Self))
    }

    async fn play_again(&self, ctx: Context<'_>, tx: &mut Tx, _: &StoredGame) -> Handled {
        daily(ctx, tx, None).await
    }
}

impl ModeView for Replay {
    fn body(&self, view: GameView<'_>) -> String {
        headed(view, view.one_own_board(say!(view.words, "replay-start")))
    }

    fn buttons(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        if view.report.sight.is_over() {
            vec![Some(DAILY.into()), view.review_button()]
        } else {
            view.usual_buttons()
        }
    }

    fn how_to_play(&self, view: GameView<'_>) -> HowToPlay {
        HowToPlay { play: say!(view.words, "replay-start"), time: view.deadline("board-idle-own") }
    }

    fn ways_out(&self, view: GameView<'_>) -> Vec<Option<Button>> {
        vec![view.button(STOP)]
    }
}

fn headed(view: GameView<'_>, board: String) -> String {
    let day = view.report.sight.setup.mode.day();
    lines([day.map(|day| heading(view.words, day)).unwrap_or_default(), board])
}
