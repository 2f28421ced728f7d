//! Paying points when a game ends.

use jiff::Timestamp;

use crate::{
    community::{
        Realm,
        points::{self, Earnings},
    },
    rules::game::{Entrant, Outcome, Pay, PlayerResult, Sight, Viewer},
    solver,
    store::{Result, StoredGame, Tx},
};

pub async fn game_ended(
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
    pay(tx, stored, &earnings, now).await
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
    let earned = |(rank, entrant): (usize, &Entrant)| {
        let solved = if entrant.is_finisher() { entrant.solved } else { 0 };
        Some((
            sight.seats[entrant.seat.0].player()?,
            points::for_place(rank, sight.entrants.len(), solved),
        ))
    };
    (1..).zip(&sight.entrants).filter_map(earned).collect()
}

pub async fn pay(
    tx: &mut Tx,
    stored: &StoredGame,
    earnings: &Earnings,
    now: Timestamp,
) -> Result<()> {
    let zone = tx.settings(stored.place.realm).await?.zone;
    let (players, today) = (earnings.keys().copied().collect(), zone.day_of(now));
    let paid = points::pay(
        earnings,
        &tx.meetings(stored.place.realm, players, zone.start_of(today)).await?,
    );
    // A game that pays nobody is not kept, so a script cannot make that list grow.
    if paid.iter().any(|&(_, points)| points > 0) {
        tx.award(stored, &paid, today).await?;
    }
    Ok(())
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
    let today = tx.settings(stored.place.realm).await?.zone.day_of(now);
    tx.award(stored, &[(winner.player, points::for_daily(winner.attempts))], today).await
}
