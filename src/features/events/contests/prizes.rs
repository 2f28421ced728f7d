//! Giving a finished list's role to its winners, and passing it on after a correction.

use jiff::Timestamp;

use super::{
    contest::{Contest, close_ranks},
    posts::CORRECTION,
};
use crate::features::prelude::*;

/// Without this limit, a tie could give a role to a whole server.
const MOST_GIVEN_A_ROLE: usize = 50;

/// Gives the list's role to its winners, and takes it from whoever had it.
pub async fn give_role(tx: &mut Tx, list: &Contest, now: Timestamp) -> Result<()> {
    let Some(role) = list.terms.role else { return Ok(()) };
    let placings = close_ranks(tx.frozen_placings(list, MOST_GIVEN_A_ROLE).await?);
    let winners = list.winners(&placings).filter_map(|it| it.player).take(MOST_GIVEN_A_ROLE);
    tx.move_role(list.place.realm, role, winners.collect(), Some(list.id), now).await
}

/// Follows a change to a frozen list. Its role passes on, unless a later event has moved that.
pub async fn correct_list(tx: &mut Tx, list: &Contest, now: Timestamp) -> Result<()> {
    if tx.still_gives_role(list.place.realm, list.id).await? {
        give_role(tx, list, now).await?;
    }
    tx.enqueue(CORRECTION.of(list.id), now).await
}
