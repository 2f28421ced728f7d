//! A player's puzzle rating.

use strum::VariantArray;

use super::store::Puzzler;
use crate::{
    features::{
        prelude::*,
        results::rating::{Rating, RatingChange, after_duel, shown_rating, told_rating},
    },
    rules::game::{Difficulty, results::Outcome},
    store,
};

/// Moves the player's rating, if the puzzle has just been settled.
pub async fn rate(tx: &mut Tx, stored: &StoredGame) -> store::Result<()> {
    let (realm, game) = (stored.place.realm, &stored.game);
    let (Some(outcome), Some(terms), Some(player)) =
        (game.puzzle_outcome(), game.setup().mode.puzzle(), game.seats()[0].player())
    else {
        return Ok(());
    };
    let Some(before) =
        tx.puzzler(realm, player).await?.filter(|it| it.latest == stored.id && it.change.is_none())
    else {
        return Ok(());
    };
    if before.practice.is_some() {
        return tx
            .save_puzzler(
                realm,
                player,
                Puzzler { change: Some(0), practised: before.practised + 1, ..before },
            )
            .await;
    }
    let rating = after_puzzle(before.rating, terms.difficulty, outcome);
    let change = Some(RatingChange::between(before.rating, rating).change);
    tx.save_puzzler(
        realm,
        player,
        Puzzler { rating, change, puzzles: before.puzzles + 1, ..before },
    )
    .await
}

/// A puzzle is an opponent whose strength is well known.
fn of_puzzle(difficulty: Difficulty) -> Rating {
    let rating = match difficulty {
        Difficulty::Easy => 1200.0,
        Difficulty::Medium => 1500.0,
        Difficulty::Hard => 1800.0,
        Difficulty::Expert => 2100.0,
    };
    Rating { rating, deviation: 100.0, ..Rating::default() }
}

/// A player's first puzzles move no rating.
pub const WARM_UP_PUZZLES: usize = 3;

/// Why a puzzle moves no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Practice {
    WarmUp,
    Chosen,
}

pub fn after_puzzle(own: Rating, difficulty: Difficulty, outcome: Outcome) -> Rating {
    after_duel([own, of_puzzle(difficulty)], outcome).map_or(own, |[own, _]| own)
}

pub fn difficulty_near(own: Rating) -> Difficulty {
    let distance =
        |difficulty: &Difficulty| (shown_rating(of_puzzle(*difficulty)) - shown_rating(own)).abs();
    Difficulty::VARIANTS.iter().copied().min_by_key(distance).unwrap_or(Difficulty::Medium)
}

impl Puzzler {
    /// Tells what the latest puzzle does to the rating.
    pub fn stakes(&self, words: Words, is_over: bool) -> String {
        let rating = told_rating(words, self.rating);
        match (self.practice, self.change) {
            (Some(practice), _) => {
                say!(words, &format!("puzzle-{}-practice", <&str>::from(practice)))
            }
            (None, Some(change)) => {
                say!(words, "puzzle-rated", rating = rating, change = format!("{change:+}"))
            }
            (None, None) if is_over => String::new(),
            (None, None) => say!(words, "puzzle-stakes", rating = rating),
        }
    }
}

/// Gives the puzzle's player, if it is their latest.
pub async fn puzzler_on(db: &mut Reader, puzzle: &StoredGame) -> store::Result<Option<Puzzler>> {
    let Some(player) = puzzle.game.seats()[0].player() else { return Ok(None) };
    Ok(db.puzzler(puzzle.place.realm, player).await?.filter(|it| it.latest == puzzle.id))
}
