//! `/cowbull-admin reset`, of one player or of everyone.

use crate::features::prelude::*;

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
        let running = ctx.read().await?.running_contests(ctx.realm(), ctx.now).await?;
        let titles = Vec::from_iter(running.iter().map(|it| it.title()));
        Ok(Reply::to_caller(move |words| question(words, member.as_ref(), &titles)))
    }))
}

async fn reset(ctx: Context<'_>, tx: &mut Tx, player: Option<PlayerId>) -> Handled {
    ctx.require_manager()?;
    clear_results(ctx, tx, player).await?;
    Ok(Reply::to_caller(|words| Screen::confirmed(say!(words, "reset-done"))))
}

/// With no player, it clears everyone's.
pub async fn clear_results(ctx: Context<'_>, tx: &mut Tx, player: Option<PlayerId>) -> Result<()> {
    tx.unrank(ctx.realm(), player).await?;
    let entry =
        player.map_or(LogKind::ResetEveryone.into(), |it| LogKind::ResetPlayer.to_player(it));
    ctx.log(tx, entry).await
}

fn question(words: Words, member: Option<&Member>, contests: &[String]) -> Screen {
    let question = match member {
        Some(member) => say!(words, "reset-player", name = words.name(Some(&member.name))),
        None => say!(words, "reset-everyone"),
    };
    let names = join(contests.iter().map(|title| format!("**{}**", escape(title))), ", ");
    let emptied = (!names.is_empty()).then(|| say!(words, "reset-contests", names = names));
    let question = lines([question, emptied.unwrap_or_default(), say!(words, "reset-terms")]);
    Screen::confirmation(question, words.key(CONFIRM_RESET.of(member.map(|it| it.id))))
}
