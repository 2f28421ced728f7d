//! Looking at a board, or at the rules that a live board leaves out.

use super::{
    buttons::{CHANNELS_BOARD, ERASE_DATA, EXPORT_DATA, HELP, RULES_OF_GAME, SHOW_BOARD, STOP},
    current::{Found, channel_game, find_board, games_in_play, last_game, note_move},
    finding::{button_game, live_button_game},
    offers::{OpenBoards, no_game, nothing_running},
    which_board::Purpose,
};
use crate::features::prelude::*;

pub fn register(catalog: &mut Catalog) {
    // Showing a board counts as a change, since it ends the game if that is overdue.
    catalog.command("cowbull board", &[], |_| Ok(playing(current_board)));
    catalog.button(CHANNELS_BOARD, |()| playing(channels_board));
    catalog.button(SHOW_BOARD, |game| {
        playing(async move |ctx, tx| {
            let stored = button_game(ctx, tx, game).await?;
            show_board(ctx, tx, &stored).await
        })
    });
    catalog.button(RULES_OF_GAME, |game| {
        playing(async move |ctx, tx| {
            let (stored, realm) = (live_button_game(ctx, tx, game).await?, ctx.realm());
            Ok(Reply::on_game(ctx.private_report(tx, &stored).await?, move |view| {
                rules(view, realm)
            }))
        })
    });
}

async fn current_board(ctx: Context<'_>, tx: &mut Tx) -> Handled {
    if let Found::Private(stored) | Found::Channel(stored) =
        find_board(ctx, Purpose::Look, games_in_play(ctx, tx).await?)
    {
        return private_board(ctx, tx, &stored).await;
    }
    let open = OpenBoards::of(ctx, tx).await?;
    if open.0.is_empty()
        && let Some(last) = last_game(ctx, tx).await?
    {
        return private_board(ctx, tx, &last).await;
    }
    let channels_last = tx.last_finished_game(ctx.request.place.channel).await?;
    Err(open.offered_in(nothing_running(channels_last.map(|_| CHANNELS_BOARD.into()))).into())
}

/// With no game running, shows the last one: its ending may never have been posted.
async fn channels_board(ctx: Context<'_>, tx: &mut Tx) -> Handled {
    let stored = match channel_game(ctx, tx).await? {
        Some(stored) => Some(stored),
        None => tx.last_finished_game(ctx.request.place.channel).await?,
    };
    let Some(stored) = stored else { return Err(no_game(ctx, tx).await?.into()) };
    private_board(ctx, tx, &stored).await
}

pub async fn private_board(ctx: Context<'_>, db: &mut Reader, stored: &StoredGame) -> Handled {
    Ok(Reply::board(ctx.private_report(db, stored).await?))
}

/// Puts the caller on the board, if they can play there.
pub async fn show_board(ctx: Context<'_>, tx: &mut Tx, stored: &StoredGame) -> Handled {
    if stored.game.admits_typing(ctx.caller()).is_ok() {
        note_move(ctx, tx, stored).await?;
    }
    Ok(Reply::board(ctx.switched_report(tx, stored).await?))
}

fn rules(view @ GameView { words, report }: GameView<'_>, realm: Realm) -> Screen {
    let (rules, HowToPlay { play, time }) =
        (report.sight.setup.rules, report.mode.how_to_play(view));
    let limit = (!rules.is_open_ended()).then(|| say!(words, "race-limit", count = rules.limit()));
    let body = paragraphs([
        play,
        lines([words.legend(), say!(words, "rules-counts")]),
        lines([view.code_rule(), limit.unwrap_or_default(), time, view.unranked()]),
    ]);
    // Friends with no app have no commands.
    let is_guest = matches!(realm, Realm::Chat(_));
    let mut ways_out = report.mode.ways_out(view);
    if is_guest && ways_out.is_empty() {
        ways_out.push(view.button(STOP));
    }
    Screen::titled(say!(words, "rules-title"), body)
        .with_row(words.keys(ways_out.into_iter().flatten().chain([HELP.into()])))
        .with_row(words.keys([EXPORT_DATA, ERASE_DATA].into_iter().filter(|_| is_guest)))
}
