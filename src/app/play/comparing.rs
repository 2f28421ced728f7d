//! Showing everyone's boards in a game that many have played side by side.

use crate::{
    app::{Call, GameReport, Handled, PlayReply},
    rules::{game::Viewer, ids::GameId},
};

impl Call<'_> {
    pub(super) async fn compare(self, game: GameId, page: Option<usize>) -> Handled<PlayReply> {
        let stored = self.reachable(self.app.store.read().await?.game(game).await?)?;
        let sight = stored.game.comparison(self.request.caller.id)?;
        // A public report has everyone's name.
        let mut report = GameReport { sight, ..GameReport::new(&stored, Viewer::Public) };
        if page.is_some() {
            report.plan = self.switched_report(&stored).plan;
        }
        Ok(PlayReply::Comparison(report, page.unwrap_or_default()))
    }
}
