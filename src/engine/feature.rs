//! What the engine asks of a feature.

use async_trait::async_trait;
use jiff::Timestamp;

use super::Invitation;
use crate::{
    community::{Place, Realm, calendar::Zone},
    engine::{
        App,
        catalog::Catalog,
        context::{Context, Handled},
        referee::Referee,
        timers::Presence,
    },
    rules::{
        game::Outage,
        ids::{ChannelId, GameId, MessageId, PlayerId, RoleId},
    },
    store::{Reader, Result, StoredGame, Topic, Tx},
};

/// One folder of `features`. The methods with a body are news that most features can ignore.
#[async_trait]
pub trait Feature: Sync {
    /// Lists the feature's commands, buttons, forms, jobs, posts, modes and settings.
    fn register(&self, catalog: &mut Catalog);

    fn data(&self) -> Data;

    /// Every ending passes through here once, in the transaction that stores it.
    async fn game_ended(&self, _: &mut Tx, _: &StoredGame, _now: Timestamp) -> Result<()> {
        Ok(())
    }

    /// A live game could not be read, and so will never end.
    async fn game_set_aside(&self, _: &mut Tx, _: GameId, _now: Timestamp) -> Result<()> {
        Ok(())
    }

    /// Can refuse a guess. It is asked only where someone is blocked or disqualified.
    async fn check_guess(&self, _: Context<'_>, _: &mut Tx, _: &StoredGame) -> Handled<()> {
        Ok(())
    }

    /// Keeps a [`fingerprint`](crate::store::fingerprint) wherever being erased would lift a
    /// restriction.
    async fn before_erasing(&self, _: &mut Tx, _: PlayerId, _now: Timestamp) -> Result<()> {
        Ok(())
    }

    /// The bot is back, and `presence` tells how long each realm could not reach it.
    async fn outages_ended(&self, _: &App, _presence: &Presence) -> Result<()> {
        Ok(())
    }

    async fn invited(&self, _: &mut Tx, _: Invitation, _now: Timestamp) -> Result<()> {
        Ok(())
    }

    /// A server that had removed the bot is using it again.
    async fn server_returned(&self, _: &mut Tx, _: Realm, _: Outage) -> Result<()> {
        Ok(())
    }

    async fn zone_changed(
        &self,
        _: &mut Tx,
        _: Realm,
        _old_and_new: [&Zone; 2],
        _now: Timestamp,
    ) -> Result<()> {
        Ok(())
    }

    /// Lists the channels whose deletion the feature must hear of.
    async fn channels_in_use(&self, _: &mut Reader, _: Realm) -> Result<Vec<ChannelId>> {
        Ok(vec![])
    }

    async fn channel_deleted(&self, _: &mut Tx, _: Place) -> Result<()> {
        Ok(())
    }

    /// A [`Poster`](super::Poster) has a new message, whose id must outlive a restart.
    async fn poster_landed(&self, _: &mut Tx, _: Topic, _: MessageId) -> Result<()> {
        Ok(())
    }

    /// Discord has made the [`NewRole`](super::NewRole) of this topic, or has refused to.
    async fn role_made(
        &self,
        _: &mut Tx,
        _: Topic,
        _: Option<RoleId>,
        _now: Timestamp,
    ) -> Result<()> {
        Ok(())
    }

    /// A backup has been restored, and nothing that has fallen due since is settled yet.
    async fn restored(&self, _: &Referee, _: &mut Tx) -> Result<()> {
        Ok(())
    }

    /// Deletes what is too old to be needed. This is called every ten minutes.
    async fn clear_out(&self, _: &mut Tx, _now: Timestamp) -> Result<()> {
        Ok(())
    }
}

/// The SQL that answers for what a feature stores. `docs/privacy.md` must list the same.
pub struct Data {
    /// Each part of a person's export has a name, and a query that gives it as JSON for player `?1`.
    pub export: &'static [(&'static str, &'static str)],
    /// These erase player `?1` at once.
    pub erase_person: &'static [&'static str],
    /// These erase player `?1` from the games in the list `?2`, since someone can have too many
    /// games to erase at once.
    pub erase_from_games: &'static [&'static str],
    /// These delete server `?1`, after its games.
    pub erase_server: &'static [&'static str],
}

impl Data {
    pub const NONE: Self =
        Self { export: &[], erase_person: &[], erase_from_games: &[], erase_server: &[] };
}
