//! Giving hints.

use strum::VariantNames;

use super::{
    hint_view::{Help, OTHER_HINT, hint_screen},
    mirrors::require_no_mirror,
    store::NudgeKey,
};
use crate::{
    engine::{Costly, GameReport, screens::board::HintKind},
    features::{
        play::{
            Consent, Found, HINT, Purpose, apply, ask_first, find_board, games_as_stored,
            live_button_game, no_game, or_explain, reachable,
        },
        prelude::*,
    },
    rules::{
        clue::Clue,
        game::{Action, Sight},
        variant::Rules,
    },
    solver::{Position, deduction},
};

const MOST_CODES_LISTED: usize = 30;

const CONFIRM_HINT: ButtonSpec<(GameId, HintKind)> = confirmation("confirm-hint:{}");
const KIND: OptionSpec = option("kind", "option-hint-kind", Kind::Choice(HintKind::VARIANTS));

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull hint", &[KIND], |given| {
        let kind = given.choice("kind")?.unwrap_or_default();
        Ok(reading(async move |ctx| hint(ctx, None, kind).await))
    });
    catalog.button(HINT, |pressed| hinting(pressed, Consent::NotYet));
    catalog.button(OTHER_HINT, |pressed| hinting(pressed, Consent::NotYet));
    catalog.button(CONFIRM_HINT, |pressed| hinting(pressed, Consent::Given));
}

fn hinting((game, kind): (GameId, HintKind), consent: Consent) -> Command {
    reading(async move |ctx| hint(ctx, Some((game, consent)), kind).await)
}

/// The hint is found first and paid for after, so that no help costs nothing.
async fn hint(ctx: ReadContext<'_>, pressed: Option<(GameId, Consent)>, kind: HintKind) -> Handled {
    let (ticket, mut reader) = (ctx.ticket()?, ctx.read().await?);
    ctx.require_unblocked(&mut reader).await?;
    let (stored, consent) = match pressed {
        Some((game, consent)) => (reachable(*ctx, reader.game(game).await?)?, consent),
        None => current_board(*ctx, &mut reader).await?,
    };
    or_explain(*ctx, &mut reader, &stored, stored.game.admits_hint(ctx.caller())).await?;
    require_no_mirror(*ctx, &mut reader, &stored.game).await?;
    if consent == Consent::NotYet {
        ask_first(*ctx, &mut reader, &stored, Costly::Hint, CONFIRM_HINT.of((stored.id, kind)))
            .await?;
    }
    let mut report = ctx.private_report(&mut reader, &stored).await?;
    let (rules, clues) = (report.sight.setup.rules, report.sight.open_clues());
    let key = nudge_key(stored.id, &report.sight);
    let told = reader.nudges_told(key).await?;
    drop(reader);

    let found = ticket.search(move || help(kind, rules, &clues, told)).await?;
    let (possible, help) = found.ok_or(Refusal::Internal)?;
    if !help.is_empty() {
        report = ctx.transact(async move |ctx, tx| mark_hinted(ctx, tx, key, kind).await).await?;
    }
    Ok(Reply::on_game(report, move |view| hint_screen(view, possible, &help)))
}

/// On the channel's game, a typed command is consent enough. On a private board a hint can cost a
/// rating, and may have been meant for another game.
async fn current_board(ctx: Context<'_>, db: &mut Reader) -> Handled<(StoredGame, Consent)> {
    match find_board(ctx, Purpose::Move, games_as_stored(ctx, db).await?) {
        Found::Channel(stored) => Ok((stored, Consent::Given)),
        Found::Private(own) | Found::Either { own, .. } => Ok((own, Consent::NotYet)),
        Found::Nothing => Err(no_game(ctx, db).await?.into()),
    }
}

async fn mark_hinted(
    ctx: Context<'_>,
    tx: &mut Tx,
    key: NudgeKey,
    kind: HintKind,
) -> Handled<GameReport> {
    let stored = &mut live_button_game(ctx, tx, key.game).await?;
    let plan = apply(ctx, tx, stored, Action::Hint(ctx.caller()), Intent::Aside).await?;
    if kind == HintKind::Nudge {
        tx.count_nudge(key).await?;
    }
    Ok(ctx.report(tx, stored, plan).await?)
}

fn nudge_key(game: GameId, sight: &Sight) -> NudgeKey {
    let side = sight.open_board().and_then(|board| board.owner);
    NudgeKey { game, side, clues: sight.open_clues().len() }
}

fn help(kind: HintKind, rules: Rules, clues: &[Clue], told: usize) -> Option<(usize, Help)> {
    let position = Position::under(rules, clues);
    let (codes, listed) = (position.candidates(), position.possible().min(MOST_CODES_LISTED));
    let help = match kind {
        HintKind::Guess => Help::Guess(position.advice()?),
        HintKind::Nudge => {
            Help::Nudge(deduction::nudges(rules.shape, clues, codes).into_iter().nth(told))
        }
        HintKind::Codes => {
            Help::Codes((0..listed).map(|nth| codes[nth * codes.len() / listed]).collect())
        }
    };
    Some((codes.len(), help))
}
