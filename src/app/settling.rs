//! Saving what happened to a game. Every ending passes through here, once.

use jiff::Timestamp;

use super::{announcing::PROGRESS_EVERY, bot_turns::FRONT_ENDS_CHANCE};
use crate::{
    rules::game::{Event, Mode},
    store::{Result, Standing, StoredGame, Topic, Tx},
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
    tx.save_game(stored.id, &stored.game, events).await?;
    if matches!(stored.game.setup().mode, Mode::Race { .. }) {
        tx.owe(Topic::Progress(stored.id), now + PROGRESS_EVERY).await?;
    }
    if stored.game.bot_on_turn().is_some() {
        tx.owe_bot_turn(stored.id, now + FRONT_ENDS_CHANCE).await?;
    } else if stored.game.bot().is_some() {
        tx.clear_bot_turn(stored.id).await?;
    }
    if events.contains(&Event::Ended) {
        settle(tx, stored).await?;
        if told == Told::NotYet {
            tx.owe(Topic::Game(stored.id), now).await?;
        }
    }
    Ok(())
}

async fn settle(tx: &mut Tx, stored: &StoredGame) -> Result<()> {
    let standing = match (stored.game.setup().mode, stored.game.unranked()) {
        (Mode::Together | Mode::Race { .. }, None) => Standing::Ranked,
        _ => Standing::Unranked,
    };
    for result in stored.game.results() {
        tx.add_result(stored, &result, standing).await?;
    }
    Ok(())
}
