//! Paying points when a game ends.

use super::{
    points,
    points::{Award, Earnings},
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
        Pay::ByPlace => by_place(&game.seen_by(Viewer::Public)),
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

fn by_place(sight: &Sight) -> Earnings {
    // The entrants are in order of place, so those who solved a board come first.
    let solvers = sight.entrants.iter().filter(|it| it.is_finisher()).count();
    let earned = |(rank, entrant): (usize, &Entrant)| {
        let solved = if entrant.is_finisher() { entrant.solved } else { 0 };
        Some((
            sight.seats[entrant.seat.0].player()?,
            points::for_place(solvers.saturating_sub(rank), solvers, solved),
        ))
    };
    (1..).zip(&sight.entrants).filter_map(earned).collect()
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
    Ok((points::pay(earnings, &earlier), day))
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
    let award = Award {
        player: winner.player,
        points: points::for_daily(winner.attempts),
        is_limited: false,
    };
    tx.award(&Payout { game: stored, awards: &[award], boards: 1, day }).await
}
