//! Stopping a game, and asking first where that costs something that cannot be had back.

use super::{
    applying::apply,
    buttons::{SHOW_BOARD, STOP},
    current::{Found, find_board, games_in_play},
    finding::live_button_game,
    modes::challenge::{CLOSE, own_challenge_here},
    offers::{OpenBoards, nothing_running},
    which_board::Purpose,
};
use crate::{
    engine::{Costly, messages::Plan},
    features::prelude::*,
    rules::game::Action,
};

const CONFIRM_STOP: ButtonSpec<GameId> = confirmation("confirm-stop:{}");

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull stop", &[], |_| Ok(playing(stop_current)));
    catalog.button(STOP, |game| stopping(game, Consent::NotYet));
    catalog.button(CONFIRM_STOP, |game| stopping(game, Consent::Given));
}

/// Whether the caller has been told the cost, and has agreed to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Consent {
    Given,
    NotYet,
}

fn stopping(game: GameId, consent: Consent) -> Command {
    playing(async move |ctx, tx| {
        let stored = live_button_game(ctx, tx, game).await?;
        stop(ctx, tx, stored, consent).await
    })
}

async fn stop_current(ctx: Context<'_>, tx: &mut Tx) -> Handled {
    match find_board(ctx, Purpose::Stop, games_in_play(ctx, tx).await?) {
        Found::Channel(stored) | Found::Private(stored) => {
            stop(ctx, tx, stored, Consent::NotYet).await
        }
        // The command may have been meant for the channel's game, which has ended meanwhile.
        Found::Either { own, .. } => {
            ask_first(ctx, tx, &own, Costly::GivingUp, CONFIRM_STOP.of(own.id)).await?;
            Err(question(phrase!("confirm-board"), own.id, CONFIRM_STOP.of(own.id)).into())
        }
        Found::Nothing if let Some(own) = own_challenge_here(ctx, tx).await? => {
            Err(refusal!("confirm-challenge").offering([CLOSE.of(own)]).into())
        }
        Found::Nothing => {
            Err(OpenBoards::of(ctx, tx).await?.offered_in(nothing_running(None)).into())
        }
    }
}

async fn stop(ctx: Context<'_>, tx: &mut Tx, mut stored: StoredGame, consent: Consent) -> Handled {
    if consent == Consent::NotYet {
        ask_first(ctx, tx, &stored, Costly::GivingUp, CONFIRM_STOP.of(stored.id)).await?;
    }
    let plan = give_up(ctx, tx, &mut stored).await?;
    if stored.game.setup().mode.facts().holds_channel() && stored.game.was_stopped() {
        tx.note_stopper(stored.id, ctx.caller()).await?;
    }
    Ok(Reply::board(ctx.report(tx, &stored, plan).await?))
}

pub async fn give_up(ctx: Context<'_>, tx: &mut Tx, stored: &mut StoredGame) -> Handled<Plan> {
    let stop = Action::Stop { player: ctx.caller(), authority: ctx.request.authority };
    apply(ctx, tx, stored, stop, Intent::Stop).await
}

/// Refuses for now if the game's mode has a warning, and offers the button that goes ahead.
pub async fn ask_first(
    ctx: Context<'_>,
    db: &mut Reader,
    stored: &StoredGame,
    costly: Costly,
    confirm: Button,
) -> Handled<()> {
    if stored.game.admits_guess(ctx.caller()).is_ok()
        && let Some(warning) =
            ctx.referee.mode_of(stored).warning(db, stored, ctx.caller(), costly).await?
    {
        return Err(question(warning, stored.id, confirm).into());
    }
    Ok(())
}

fn question(warning: Phrase, game: GameId, confirm: Button) -> Reply {
    Refusal::Because(warning)
        .offering([SHOW_BOARD.of(game).labelled("button-keep-playing"), confirm])
}
