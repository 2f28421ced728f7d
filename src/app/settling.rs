//! Saving what happened to a game. Every ending passes through here, once.

use jiff::Timestamp;

use super::{Aftermath, Reply, announcing::PROGRESS_EVERY, bot_turns::FRONT_ENDS_CHANCE};
use crate::{
    community::{calendar::Zone, rating},
    rules::game::{Cause, Event, Mode, Phase, PlayerResult},
    store::{Reader, Result, Standing, StoredGame, Topic, Tx},
};

/// Whether the channel hears of an ending without an announcement.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Told {
    InReply,
    NotYet,
}

pub(super) async fn save(
    tx: &mut Tx,
    stored: &StoredGame,
    events: &[Event],
    told: Told,
    now: Timestamp,
) -> Result<()> {
    if events.is_empty() {
        return Ok(());
    }
    let (id, game, mode) = (stored.id, &stored.game, stored.game.setup().mode);
    tx.save_game(id, game, events).await?;
    if matches!(mode, Mode::Race { .. }) {
        tx.owe(Topic::Progress(id), now + PROGRESS_EVERY).await?;
    }
    if game.bot_on_turn().is_some() {
        tx.owe_bot_turn(id, now + FRONT_ENDS_CHANCE).await?;
    } else if game.bot().is_some() {
        tx.clear_bot_turn(id).await?;
    }
    if events.contains(&Event::Ended) {
        settle(tx, stored, now).await?;
        let is_private = mode.day().is_some();
        if told == Told::NotYet && !is_private {
            tx.owe(Topic::Game(id), now).await?;
        }
    }
    Ok(())
}

async fn settle(tx: &mut Tx, stored: &StoredGame, now: Timestamp) -> Result<()> {
    let (mode, results) = (stored.game.setup().mode, stored.game.results());
    let standing = match (mode, stored.game.unranked()) {
        (Mode::Together | Mode::Race { .. }, None) => Standing::Ranked,
        _ => Standing::Unranked,
    };
    for result in &results {
        tx.add_result(stored, result, standing).await?;
    }
    match (mode, &results[..]) {
        (Mode::Daily { .. }, own) => {
            tx.finish_try(stored.id, own.first().map(|it| it.outcome)).await
        }
        (Mode::Duel, [first, second]) => rate(tx, stored, [first, second], now).await,
        _ => Ok(()),
    }
}

/// Once a day for each pair, and only if both have guessed, so that friends cannot farm points.
async fn rate(
    tx: &mut Tx,
    duel: &StoredGame,
    results: [&PlayerResult; 2],
    now: Timestamp,
) -> Result<()> {
    let (realm, players) = (duel.place.realm, results.map(|result| result.player));
    let zone = tx.settings(realm).await?.zone;
    if duel.game.unranked().is_some()
        || duel.game.people_who_guessed() < players.len()
        || tx.have_rated_duel(realm, players, zone.start_of(zone.day_of(now))).await?
    {
        return Ok(());
    }
    let before = [tx.rating(realm, players[0]).await?, tx.rating(realm, players[1]).await?];
    let before = before.map(Option::unwrap_or_default);
    let after = rating::after_duel(before, results[0].outcome).into_iter().flatten();
    for ((player, before), after) in players.into_iter().zip(before).zip(after) {
        tx.save_rating(duel, player, before, after).await?;
    }
    Ok(())
}

/// Adds to the report of a finished game what settling it changed.
pub(super) async fn add_aftermath(
    db: &mut Reader,
    reply: &mut Reply,
    zone: &Zone,
    now: Timestamp,
) -> Result<()> {
    let Reply::Game(report, _) = reply else { return Ok(()) };
    let Phase::Ended { cause, .. } = report.sight.phase else { return Ok(()) };
    let was_decided = matches!(cause, Cause::PlayedOut | Cause::TimeUp | Cause::Resigned);
    report.aftermath = match report.sight.setup.mode {
        Mode::Duel if was_decided && report.sight.unranked.is_none() => {
            Some(Aftermath::Ratings(db.rating_changes(report.id).await?))
        }
        Mode::Daily { day } => Some(Aftermath::Streak {
            days: db.streak_after(report.id).await?,
            next_puzzle: Some(zone.end_of(day)).filter(|&midnight| midnight > now),
        }),
        _ => None,
    };
    Ok(())
}
