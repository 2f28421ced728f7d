//! `/leaderboard` and its pages.

use std::collections::BTreeMap;

use crate::{
    community::{
        Realm,
        ranking::{Category, Counted, LeaderboardQuery, Merit, Page, rank},
        text::Name,
    },
    engine::{context::Handled, read_context::ReadContext},
    rules::{game::ModeKind, ids::PlayerId},
    store::{Reader, aside},
};

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub realm: Realm,
    pub query: LeaderboardQuery,
    /// The plain leaderboard was empty, so another list stands in for it.
    pub stands_in: bool,
    pub page: Page<Merit>,
    pub names: BTreeMap<PlayerId, Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    New,
    /// The page replaces the message whose button was pressed.
    InPlace,
}

impl ReadContext<'_> {
    pub async fn leaderboard(self, query: LeaderboardQuery) -> Handled<Leaderboard> {
        self.require_company()?;
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let asked_for = self.one_leaderboard(&mut reader, query).await?;
        if !asked_for.page.lines.is_empty() || query != LeaderboardQuery::default() {
            return Ok(asked_for);
        }
        for category in [Category::Daily, Category::Points, Category::Duel] {
            let other =
                self.one_leaderboard(&mut reader, LeaderboardQuery { category, ..query }).await?;
            if !other.page.lines.is_empty() {
                return Ok(Leaderboard { stands_in: true, ..other });
            }
        }
        Ok(asked_for)
    }

    async fn one_leaderboard(
        self,
        reader: &mut Reader,
        query: LeaderboardQuery,
    ) -> Handled<Leaderboard> {
        let (realm, zone) = (self.realm(), &self.settings.zone);
        let since = query.period.start(zone, self.now);
        let counted = Counted { only: query.rules, usual: self.settings.rules };

        let mut merits = match query.category {
            Category::All => reader.wins(realm, None, counted, since).await?,
            Category::Together => {
                reader.wins(realm, Some(ModeKind::Together), counted, since).await?
            }
            Category::Race => reader.wins(realm, Some(ModeKind::Race), counted, since).await?,
            Category::Points => {
                reader.points(realm, query.rules, query.period, zone.day_of(self.now)).await?
            }
            Category::Duel => reader.ratings(realm).await?,
            Category::Daily => reader.streaks(realm, zone.day_of(self.now)).await?,
        };
        merits.retain(|(_, merit)| merit.is_listed(query.sort));
        let ranked = aside(move || rank(merits, |own, other| own.order(other, query.sort))).await?;
        let page = Page::cut(&ranked, query.page, self.caller());
        let mut names = BTreeMap::from_iter(reader.names(realm, page.players()).await?);
        Name::tell_apart(names.values_mut());
        Ok(Leaderboard { realm, query, stands_in: false, page, names })
    }
}
