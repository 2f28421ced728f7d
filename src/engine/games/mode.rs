//! What the engine asks of a mode beyond its rules.

use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;

use super::report::GameReport;
use crate::{
    engine::{
        App,
        context::{Context, Handled},
        refusal::Refusal,
        screens::{Phrase, board::ModeView},
    },
    rules::{
        game::{Effect, Sight},
        ids::{GameId, PlayerId},
    },
    store::{Reader, Result, StoredGame, Tx},
};

#[async_trait]
pub trait ModeHandler: Sync {
    /// Reads whatever the mode shows beside its boards.
    async fn view(&self, db: &mut Reader, viewing: Viewing<'_>) -> Result<Arc<dyn ModeView>>;

    /// Starts a game like an `earlier` one, with the caller as its starter.
    async fn play_again(&self, _: Context<'_>, _: &mut Tx, _earlier: &StoredGame) -> Handled {
        Err(Refusal::UnknownGame.into())
    }

    async fn before_guess(&self, _: Context<'_>, _: &mut Tx) -> Result<()> {
        Ok(())
    }

    /// Follows each change to a game, in the transaction that stores it.
    async fn changed(
        &self,
        _: &mut Tx,
        _: &StoredGame,
        _: &[Effect],
        _now: Timestamp,
    ) -> Result<()> {
        Ok(())
    }

    /// Gives a warning if the player would lose something that cannot be had back.
    async fn warning(
        &self,
        _: &mut Reader,
        _: &StoredGame,
        _: PlayerId,
        _: Costly,
    ) -> Result<Option<Phrase>> {
        Ok(None)
    }

    /// Makes the bot's move while a front end waits to show it, and says whether there was one.
    async fn move_bot(&self, _: &App, _: GameId) -> Result<bool> {
        Ok(false)
    }
}

/// Someone's look at a game.
#[derive(Clone, Copy)]
pub struct Viewing<'a> {
    pub stored: &'a StoredGame,
    pub sight: &'a Sight,
    pub now: Timestamp,
}

/// What can cost a game, or its rank.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Costly {
    GivingUp,
    Hint,
}

impl App {
    /// Says whether the bot has moved. If this fails, the move's job tries again.
    pub async fn move_bot(&self, report: &GameReport) -> bool {
        let mode = self.referee.catalog.modes[&report.sight.setup.mode.kind()];
        let moved = mode.move_bot(self, report.id).await;
        moved
            .inspect_err(|error| tracing::warn!("the bot's move is put off: {error}"))
            .unwrap_or(false)
    }
}
