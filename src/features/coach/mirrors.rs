//! Keeping the coach out of boards that allow no hints. A person can choose a secret that gives the
//! same scores as their daily, and then have the coach solve that game in its place.

use crate::features::prelude::*;

/// Refuses help with a game that could mirror a board which is still being played.
pub async fn require_no_mirror(ctx: Context<'_>, db: &mut Reader, game: &Game) -> Handled<()> {
    let (Some(choosers), Some(began)) = (game.choosers_of_secrets(), game.first_guess_at()) else {
        return Ok(());
    };
    for player in choosers.into_iter().chain([ctx.caller()]) {
        for id in db.live_games_of(player).await? {
            let since = db.game(id).await?.and_then(|it| it.game.unaided_since(player));
            if since.is_some_and(|since| since <= began) {
                return Err(refusal!("refused-could-mirror").into());
            }
        }
    }
    Ok(())
}
