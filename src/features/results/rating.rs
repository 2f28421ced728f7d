//! Ratings by Glicko-2, and what a duel does to them. Each duel is a rating period of its own.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::NewAccounts;
use crate::{
    features::prelude::*,
    rules::game::results::{Outcome, PlayerResult},
};

/// A rating starts at 1500, with a deviation of 350.
pub type Rating = Glicko2Rating;

/// While a rating's deviation is over this, one game can move it by more than about 30 points.
const SETTLED_DEVIATION: f64 = 110.0;

/// A rating as it is shown, and how far the last duel moved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub points: i64,
    pub change: i64,
}

impl RatingChange {
    pub fn between(before: Rating, after: Rating) -> Self {
        Self { points: shown_rating(after), change: shown_rating(after) - shown_rating(before) }
    }
}

pub fn shown_rating(rating: Rating) -> i64 {
    rating.rating.round() as i64
}

pub fn is_provisional(deviation: f64) -> bool {
    deviation > SETTLED_DEVIATION
}

pub fn rating_text(words: Words, points: i64, is_provisional: bool) -> String {
    if is_provisional {
        say!(words, "rating-provisional", rating = points)
    } else {
        points.to_string()
    }
}

pub fn told_rating(words: Words, rating: Rating) -> String {
    rating_text(words, shown_rating(rating), is_provisional(rating.deviation))
}

/// Gives both players' new ratings from the first one's outcome. A void duel gives none.
pub fn after_duel([first, second]: [Rating; 2], outcome: Outcome) -> Option<[Rating; 2]> {
    let outcome = match outcome {
        Outcome::Won => Outcomes::WIN,
        Outcome::Lost => Outcomes::LOSS,
        Outcome::Drawn => Outcomes::DRAW,
        Outcome::Helped | Outcome::Void => return None,
    };
    Some(glicko2(&first, &second, &outcome, &Glicko2Config::new()).into())
}

/// A duel against someone who is new moves only their own rating. Erasing oneself resets a rating,
/// so it makes a player new again.
pub async fn is_new_rival(db: &mut Reader, duel: &Game, player: PlayerId) -> Result<bool> {
    let new = NewAccounts::of(duel);
    Ok(new.has(player) || db.was_erased_in(player, new.since()..=duel.status().started_at).await?)
}

/// Rates a duel only once a day for each pair, so that friends cannot farm points. It counts from its
/// first guess, so that nobody can see a score and then leave for free.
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
        || !duel.game.has_guesses()
        || tx.have_rated_duel(realm, players, zone.start_of(zone.day_of(now))).await?
    {
        return Ok(());
    }
    let before = [tx.rating(realm, players[0]).await?, tx.rating(realm, players[1]).await?];
    let before = before.map(Option::unwrap_or_default);
    let after = after_duel(before, first.outcome).into_iter().flatten();
    for (((player, rival), before), after) in
        players.into_iter().zip([second, first]).zip(before).zip(after)
    {
        if !is_new_rival(tx, &duel.game, rival.player).await? {
            tx.save_rating(duel, player, before, after).await?;
        }
    }
    Ok(())
}
