//! Saving what happened to a game. Every ending passes through here, once.

use jiff::{SignedDuration, Timestamp};

use crate::{
    engine::{messages::PROGRESS_EVERY, puzzles, timers::BOT_TURN},
    rules::game::{Effect, Home, Ladder},
    store::{ROUND_CHANGED, Result, StoredGame, Tx},
};

/// The front end that carried the player's guess has this long to ask for the bot's move, and to
/// show it in its reply. After that the move is made anyway, and announced.
const FRONT_ENDS_CHANCE: SignedDuration = SignedDuration::from_secs(3);

pub async fn save(
    tx: &mut Tx,
    stored: &StoredGame,
    effects: &[Effect],

    now: Timestamp,
) -> Result<()> {
    if effects.is_empty() {
        return Ok(());
    }
    let (id, game, facts) = (stored.id, &stored.game, stored.game.setup().mode.facts());
    tracing::debug!(game = id.0, "saving {effects:?}");
    tx.save_game(stored, effects).await?;

    if game.bot_on_turn().is_some() {
        tx.schedule(BOT_TURN.of(id), stored.place.realm, now + FRONT_ENDS_CHANCE).await?;
    } else if game.bot().is_some() {
        tx.complete(BOT_TURN.of(id)).await?;
    }
    if facts.ladder == Some(Ladder::Puzzles) {
        puzzles::rating::rate(tx, stored).await?;
    }
    if effects.contains(&Effect::Ended) {
        for feature in crate::features::CATALOG.features {
            feature.game_ended(tx, stored, now).await?;
        }
        if facts.ladder == Some(Ladder::Streak) {
            crate::features::daily::game_ended(tx, stored, game.results().first(), now).await?;
        }
    }
    let is_news = |it: &Effect| {
        !matches!(it, Effect::Guessed(..) | Effect::SecretChanged(_) | Effect::Paused)
    };
    if facts.home == Home::Tournament && effects.iter().any(is_news) {
        let is_urgent = game.is_over() || effects.contains(&Effect::Restarted);
        let due = if is_urgent { now } else { now + PROGRESS_EVERY };
        tx.schedule(ROUND_CHANGED.of(id), stored.place.realm, due).await?;
    }
    Ok(())
}
