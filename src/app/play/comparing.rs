//! Showing everyone's boards in a game that many have played side by side.

use super::report::card;
use crate::{
    app::{GameReport, Handled, PlayReply, ReadHandler, messages::Intent},
    rules::ids::GameId,
};

impl ReadHandler<'_> {
    pub(super) async fn compare(self, game: GameId, page: Option<usize>) -> Handled<PlayReply> {
        let stored = self.reachable(self.read().await?.game(game).await?)?;
        let sight = stored.game.comparison(self.request.caller.id)?;
        let plan = page.map(|_| self.plan(card(&stored.game, &[]), Intent::Switch));
        let report = GameReport {
            plan: plan.unwrap_or_default(),
            ..GameReport::of_sight(&stored, sight, stored.names.clone())
        };
        Ok(PlayReply::Comparison(report, page.unwrap_or_default()))
    }
}
