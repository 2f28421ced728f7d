//! Contests and tournaments, and what organisers can do with them.

mod activity;
mod activity_chart;
mod agenda;
mod browsing;
mod cancelling;
pub mod contests;
mod data;
mod edit;
mod edit_form;
mod editing;
mod event;
mod event_view;
mod evidence;
mod finding;
mod list_view;
mod log;
mod more_settings;
mod oversight;
mod rulings;
mod store;
pub mod tournaments;

pub use agenda::Agenda;
pub use browsing::EVENTS;
pub use cancelling::cancel_event;
use contests::move_seasons;
pub use contests::{Hours, daily_secret::wants_own_secrets};
pub use event::{Details, Event};
pub use list_view::event_line;
use rulings::require_qualified;
pub use rulings::{BLOCK_ONLY, CLEAR_AND_BLOCK, take_out_of_events};
pub use store::ROUND_CHANGED;
#[cfg(feature = "internals")]
pub use tournaments::notices::PINGS_IN_A_MESSAGE;
pub use tournaments::{Stage, TOURNAMENT_POST};
use tournaments::{abandon_tournament, move_tournaments};

use crate::{features::prelude::*, rules::ids::MessageId, store::Topic};

pub struct Events;

#[async_trait]
impl Feature for Events {
    fn register(&self, catalog: &mut Catalog) {
        browsing::register(catalog);
        contests::register(catalog);
        rulings::register(catalog);
        tournaments::register(catalog);
        editing::register(catalog);
        more_settings::register(catalog);
        cancelling::register(catalog);
        oversight::register(catalog);
        activity::register(catalog);
        log::register(catalog);
    }

    fn data(&self) -> Data {
        data::DATA
    }

    async fn game_set_aside(&self, tx: &mut Tx, game: GameId, now: Timestamp) -> Result<()> {
        let Some(tournament) = tx.tournament_of(game).await? else { return Ok(()) };
        tx.schedule(ROUND_CHANGED.of(game), tournament.place.realm, now).await
    }

    async fn check_guess(&self, ctx: Context<'_>, tx: &mut Tx, stored: &StoredGame) -> Handled<()> {
        require_qualified(ctx, tx, stored).await
    }

    async fn zone_changed(
        &self,
        tx: &mut Tx,
        realm: Realm,
        [old, new]: [&Zone; 2],
        now: Timestamp,
    ) -> Result<()> {
        move_tournaments(tx, realm, new, now).await?;
        move_seasons(tx, realm, (old, new), now).await
    }

    async fn poster_landed(&self, tx: &mut Tx, topic: Topic, message: MessageId) -> Result<()> {
        let Some(id) = topic.about(TOURNAMENT_POST) else { return Ok(()) };
        tx.set_tournament_message(id, message).await
    }

    /// A tournament that was played after the copy was made would crown a second winner.
    async fn restored(&self, referee: &Referee, tx: &mut Tx) -> Result<()> {
        for id in tx.overtaken_tournaments(referee.now()).await? {
            if let Some(tournament) = tx.tournament(id).await? {
                abandon_tournament(referee, tx, tournament, Stage::Missed, referee.now()).await?;
            }
        }
        Ok(())
    }

    async fn clear_out(&self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        tx.drop_old_drafts(now).await
    }

    async fn before_erasing(&self, tx: &mut Tx, player: PlayerId, _: Timestamp) -> Result<()> {
        tx.fingerprint_disqualifications(player).await?;
        tx.fingerprint_entries(player).await
    }
}
