//! Playing the daily of a day that is over, for no points and no streak.

use jiff::ToSpan;

use super::{
    calendar::day_of_puzzle,
    playing::{daily, guess_or_show, open_daily},
    secrets::deal,
    store::DailyKey,
};
use crate::{
    community::text::fold,
    engine::catalog::{Suggestion, Typing},
    features::{play::store_game, prelude::*},
    rules::game::Setup,
    store, when,
    when::{BadDay, DAYS_TO_REPLAY},
};

pub async fn daily_of_day(
    ctx: Context<'_>,
    tx: &mut Tx,
    typed_day: &str,
    guess: Option<&str>,
) -> Handled {
    let today = ctx.settings.zone.day_of(ctx.now);
    let day = read_day(typed_day, today, ctx.request.own_language).map_err(bad_day)?;
    let key = DailyKey { realm: ctx.realm(), player: ctx.caller(), day };
    // A replay must not show a secret that can still pay.
    let is_of_that_day = |open: StoredGame| open.game.setup().mode.day() == Some(day);
    if day == today || open_daily(ctx, tx, key).await?.is_some_and(is_of_that_day) {
        return daily(ctx, tx, guess).await;
    }
    let mut stored = match open_replay(ctx, tx, key).await? {
        Some(stored) => stored,
        None => begin_replay(ctx, tx, key, guess).await?,
    };
    guess_or_show(ctx, tx, &mut stored, guess).await
}

async fn open_replay(
    ctx: Context<'_>,
    tx: &mut Tx,
    key: DailyKey,
) -> store::Result<Option<StoredGame>> {
    for id in tx.open_games_by(key.player, ModeKind::Replay).await? {
        if let Some(stored) = ctx.referee.current_game(tx, id, ctx.now).await?
            && !stored.game.is_over()
            && (stored.place.realm, stored.game.setup().mode.day()) == (key.realm, Some(key.day))
        {
            return Ok(Some(stored));
        }
    }
    Ok(None)
}

async fn begin_replay(
    ctx: Context<'_>,
    tx: &mut Tx,
    key: DailyKey,
    guess: Option<&str>,
) -> Handled<StoredGame> {
    let (preset, secret) = deal(ctx, tx, key.day, guess).await?;
    let setup = Setup::new(Mode::Replay { day: key.day }, preset.into(), None, key.realm.venue());
    let stored =
        store_game(ctx, tx, Game::with_secret(setup, key.player, secret, ctx.now), &[]).await?;
    // A change of time zone could make that day today again.
    tx.bar_try(key).await?;
    Ok(stored)
}

/// A day can also be named by the number on its board, as in `#425` or `Puzzle #425`.
fn read_day(typed: &str, today: Date, language: Language) -> Result<Date, BadDay> {
    let folded = fold(typed);
    match folded.rsplit('#').next().and_then(|number| number.trim().parse().ok()) {
        // A small number alone is more likely a day of the month.
        Some(number) if folded.contains('#') || number > 31 => {
            when::within_reach(vec![day_of_puzzle(number)], today)
        }
        _ => when::read_past_day(typed, today, language),
    }
}

fn bad_day(cause: BadDay) -> Refusal {
    refusal!(cause.into(), days = DAYS_TO_REPLAY)
}

/// Suggests the days in reach whose daily the player did not finish, the latest first.
pub async fn missed_days(app: Arc<App>, typing: Typing) -> store::Result<Vec<Suggestion>> {
    let (Typing { realm, player, language, .. }, mut reader) = (&typing, app.read().await?);
    let today = reader.settings(*realm).await?.zone.day_of(app.now());
    if let Ok(day) = read_day(&typing.so_far, today, *language) {
        return Ok(vec![(when::print_day(day, *language), day.to_string())]);
    }
    let oldest = today.saturating_sub(DAYS_TO_REPLAY.days());
    let played =
        reader.dailies_since(DailyKey { realm: *realm, player: *player, day: oldest }).await?;
    let days = today.series((-1).day()).skip(1).take_while(|&day| day >= oldest);
    let missed = days.filter(|day| played.iter().all(|it| it.0 != *day));
    Ok(typing.among(missed.map(|day| when::print_day(day, *language))))
}
