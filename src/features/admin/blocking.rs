//! `/cowbull-admin block` and `/cowbull-admin unblock`.

use crate::{
    engine::screens::markdown,
    features::{
        events::{Hours, take_out_of_events},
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
}

fn block(given: Options<'_>) -> Parsed<Command> {
    let Member { id, name } = given.required("player", Options::member)?;
    let hours: Option<Hours> = given.number("hours")?;
    Ok(writing(async move |ctx, tx| {
        ctx.require_manager()?;
        let until = hours.map(|hours| ctx.now + SignedDuration::from_hours(hours.get().into()));
        tx.set_block(ctx.realm(), id, Some(Block { until })).await?;
        ctx.log(tx, LogKind::Blocked.to_player(id)).await?;
        take_out_of_events(ctx, tx, id).await?;
        ctx.referee.withdraw_from_realm(tx, ctx.realm(), id).await?;
        Ok(Reply::to_caller(move |words| {
            let name = words.name(Some(&name));
            Screen::private(match until {
                Some(end) => {
                    say!(words, "blocked-until", name = name, when = markdown::relative(end))
                }
                None => say!(words, "blocked", name = name),
            })
        }))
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
