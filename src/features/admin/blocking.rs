//! `/cowbull-admin block` and `/cowbull-admin unblock`.

use super::resetting::clear_results;
use crate::{
    features::{
        events::{BLOCK_ONLY, CLEAR_AND_BLOCK, Hours, take_out_of_events},
        prelude::*,
    },
    store::Block,
};

const BLOCK: &[OptionSpec] = &[
    option("player", "option-block-player", Kind::Person).required(),
    option("hours", "option-block-hours", Kind::Number(Hours::RANGE)),
];
const UNBLOCK: &[OptionSpec] =
    &[option("player", "option-unblock-player", Kind::Person).required()];

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull-admin block", BLOCK, block).limit_to(Access::Managers);
    catalog.command("cowbull-admin unblock", UNBLOCK, unblock).limit_to(Access::Managers);
    catalog.button(BLOCK_ONLY, |player| {
        writing(async move |ctx, tx| block_known(ctx, tx, player).await)
    });
    catalog.button(CLEAR_AND_BLOCK, |player| {
        writing(async move |ctx, tx| {
            let blocked = block_known(ctx, tx, player).await?;
            clear_results(ctx, tx, Some(player)).await?;
            Ok(blocked.headed_by(phrase!("reset-done")))
        })
    });
}

fn block(given: Options<'_>) -> Parsed<Command> {
    let (member, hours) = (given.required("player", Options::member)?, given.number("hours")?);
    Ok(writing(async move |ctx, tx| block_member(ctx, tx, member, hours).await))
}

async fn block_known(ctx: Context<'_>, tx: &mut Tx, id: PlayerId) -> Handled {
    let name = tx.names(ctx.realm(), vec![id]).await?.remove(&id).ok_or(Refusal::UnknownPlayer)?;
    let blocked = block_member(ctx, tx, Member { id, name }, None).await?;
    Ok(blocked.retouched(|_, screen| Screen::confirmed(screen.body)))
}

async fn block_member(
    ctx: Context<'_>,
    tx: &mut Tx,
    Member { id, name }: Member,
    hours: Option<Hours>,
) -> Handled {
    ctx.require_manager()?;
    let until = hours.map(|hours| ctx.now + SignedDuration::from_hours(hours.get().into()));
    tx.set_block(ctx.realm(), id, Some(Block { until })).await?;
    ctx.log(tx, LogKind::Blocked.to_player(id)).await?;
    take_out_of_events(ctx, tx, id).await?;
    ctx.referee.withdraw_from_realm(tx, ctx.realm(), id).await?;
    Ok(Reply::to_caller(move |words| {
        let name = words.name(Some(&name));
        Screen::private(match until {
            Some(end) => say!(words, "blocked-until", name = name, when = relative(end)),
            None => say!(words, "blocked", name = name),
        })
    }))
}

fn unblock(given: Options<'_>) -> Parsed<Command> {
    let Member { id, name } = given.required("player", Options::member)?;
    Ok(writing(async move |ctx, tx| {
        ctx.require_manager()?;
        tx.set_block(ctx.realm(), id, None).await?;
        ctx.log(tx, LogKind::Unblocked.to_player(id)).await?;
        Ok(Reply::to_caller(move |words| {
            Screen::private(say!(words, "unblocked", name = words.name(Some(&name))))
        }))
    }))
}
