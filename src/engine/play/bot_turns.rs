//! The bot's moves in its duels. Each is a stored job, made after the player has had their answer.

use std::sync::Arc;

use rand::{SeedableRng, rngs::StdRng};

use super::{report::card, settling};
use crate::{
    engine::{
        App, messages,
        messages::{Card, News, ShownBy},
        referee::Referee,
        timers::{BOARD, BOT_TURN},
    },
    rules::{
        game::{DuelMove, SeenBoard, Viewer},
        ids::GameId,
    },
    solver,
    store::{Result, Tx},
};

impl App {
    /// Says whether the bot has moved. If that failed, its job will try again.
    pub async fn move_bot_for_reply(self: &Arc<Self>, id: GameId) -> bool {
        let moved = self.move_bot(id, ShownBy::Reply).await;
        moved
            .inspect_err(|error| tracing::warn!("the bot's move is put off: {error}"))
            .unwrap_or(false)
    }

    pub async fn move_bot(self: &Arc<Self>, id: GameId, shown_by: ShownBy) -> Result<bool> {
        let guess = self.choose_move(id).await?;
        let input = (self.clone(), id, guess, shown_by);
        self.write_with(input, |tx, (app, id, guess, shown_by)| {
            Box::pin(app.referee.play_move(tx, *id, *guess, *shown_by))
        })
        .await
    }

    /// The bot sees the duel as the channel does, so never the secret that it is looking for.
    async fn choose_move(&self, id: GameId) -> Result<Option<DuelMove<'static>>> {
        let Some(stored) = self.store.read().await?.game(id).await? else { return Ok(None) };
        let sight = stored.game.seen_by(Viewer::Public);
        let own = sight.board_of(sight.turn);
        let (Some(level), Some(own)) = (stored.game.bot_on_turn(), own) else { return Ok(None) };

        let (shape, clues, turn) = (sight.setup.rules.shape, own.clues(), own.guesses.len());
        // Once its rival has found their secret, this turn is the bot's last.
        let is_beaten = sight.boards.iter().any(SeenBoard::is_solved);
        let limit = if is_beaten { turn + 1 } else { sight.setup.rules.limit() };
        let mut rng = StdRng::from_rng(&mut *self.rng());
        let code =
            self.slow_work.think(move || solver::bot_guess(level, shape, &clues, limit, &mut rng));
        Ok(code.await.ok().flatten().map(|code| DuelMove::BotGuess { code, turn }))
    }
}

impl Referee {
    async fn play_move(
        &self,
        tx: &mut Tx,
        id: GameId,
        guess: Option<DuelMove<'static>>,
        shown_by: ShownBy,
    ) -> Result<bool> {
        let now = self.now();
        let stored = tx.game_to_play(id, now).await?;
        let on_turn = stored.filter(|it| it.game.bot_on_turn().is_some());
        let Some(mut stored) = on_turn else {
            return tx.complete(BOT_TURN.of(id)).await.map(|()| false);
        };
        // If the move was chosen for an earlier turn, the job stays for the current turn.
        let Some(Ok(effects)) = guess.map(|it| self.play(&mut stored, it, now)) else {
            return Ok(false);
        };
        settling::save(tx, &stored, &effects, now).await?;
        if shown_by == ShownBy::Outbox {
            // The move comes late, so it gets a message of its own.
            let card = Card { news: News::Milestone, ..card(&stored.game, &effects) };
            messages::plan(card, None).enqueue(tx, BOARD.of(id), now).await?;
        }
        Ok(true)
    }
}
