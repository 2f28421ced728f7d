//! Showing everyone's boards in a game that many have played side by side.

use super::{
    PlayReply,
    report::{GameReport, card},
};
use crate::{
    engine::{context::Handled, messages::Intent, read_context::ReadContext},
    rules::ids::GameId,
};

impl ReadContext<'_> {
    pub async fn compare(self, game: GameId, page: Option<usize>) -> Handled<PlayReply> {
        let stored = self.reachable(self.read().await?.game(game).await?)?;
        let sight = stored.game.comparison(self.caller())?;
        let plan = page.map(|_| self.plan(card(&stored.game, &[]), Intent::Switch));
        let report = GameReport {
            plan: plan.unwrap_or_default(),
            ..GameReport::of_sight(&stored, sight, stored.names.clone())
        };
        Ok(PlayReply::Comparison(report, page.unwrap_or_default()))
    }
}
