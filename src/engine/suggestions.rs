//! What is offered while an option is being typed.

use super::App;
use crate::{
    community::{Realm, contest::Contest, language::Language, text::fold, zone_search},
    rules::ids::PlayerId,
    store::Result,
    when,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suggested {
    TimeZones,
    Contests,
    RunningContests,
    Tournaments,
    Times,
    /// These are the events from which someone can still be disqualified.
    OpenToRulings,
}

impl App {
    /// Each suggestion is a label and the value that picking it gives.
    pub async fn suggest(
        &self,
        subject: Suggested,
        realm: Realm,
        player: PlayerId,
        typed: &str,
        language: Language,
    ) -> Result<Vec<(String, String)>> {
        let now = self.now();
        let titles = |contests: Vec<Contest>| Vec::from_iter(contests.iter().map(Contest::title));
        let names = match subject {
            Suggested::TimeZones => {
                let zones = zone_search::suggestions(typed);
                return Ok(zones
                    .iter()
                    .map(|zone| (zone_search::label(zone, now), zone.name()))
                    .collect());
            }
            Suggested::Times => {
                let zone = self.store.read().await?.settings(realm).await?.zone;
                return Ok(when::suggestions(typed, now, &zone, language));
            }
            Suggested::Tournaments => self
                .store
                .read()
                .await?
                .live_tournaments(realm)
                .await?
                .iter()
                .map(|it| it.title())
                .collect(),
            Suggested::OpenToRulings => {
                let events = self.store.read().await?.events(realm).await?;
                events.iter().filter(|it| it.takes_rulings(now)).map(|it| it.title()).collect()
            }
            Suggested::Contests => titles(self.store.read().await?.contests(realm).await?),
            Suggested::RunningContests => {
                titles(self.store.read().await?.running_contests(realm, now).await?)
            }
        };
        let typed = fold(typed);
        let found = names.into_iter().filter(|name| fold(name).contains(&typed));
        Ok(found.map(|name| (name.clone(), name)).collect())
    }
}
