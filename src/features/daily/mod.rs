//! `/daily`: one secret for each server and day, and one try at it for each player.

mod boards;
mod calendar;
mod comparing;
mod data;
pub mod morning;
mod morning_plan;
mod outages;
mod playing;
pub mod reminders;
mod replays;
mod results;
mod secrets;
mod sharing;
mod store;
mod streak;
mod variety;

pub use morning_plan::{Hour, Morning, MorningChange, USUAL_HOUR, daily_overview, replace_morning};
pub use playing::{DAILY, YESTERDAY};
pub use store::DailyKey;
pub use streak::Streak;

use crate::{
    engine::timers::{PastOutage, Presence},
    features::prelude::*,
    rules::game::Outage,
};

pub struct Daily;

#[async_trait]
impl Feature for Daily {
    fn register(&self, catalog: &mut Catalog) {
        boards::register(catalog);
        playing::register(catalog);
        results::register(catalog);
        comparing::register(catalog);
        sharing::register(catalog);
        reminders::register(catalog);
        morning::register(catalog);
        morning_plan::register(catalog);
        catalog.setting(&variety::VARIETY);
    }

    fn data(&self) -> Data {
        data::DATA
    }

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, now: Timestamp) -> Result<()> {
        tx.fingerprint_tries(player, Zone::default().day_of(now)).await
    }

    async fn game_set_aside(&self, tx: &mut Tx, game: GameId, _: Timestamp) -> Result<()> {
        tx.drop_open_try(game).await
    }

    async fn outages_ended(&self, app: &App, presence: &Presence) -> Result<()> {
        outages::excuse_offline_days(app, presence).await
    }

    async fn server_returned(&self, tx: &mut Tx, realm: Realm, span: Outage) -> Result<()> {
        outages::excuse(tx, &[(realm, PastOutage { span, cut_off: span.length() })]).await?;
        // The morning post would take the days away for a quiet week.
        let first_day = tx.settings(realm).await?.zone.day_of(span.until);
        let morning = tx.morning(realm).await?.map(|it| Morning { first_day, ..it });
        tx.save_morning(realm, morning).await
    }

    async fn zone_changed(
        &self,
        tx: &mut Tx,
        realm: Realm,
        [old, new]: [&Zone; 2],
        now: Timestamp,
    ) -> Result<()> {
        tx.excuse_days(realm, old.days_cut_short_by(new, now)).await
    }

    async fn channels_in_use(&self, db: &mut Reader, realm: Realm) -> Result<Vec<ChannelId>> {
        db.channels_of_reminders(realm).await
    }

    async fn channel_deleted(&self, tx: &mut Tx, Place { realm, channel }: Place) -> Result<()> {
        tx.drop_reminders_channel(realm, channel).await
    }

    async fn clear_out(&self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        tx.drop_stale_dailies(Zone::default().day_of(now)).await
    }
}
