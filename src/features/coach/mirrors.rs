//! Keeping the coach out of boards that allow no hints. Someone who knows a game's secret can make it
//! give the same scores as their daily, and then have the coach solve that game in its place.

use crate::features::prelude::*;

/// Refuses help with a game that could mirror a board which is still being played.
pub async fn require_no_mirror(ctx: Context<'_>, db: &mut Reader, game: &Game) -> Handled<()> {
    if !game.can_be_staged() {
        return Ok(());
    }
    for player in [ctx.caller()].into_iter().chain(game.choosers_of_secrets()) {
        for id in db.live_games_of(player).await? {
            if db.game(id).await?.is_some_and(|other| game.could_mirror(&other.game, player)) {
                let is_own = player == ctx.caller();
                let why = if is_own {
                    refusal!("refused-mirror-own")
                } else {
                    refusal!("refused-mirror-chooser")
                };
                return Err(why.into());
            }
        }
    }
    Ok(())
}
