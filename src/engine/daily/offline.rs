//! A day that an outage took from its players ends nobody's streak.

use jiff::{SignedDuration, ToSpan, civil::Date};

use crate::{
    community::{Realm, calendar::Zone},
    engine::{
        App,
        context::Context,
        timers::{PastOutage, Presence},
    },
    store::{Result, Tx},
};

/// A shorter outage, such as a reconnection, keeps nobody from playing.
const SHORTEST_OUTAGE: SignedDuration = SignedDuration::from_mins(1);
const HALF_A_DAY: SignedDuration = SignedDuration::from_hours(12);
/// A slice is small enough that guesses get their turn in between.
const REALMS_AT_ONCE: usize = 100;

impl App {
    pub async fn excuse_offline_days(&self, presence: &Presence) -> Result<()> {
        if !presence.has_past_outages()
            || self.now().duration_since(presence.settled()) < SHORTEST_OUTAGE
        {
            return Ok(());
        }
        let first_day = Zone::default().day_of(presence.settled());
        let realms = self.store.read().await?.realms_with_streaks(first_day).await?;
        let outages = Vec::from_iter(
            realms.into_iter().filter_map(|realm| Some((realm, presence.past_outage(realm)?))),
        );
        for slice in outages.chunks(REALMS_AT_ONCE) {
            self.write_with(slice.to_vec(), |tx, slice| Box::pin(excuse(tx, slice))).await?;
        }
        Ok(())
    }
}

impl Context<'_> {
    /// A daily can be solved after an outage before the tick has dealt with that outage.
    pub async fn excuse_days_now(self, tx: &mut Tx) -> Result<()> {
        let realm = self.realm();
        let outage = self.referee.presence().past_outage(realm);
        excuse(tx, outage.map(|outage| (realm, outage)).as_slice()).await
    }
}

pub async fn excuse(tx: &mut Tx, outages: &[(Realm, PastOutage)]) -> Result<()> {
    for &(realm, outage) in outages {
        let days = days_lost(&tx.settings(realm).await?.zone, outage);
        if !days.is_empty() {
            tx.excuse_days(realm, days).await?;
        }
    }
    Ok(())
}

/// A day is lost if the outage took half of it, or the last chance to play in it. A jump of the
/// clock loses only the days that it skips.
fn days_lost(zone: &Zone, PastOutage { span: outage, cut_off }: PastOutage) -> Vec<Date> {
    let is_lost = |&day: &Date| {
        let (start, end) = (zone.start_of(day), zone.end_of(day));
        let away = outage.until.min(end).duration_since(outage.since.max(start));
        away >= if cut_off < SHORTEST_OUTAGE {
            end.duration_since(start)
        } else if outage.until >= end {
            SHORTEST_OUTAGE
        } else {
            HALF_A_DAY
        }
    };
    let days = zone.day_of(outage.since).series(1.day());
    days.take_while(|&day| zone.start_of(day) < outage.until).filter(is_lost).collect()
}
