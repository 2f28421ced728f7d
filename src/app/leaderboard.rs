//! `/leaderboard` and its pages.

use super::{Call, Handled, Leaderboard, Reply, Showing};
use crate::community::ranking::{LeaderboardQuery, Page, Tally, rank};

impl Call<'_> {
    pub(super) async fn leaderboard(self, query: LeaderboardQuery, showing: Showing) -> Handled {
        self.require_server()?;
        let (realm, mut reader) = (self.request.place.realm, self.app.store.read().await?);
        let ranked = rank(reader.tallies(realm, query.category).await?, Tally::by_wins);
        let page = Page::cut(&ranked, query.page, self.request.caller.id);
        let names = reader.names(realm, page.players()).await?;
        Ok(Reply::Leaderboard(Leaderboard { query, page, names }, showing))
    }
}
