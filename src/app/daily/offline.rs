//! A day on which the bot was offline throughout ends nobody's streak.

use jiff::{SignedDuration, ToSpan};

use crate::{
    app::{App, timers::Presence},
    community::{Realm, calendar::Zone},
    rules::game::Outage,
    store::{Result, Tx},
};

/// No day is shorter, even when the clocks change.
const SHORTEST_DAY: SignedDuration = SignedDuration::from_hours(22);
/// A slice is small enough that guesses get their turn in between.
const REALMS_AT_ONCE: usize = 100;

impl App {
    pub(in crate::app) async fn excuse_offline_days(&self, presence: &Presence) -> Result<()> {
        if !presence.owes_excuses() || self.now().duration_since(presence.settled()) < SHORTEST_DAY
        {
            return Ok(());
        }
        let first_day = Zone::default().day_of(presence.settled());
        let realms = self.store.read().await?.realms_with_streaks(first_day).await?;
        let outages = Vec::from_iter(
            realms.into_iter().filter_map(|realm| Some((realm, presence.past_outage(realm)?))),
        );
        for slice in outages.chunks(REALMS_AT_ONCE) {
            self.write(slice.to_vec(), |tx, slice| Box::pin(excuse(tx, slice))).await?;
        }
        Ok(())
    }
}

async fn excuse(tx: &mut Tx, outages: &[(Realm, Outage)]) -> Result<()> {
    for &(realm, outage) in outages {
        let zone = tx.settings(realm).await?.zone;
        let days = zone
            .day_of(outage.since)
            .series(1.day())
            .take_while(|&day| zone.end_of(day) <= outage.until);
        tx.excuse_days(realm, days.filter(|&day| zone.start_of(day) >= outage.since).collect())
            .await?;
    }
    Ok(())
}
