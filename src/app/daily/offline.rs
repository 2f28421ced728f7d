//! A day on which the bot was offline throughout ends nobody's streak.

use jiff::{SignedDuration, ToSpan};

use crate::{
    app::{App, timers::Presence},
    community::calendar::Zone,
    store::{Result, Tx},
};

/// No day is shorter, even when the clocks change.
const SHORTEST_DAY: SignedDuration = SignedDuration::from_hours(22);

impl App {
    pub(in crate::app) async fn excuse_offline_days(&self, presence: &Presence) -> Result<()> {
        if !presence.owes_excuses() || self.now().duration_since(presence.settled()) < SHORTEST_DAY
        {
            return Ok(());
        }
        self.write(presence.clone(), |tx, presence| Box::pin(excuse(tx, presence))).await
    }
}

async fn excuse(tx: &mut Tx, presence: &Presence) -> Result<()> {
    for realm in tx.realms_with_streaks(Zone::default().day_of(presence.settled())).await? {
        let Some(outage) = presence.past_outage(realm) else { continue };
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
