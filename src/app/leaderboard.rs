//! `/leaderboard` and its pages.

use super::{Call, Handled, Leaderboard, Reply, Showing};
use crate::{
    community::ranking::{Category, LeaderboardQuery, Page, rank},
    rules::game::ModeKind,
};

impl Call<'_> {
    pub(super) async fn leaderboard(self, query: LeaderboardQuery, showing: Showing) -> Handled {
        self.require_server()?;
        let (realm, zone) = (self.request.place.realm, &self.settings.zone);
        let since = query.period.start(zone, self.now);
        let mut reader = self.app.store.read().await?;
        let mut merits = match query.category {
            Category::All => reader.wins(realm, None, since).await?,
            Category::Together => reader.wins(realm, Some(ModeKind::Together), since).await?,
            Category::Race => reader.wins(realm, Some(ModeKind::Race), since).await?,
            Category::Duel => reader.ratings(realm).await?,
            Category::Daily => reader.streaks(realm, zone.day_of(self.now)).await?,
        };
        merits.retain(|(_, merit)| merit.is_listed(query.sort));
        let ranked = rank(merits, |own, other| own.order(other, query.sort));
        let page = Page::cut(&ranked, query.page, self.request.caller.id);
        let names = reader.names(realm, page.players()).await?;
        Ok(Reply::Leaderboard(Leaderboard { realm, query, page, names }, showing))
    }
}
