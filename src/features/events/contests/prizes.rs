//! Giving a finished list's role to its winners, and passing it on after a correction.

use super::{posts::CORRECTION, standings::Standings};
use crate::{
    features::{events::Event, prelude::*},
    store::Subject,
};

/// Without this limit, a tie could give a role to a whole server.
const MOST_GIVEN_A_ROLE: usize = 50;

/// Gives the event's role to its winners, and takes it from whoever had it.
pub async fn give_role(tx: &mut Tx, event: &Event, now: Timestamp) -> Result<()> {
    let Some(role) = event.role() else { return Ok(()) };
    let list = Standings::of(tx, event.clone(), MOST_GIVEN_A_ROLE).await?.closed();
    let winners = list.winners().filter_map(|it| it.player).take(MOST_GIVEN_A_ROLE).collect();
    tx.move_role(event.place().realm, role, winners, Some(event.id().key()), now).await
}

/// Follows a change to a frozen list. Its role passes on, unless a later event has moved that.
pub async fn correct_list(tx: &mut Tx, event: &Event, now: Timestamp) -> Result<()> {
    if tx.still_gives_role(event.place().realm, event.id().key()).await? {
        give_role(tx, event, now).await?;
    }
    tx.enqueue(CORRECTION.of(event.id()), now).await
}
