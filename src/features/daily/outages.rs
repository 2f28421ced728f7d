//! A day that an outage took from its players ends nobody's streak.

use jiff::ToSpan;

use crate::{
    engine::timers::{PastOutage, Presence},
    features::prelude::*,
};

/// A shorter outage, such as a reconnection, keeps nobody from playing.
const SHORTEST_OUTAGE: SignedDuration = SignedDuration::from_mins(1);
const HALF_A_DAY: SignedDuration = SignedDuration::from_hours(12);
/// A slice is small enough that guesses get their turn in between.
const REALMS_AT_ONCE: usize = 100;

pub async fn excuse_offline_days(app: &App, presence: &Presence) -> Result<()> {
    if app.now().duration_since(presence.settled()) < SHORTEST_OUTAGE {
        return Ok(());
    }
    let first_day = Zone::default().day_of(presence.settled());
    let realms = app.read().await?.realms_with_streaks(first_day).await?;
    let outages = Vec::from_iter(
        realms.into_iter().filter_map(|realm| Some((realm, presence.past_outage(realm)?))),
    );
    for slice in outages.chunks(REALMS_AT_ONCE) {
        let slice = slice.to_vec();
        app.write(async move |_, tx| excuse(tx, &slice).await).await?;
    }
    Ok(())
}

/// A daily can be solved after an outage before the tick has dealt with that outage.
pub async fn excuse_days_now(ctx: Context<'_>, tx: &mut Tx) -> Result<()> {
    let realm = ctx.realm();
    let outage = ctx.referee.presence().past_outage(realm);
    excuse(tx, outage.map(|outage| (realm, outage)).as_slice()).await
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
