//! Paying points when a game ends.

use jiff::Timestamp;

use crate::{
    community::{
        Realm,
        points::{self, Earnings},
    },
    rules::game::{Game, Outcome, PlayerResult, Viewer},
    solver,
    store::{Result, StoredGame, Tx},
};

pub async fn ranked_game_ended(tx: &mut Tx, stored: &StoredGame, now: Timestamp) -> Result<()> {
    // Before anything is worked out, since most games are played alone.
    if stored.game.people_who_guessed() < 2 {
        return Ok(());
    }
    pay(tx, stored, &earnings(&stored.game), now).await
}

fn earnings(game: &Game) -> Earnings {
    let sight = game.seen_by(Viewer::Public);
    match &sight.boards[..] {
        [board] if board.is_solved() => {
            let told = solver::narrowing(sight.setup.rules.shape, &board.clues());
            let guessers = board.guesses.iter().map(|guess| sight.seats[guess.by.0].player());
            points::for_shared_board(&Vec::from_iter(guessers.zip(told)))
        }
        _ => {
            let entrants = (1..).zip(&sight.entrants).filter_map(|(rank, entrant)| {
                let solved = if entrant.is_finisher() { entrant.solved } else { 0 };
                Some((
                    sight.seats[entrant.seat.0].player()?,
                    points::for_place(rank, sight.entrants.len(), solved),
                ))
            });
            entrants.collect()
        }
    }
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

pub async fn daily_ended(
    tx: &mut Tx,
    daily: &StoredGame,
    own: &PlayerResult,
    now: Timestamp,
) -> Result<()> {
    if own.outcome != Outcome::Won || daily.place.realm == Realm::Direct {
        return Ok(());
    }
    let today = tx.settings(daily.place.realm).await?.zone.day_of(now);
    tx.award(daily, &[(own.player, points::for_daily(own.attempts))], today).await
}
