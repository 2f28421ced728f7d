//! A player's puzzle rating.

use strum::VariantArray;

use crate::{
    engine::play::{EndingNote, GameReport},
    features::results::rating::{Rating, RatingChange, after_duel, shown_rating},
    rules::game::{Difficulty, results::Outcome},
    store,
    store::{Puzzler, Reader, StoredGame, Tx},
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

pub async fn ending_note(
    db: &mut Reader,
    report: &GameReport,
) -> store::Result<Option<EndingNote>> {
    let Some(player) = report.sight.seats[0].player() else { return Ok(None) };
    let puzzler = db.puzzler(report.place.realm, player).await?.filter(|it| it.latest == report.id);
    Ok(puzzler.map(|it| match it.practice {
        Some(practice) => EndingNote::Practice(practice),
        None => EndingNote::Puzzle { rating: shown_rating(it.rating), change: it.change },
    }))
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
