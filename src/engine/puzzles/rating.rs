//! A player's puzzle rating.

use crate::{
    community::{rating, rating::RatingChange},
    engine::play::{EndingNote, GameReport},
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
    let rating = rating::after_puzzle(before.rating, terms.difficulty, outcome);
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
        None => EndingNote::Puzzle { rating: rating::points(it.rating), change: it.change },
    }))
}
