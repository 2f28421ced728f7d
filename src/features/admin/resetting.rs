//! `/cowbull-admin reset`, of one player or of everyone.

use crate::{engine::screens::markdown, features::prelude::*};

const OPTIONS: &[OptionSpec] = &[option("player", "option-reset-player", Kind::Person)];
const CONFIRM_RESET: ButtonSpec<Option<PlayerId>> = confirmation("reset:{}");

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull-admin reset", OPTIONS, offer).limit_to(Access::Managers);
    catalog
        .button(CONFIRM_RESET, |player| writing(async move |ctx, tx| reset(ctx, tx, player).await));
}

fn offer(given: Options<'_>) -> Parsed<Command> {
    let member = given.member("player")?;
    Ok(reading(async move |ctx| {
        ctx.require_manager()?;
        Ok(Reply::to_caller(move |words| question(words, member.as_ref())))
    }))
}

async fn reset(ctx: Context<'_>, tx: &mut Tx, player: Option<PlayerId>) -> Handled {
    ctx.require_manager()?;
    tx.unrank(ctx.realm(), player).await?;
    let entry =
        player.map_or(LogKind::ResetEveryone.into(), |it| LogKind::ResetPlayer.to_player(it));
    ctx.log(tx, entry).await?;
    Ok(Reply::to_caller(|words| Screen::confirmed(say!(words, "reset-done"))))
}

fn question(words: Words, member: Option<&Member>) -> Screen {
    let question = match member {
        Some(member) => say!(words, "reset-player", name = words.name(Some(&member.name))),
        None => say!(words, "reset-everyone"),
    };
    let question = markdown::lines([question, say!(words, "reset-terms")]);
    Screen::confirmation(question, words.key(CONFIRM_RESET.of(member.map(|it| it.id))))
}
