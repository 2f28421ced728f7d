//! The end of a tournament: its list, its points and its role, and the next of its series.

use super::{
    entry::{Entry, Seed, has_winner},
    saving::{keep_time, save},
    tournament::{Stage, Tournament},
};
use crate::{
    engine::messages::News,
    features::{
        events::{
            Event,
            contests::{Placing, correct_list, give_role},
        },
        prelude::*,
        results::{Merit, NewAccounts, pay_again, pay_out},
    },
    rules::game::Action,
};

pub async fn finish(tx: &mut Tx, mut tournament: Tournament, now: Timestamp) -> Result<()> {
    for player in tx.entrants(tournament.id).await? {
        if tx.has_left(tournament.place.realm, player).await? {
            tx.set_out_from(tournament.id, player, Some(tournament.played)).await?;
        }
    }
    tournament.end(now);
    let (entries, event) = (tx.entries(&tournament).await?, Event::Tournament(tournament.clone()));
    tx.freeze_list(&event, &final_placings(&tournament, &entries)).await?;
    if let Some(last_round) = last_round(tx, &tournament).await? {
        let (earnings, boards) = tournament.earnings(&entries, NewAccounts::of(&last_round.game));
        pay_out(tx, &last_round, &earnings, boards).await?;
    }
    if has_winner(&entries) {
        give_role(tx, &event, now).await?;
    }
    save(tx, &tournament, News::Milestone, now).await?;
    renew(tx, tournament, now).await
}

/// Follows a ruling on a finished tournament with its list, its points and its role.
pub async fn correct(tx: &mut Tx, tournament: &Tournament, now: Timestamp) -> Result<()> {
    let (entries, event) = (tx.entries(tournament).await?, Event::Tournament(tournament.clone()));
    tx.freeze_list(&event, &final_placings(tournament, &entries)).await?;
    if let Some(last_round) = last_round(tx, tournament).await? {
        let (earnings, boards) = tournament.earnings(&entries, NewAccounts::of(&last_round.game));
        pay_again(tx, &last_round, &earnings, boards).await?;
    }
    correct_list(tx, &event, now).await
}

/// A tournament's points are booked on its last round.
async fn last_round(tx: &mut Tx, tournament: &Tournament) -> Result<Option<StoredGame>> {
    let Some(game) = tournament.game else { return Ok(None) };
    tx.game(game).await
}

/// The list is empty if nobody solved a board.
fn final_placings(tournament: &Tournament, entries: &[Entry]) -> Vec<Placing> {
    let placing = |(rank, seed): (usize, Seed)| Placing {
        rank,
        player: entries[seed.0].player,
        name: None,
        merit: Merit::Guesses(entries[seed.0].total().guesses as u32),
        is_out: false,
    };
    tournament.standings(entries).into_iter().filter(|_| has_winner(entries)).map(placing).collect()
}

/// Calls a tournament off at any stage, with the round that is under way.
pub async fn abandon_tournament(
    referee: &Referee,
    tx: &mut Tx,
    mut tournament: Tournament,
    why: Stage,
    now: Timestamp,
) -> Result<()> {
    call_off(tx, &mut tournament, why, now).await?;
    if let Some(game) = tournament.game
        && let Some(mut round) = referee.game_to_play(tx, game).await?
    {
        referee.pass_time(tx, &mut round, Action::CallOff, now).await?;
    }
    Ok(())
}

pub async fn call_off(
    tx: &mut Tx,
    tournament: &mut Tournament,
    why: Stage,
    now: Timestamp,
) -> Result<()> {
    // Only the last message is edited, since a tournament that does not happen is not worth a new
    // one.
    tournament.stage = why;
    save(tx, tournament, News::Correction, now).await?;
    if why == Stage::Cancelled { Ok(()) } else { renew(tx, tournament.clone(), now).await }
}

async fn renew(tx: &mut Tx, last: Tournament, now: Timestamp) -> Result<()> {
    let zone = tx.settings(last.place.realm).await?.zone;
    let Some(mut next) = last.next_in_series(&zone, now) else { return Ok(()) };
    next.id = tx.create_tournament(&next).await?;
    keep_time(tx, &next).await
}
