//! The game that a button belongs to.

use crate::{engine::About, features::prelude::*, rules::game::Home, store};

/// Answers someone who acts on a game that is over. The plan may be to show them its ending.
pub async fn too_late(
    ctx: Context<'_>,
    db: &mut Reader,
    finished: &StoredGame,
) -> store::Result<Reply> {
    let report = ctx.report(db, finished, ctx.plan_for(finished, Intent::TooLate)).await?;
    if report.plan.reply != Placement::PRIVATE {
        return Ok(Reply::board(report));
    }
    let (foul, next) = report.mode.too_late(report.id);
    let about = About::Refusal(Refusal::Foul(foul), report.plan.then.map(|step| (report.id, step)));
    Ok(Refusal::Foul(foul).offering(next).about(about))
}

pub async fn button_game(ctx: Context<'_>, tx: &mut Tx, id: GameId) -> Handled<StoredGame> {
    Ok(reachable(ctx, ctx.referee.current_game(tx, id, ctx.now).await?)?)
}

pub async fn live_button_game(ctx: Context<'_>, tx: &mut Tx, id: GameId) -> Handled<StoredGame> {
    let stored = button_game(ctx, tx, id).await?;
    if stored.game.is_over() { Err(too_late(ctx, tx, &stored).await?.into()) } else { Ok(stored) }
}

/// A button reaches its game only from where that game is played. A game that holds no channel
/// follows its owner to any channel of the server.
pub fn reachable(ctx: Context<'_>, game: Option<StoredGame>) -> Result<StoredGame, Refusal> {
    let (here, caller) = (ctx.request.place, ctx.caller());
    let is_here = |stored: &StoredGame| match stored.game.setup().mode.facts().home {
        Home::Channel | Home::Message => stored.place == here,
        Home::Player => stored.place.realm == here.realm && stored.game.seat_of(caller).is_some(),
        Home::Server => stored.place.realm == here.realm,
    };
    game.filter(is_here).ok_or(Refusal::UnknownGame)
}
