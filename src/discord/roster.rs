//! Looking up whether someone is still a member, and what a server is called.

use std::{sync::Arc, time::Duration};

use futures_util::future::BoxFuture;
use serde::Deserialize;
use tokio::time::Instant;

use super::{
    Rest,
    interaction::Member,
    leavers::Leavers,
    rest::{Call, ErrorCode, Route},
};
use crate::{
    engine::{Lookup, Roster, ServerName},
    rules::ids::{PlayerId, ServerId},
};

/// This is long enough to wait out the limit on look-ups, which is a few in a second.
const PATIENCE: Duration = Duration::from_secs(3);

pub(super) struct Lookups(pub Arc<Rest>, pub Leavers);

#[derive(Deserialize)]
struct Named {
    name: String,
}

impl Roster for Lookups {
    fn look_for_leavers(&self, server: ServerId, players: Vec<PlayerId>) {
        self.1.look_for(server, players);
    }

    fn look_up(&self, server: ServerId, player: PlayerId) -> BoxFuture<'_, Lookup> {
        Box::pin(async move {
            let call = Call::get(Route::Member(server, player));
            match self.0.send_until::<Member>(&call, Instant::now() + PATIENCE).await {
                Ok(member) => Lookup::Here(member.role_ids()),
                Err(error) if error.is(ErrorCode::UNKNOWN_MEMBER) => Lookup::Left,
                Err(_) => Lookup::Failed,
            }
        })
    }

    fn server_name(&self, server: ServerId) -> BoxFuture<'_, Option<ServerName>> {
        Box::pin(async move {
            let found: Named = self.0.send(&Call::get(Route::Server(server))).await.ok()?;
            ServerName::new(&found.name)
        })
    }
}
