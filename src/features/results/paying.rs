//! Paying points when a game ends.

use super::{
    NewAccounts, points,
    points::{Award, Earnings, Finish},
    store::Payout,
};
use crate::{
    features::prelude::*,
    rules::game::{
        Entrant, Pay, Sight,
        results::{Outcome, PlayerResult},
    },
    solver,
};

pub async fn pay_for_game(
    tx: &mut Tx,
    stored: &StoredGame,
    results: &[PlayerResult],
    now: Timestamp,
) -> Result<()> {
    let game = &stored.game;
    let earnings = match game.setup().mode.facts().pay {
        _ if game.unranked().is_some() => return Ok(()),
        Pay::Nothing => return Ok(()),
        Pay::ByGuesses => return pay_by_guesses(tx, stored, results, now).await,
        // This comes before anything is worked out, since most games are played alone.
        Pay::ByNarrowing | Pay::ByPlace if game.people_who_guessed() < 2 => return Ok(()),
        Pay::ByNarrowing => by_narrowing(&game.seen_by(Viewer::Public)),
        Pay::ByPlace => by_place(&game.seen_by(Viewer::Public), NewAccounts::of(game)),
    };
    pay_out(tx, stored, &earnings, game.setup().mode.rounds().get().into()).await
}

fn by_narrowing(sight: &Sight) -> Earnings {
    let Some(board) = sight.boards.iter().find(|board| board.is_solved()) else {
        return Earnings::new();
    };
    let told = solver::narrowing(sight.setup.rules.shape, &board.clues());
    let guessers = board.guesses.iter().map(|guess| sight.seats[guess.by.0].player());
    points::for_shared_board(&Vec::from_iter(guessers.zip(told)))
}

fn by_place(sight: &Sight, new: NewAccounts) -> Earnings {
    let finish = |(rank, entrant): (usize, &Entrant)| {
        let boards = if entrant.is_finisher() { entrant.solved } else { 0 };
        Some(Finish { player: sight.seats[entrant.seat.0].player()?, rank, boards })
    };
    points::for_places(&Vec::from_iter((1..).zip(&sight.entrants).filter_map(finish)), new)
}

pub async fn pay_out(
    tx: &mut Tx,
    game: &StoredGame,
    earnings: &Earnings,
    boards: usize,
) -> Result<()> {
    let (awards, day) = work_out(tx, game, earnings).await?;
    // A game that would pay nobody is not kept, so a script cannot make that list grow.
    if awards.iter().any(|it| it.points > 0 || it.is_limited) {
        tx.award(&Payout { game, awards: &awards, boards, day }).await?;
    }
    Ok(())
}

/// Pays a finished game again, as things stood when it ended.
pub async fn pay_again(
    tx: &mut Tx,
    game: &StoredGame,
    earnings: &Earnings,
    boards: usize,
) -> Result<()> {
    let (awards, day) = work_out(tx, game, earnings).await?;
    tx.correct_awards(&Payout { game, awards: &awards, boards, day }).await
}

async fn work_out(
    tx: &mut Tx,
    game: &StoredGame,
    earnings: &Earnings,
) -> Result<(Vec<Award>, Date)> {
    let zone = tx.settings(game.place.realm).await?.zone;
    let end = match game.game.status().phase {
        Phase::Ended { at, .. } => at,
        _ => game.game.status().deadline,
    };
    let (players, day) = (earnings.keys().copied().collect(), zone.day_of(end));
    let earlier = tx.meetings(game, players, zone.start_of(day)..end).await?;
    Ok((points::pay(earnings, &earlier, NewAccounts::of(&game.game)), day))
}

async fn pay_by_guesses(
    tx: &mut Tx,
    stored: &StoredGame,
    results: &[PlayerResult],
    now: Timestamp,
) -> Result<()> {
    let winner = results.iter().find(|result| result.outcome == Outcome::Won);
    let Some(winner) = winner.filter(|_| stored.place.realm != Realm::Direct) else {
        return Ok(());
    };
    let day = tx.settings(stored.place.realm).await?.zone.day_of(now);
    let points = points::for_daily(winner.attempts);
    let award =
        Award { player: winner.player, points, earned: points, is_limited: false, company: 1 };
    tx.award(&Payout { game: stored, awards: &[award], boards: 1, day }).await
}
