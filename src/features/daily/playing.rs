//! `/daily`: playing the day's secret.

use super::{
    replays::{daily_of_day, missed_days},
    secrets::deal,
    store::DailyKey,
};
use crate::{
    engine::open_game,
    features::{
        play::{NUMBER, guess_on, note_move, private_board},
        prelude::*,
    },
    rules::game::Setup,
    store,
};

pub const DAILY: ButtonSpec<()> = button("go:daily", "button-daily");
pub const YESTERDAY: ButtonSpec<()> = button("go:yesterday", "button-yesterday");

/// This opens the daily too, but from a message about it.
pub const PLAY_ALONG: ButtonSpec<()> = button("go:play", "button-play").styled(Style::Inviting);

const DAY: OptionSpec =
    option("day", "option-day", Kind::Suggested(|app, typing| Box::pin(missed_days(app, typing))));

pub fn register(catalog: &mut Catalog) {
    catalog.command("daily", &[NUMBER, DAY], |given| {
        Ok(play(given.text("day")?, given.text("number")?))
    });
    catalog.button(DAILY, |()| play(None, None));
    catalog.button(PLAY_ALONG, |()| play(None, None));
    catalog.button(YESTERDAY, |()| play(Some("yesterday"), None));
}

fn play(day: Option<&str>, guess: Option<&str>) -> Command {
    let (day, guess) = (day.map(String::from), guess.map(String::from));
    playing(async move |ctx, tx| match day {
        Some(day) => daily_of_day(ctx, tx, &day, guess.as_deref()).await,
        None => daily(ctx, tx, guess.as_deref()).await,
    })
}

pub async fn daily(ctx: Context<'_>, tx: &mut Tx, typed: Option<&str>) -> Handled {
    let (realm, player) = (ctx.realm(), ctx.caller());
    let today = DailyKey { realm, player, day: ctx.settings.zone.day_of(ctx.now) };
    let mut stored = match current_daily(ctx, tx, today).await? {
        Some(stored) => stored,
        None => begin_daily(ctx, tx, today, typed).await?,
    };
    if typed.is_some() && stored.game.is_over() {
        return Err(daily_done(ctx, today).into());
    }
    guess_or_show(ctx, tx, &mut stored, typed).await
}

pub async fn guess_or_show(
    ctx: Context<'_>,
    tx: &mut Tx,
    stored: &mut StoredGame,
    typed: Option<&str>,
) -> Handled {
    if let Some(typed) = typed {
        return guess_on(ctx, tx, stored, typed).await;
    }
    note_move(ctx, tx, stored).await?;
    private_board(ctx, tx, stored).await
}

/// A board that is still open comes first, even if it is yesterday's.
async fn current_daily(
    ctx: Context<'_>,
    tx: &mut Tx,
    today: DailyKey,
) -> store::Result<Option<StoredGame>> {
    if let Some(open) = open_daily(ctx, tx, today).await? {
        return Ok(Some(open));
    }
    match tx.daily_of(today).await? {
        Some(finished) => tx.game(finished).await,
        None => Ok(None),
    }
}

pub async fn open_daily(
    ctx: Context<'_>,
    tx: &mut Tx,
    of: DailyKey,
) -> store::Result<Option<StoredGame>> {
    let Some(open) = tx.open_daily(of.realm, of.player).await? else { return Ok(None) };
    Ok(ctx.referee.current_game(tx, open, ctx.now).await?.filter(|it| !it.game.is_over()))
}

async fn begin_daily(
    ctx: Context<'_>,
    tx: &mut Tx,
    today: DailyKey,
    typed: Option<&str>,
) -> Handled<StoredGame> {
    if tx.is_barred(today).await? {
        return Err(daily_done(ctx, today).into());
    }
    let (preset, secret) = deal(ctx, tx, today.day, typed).await?;

    let setup =
        Setup::new(Mode::Daily { day: today.day }, preset.into(), None, today.realm.venue());
    let midnight = ctx.settings.zone.end_of(today.day);
    let opened = Game::daily(setup, today.player, secret, ctx.now, midnight);
    let people = std::slice::from_ref(&ctx.request.caller);
    let stored = open_game(tx, ctx.request.place, ctx.origin(), opened, people).await?;
    ctx.note_thread(tx).await?;
    tx.begin_try(today, stored.id).await?;
    Ok(stored)
}

fn daily_done(ctx: Context<'_>, today: DailyKey) -> Refusal {
    let next = ctx.settings.zone.end_of(today.day);
    refusal!("refused-daily-done", when = relative(next))
}
