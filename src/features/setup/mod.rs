//! From the invitation to a server that runs itself: the welcome, and one form that sets all up.

mod applying;
mod data;
mod draft;
mod form;
mod plan;
mod preview;
mod roles;
mod standing;
mod store;
mod welcome;

pub use crate::features::setup::form::SET_UP;
use crate::{engine::Invitation, features::prelude::*, store::Topic};

pub struct Setup;

#[async_trait]
impl Feature for Setup {
    fn register(&self, catalog: &mut Catalog) {
        welcome::register(catalog);
        form::register(catalog);
        preview::register(catalog);
        applying::register(catalog);
        roles::register(catalog);
    }

    fn data(&self) -> Data {
        data::DATA
    }

    async fn invited(&self, tx: &mut Tx, invitation: Invitation, now: Timestamp) -> Result<()> {
        welcome::invited(tx, invitation, now).await
    }

    async fn role_made(
        &self,
        tx: &mut Tx,
        topic: Topic,
        role: Option<RoleId>,
        now: Timestamp,
    ) -> Result<()> {
        let Some((server, honour)) = topic.about(roles::MAKE_ROLE) else { return Ok(()) };
        roles::role_made(tx, Realm::Server(server), honour, role, now).await
    }

    async fn clear_out(&self, tx: &mut Tx, now: Timestamp) -> Result<()> {
        tx.drop_old_setup_drafts(now).await
    }
}
