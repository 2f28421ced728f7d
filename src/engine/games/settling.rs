//! Saving what happened to a game. Every ending passes through here, once.

use jiff::Timestamp;

use super::mode::ModeHandler;
use crate::{
    engine::referee::Referee,
    rules::{game::Effect, ids::GameId},
    store::{Result, StoreError, StoredGame, Tx},
};

impl Referee {
    pub async fn save(
        &self,
        tx: &mut Tx,
        stored: &StoredGame,
        effects: &[Effect],
        now: Timestamp,
    ) -> Result<()> {
        if effects.is_empty() {
            return Ok(());
        }
        tracing::debug!(game = stored.id.0, "saving {effects:?}");
        tx.save_game(stored, effects).await?;
        if effects.contains(&Effect::Ended) {
            for feature in self.catalog.features {
                feature.game_ended(tx, stored, now).await?;
            }
        }
        self.mode_of(stored).changed(tx, stored, effects, now).await
    }

    /// A live game that cannot be read is set aside, so that it holds up no channel and no timer.
    pub async fn game_to_play(&self, tx: &mut Tx, id: GameId) -> Result<Option<StoredGame>> {
        let error = match tx.cached_game(id).await {
            Err(error @ StoreError::Invalid(_)) => error,
            loaded => return loaded,
        };
        tracing::error!("game {id} is set aside: {error}");
        tx.set_aside(id, self.now()).await?;
        for feature in self.catalog.features {
            feature.game_set_aside(tx, id, self.now()).await?;
        }
        Ok(None)
    }

    pub fn mode_of(&self, stored: &StoredGame) -> &'static dyn ModeHandler {
        self.catalog.modes[&stored.game.setup().mode.kind()]
    }
}
