//! What a duel does to its players' ratings.

use jiff::Timestamp;

use crate::{
    community::rating,
    rules::game::results::PlayerResult,
    store::{Result, StoredGame, Tx},
};

/// Rates a duel only once a day for each pair, and only if both have guessed, so that friends
/// cannot farm points.
pub async fn duel_ended(
    tx: &mut Tx,
    duel: &StoredGame,
    results: &[PlayerResult],
    now: Timestamp,
) -> Result<()> {
    let [first, second] = results else { return Ok(()) };
    let (realm, players) = (duel.place.realm, [first.player, second.player]);
    let zone = tx.settings(realm).await?.zone;
    if duel.game.unranked().is_some()
        || duel.game.people_who_guessed() < players.len()
        || tx.have_rated_duel(realm, players, zone.start_of(zone.day_of(now))).await?
    {
        return Ok(());
    }
    let before = [tx.rating(realm, players[0]).await?, tx.rating(realm, players[1]).await?];
    let before = before.map(Option::unwrap_or_default);
    let after = rating::after_duel(before, first.outcome).into_iter().flatten();
    for ((player, before), after) in players.into_iter().zip(before).zip(after) {
        tx.save_rating(duel, player, before, after).await?;
    }
    Ok(())
}
