//! The bot's moves in its duels. Each is a stored job, made after the player has had their answer.

use std::sync::Arc;

use jiff::SignedDuration;
use rand::{SeedableRng, rngs::StdRng};

use super::settling::{self, Told};
use crate::{
    app::{Answer, App, GameReport, Occasion, Reply},
    rules::{
        game::{Action, Viewer},
        ids::GameId,
    },
    solver,
    store::{Job, Result, Topic, Tx},
};

/// The front end that carried the player's guess has this long to ask for the move, and to show
/// it in its reply. After that the move is made anyway, and announced.
pub(super) const FRONT_ENDS_CHANCE: SignedDuration = SignedDuration::from_secs(3);

impl App {
    /// If `answer` leaves a duel waiting for the bot, makes its move and gives the new board.
    pub async fn follow_with_bot(self: &Arc<Self>, answer: &Answer) -> Option<Answer> {
        let report = answer.board().filter(|report| report.sight.awaits_bot)?;
        let moved = self.move_bot(report.id, Told::InReply).await;
        let moved = moved.inspect_err(|error| tracing::warn!("the bot's move is put off: {error}"));
        Some(Answer { reply: Reply::Game(moved.ok()??, Occasion::InPlace), ..answer.clone() })
    }

    pub(in crate::app) async fn move_bot(
        self: &Arc<Self>,
        id: GameId,
        told: Told,
    ) -> Result<Option<GameReport>> {
        let guess = self.choose_move(id).await?;
        let input = (self.clone(), id, guess, told);
        self.write(input, |tx, (app, id, guess, told)| {
            Box::pin(app.play_move(tx, *id, *guess, *told))
        })
        .await
    }

    /// The bot sees the duel as the channel does, so never the secret that it is looking for.
    async fn choose_move(&self, id: GameId) -> Result<Option<Action<'static>>> {
        let Some(stored) = self.store.read().await?.game(id).await? else { return Ok(None) };
        let sight = stored.game.seen_by(Viewer::Public);
        let own = sight.board_of(sight.turn);
        let (Some(level), Some(own)) = (stored.game.bot_on_turn(), own) else { return Ok(None) };

        let (shape, clues, turn) = (sight.setup.rules.shape, own.clues(), own.guesses.len());
        let mut rng = StdRng::from_rng(&mut *self.rng());
        let code = self.slow_work.think(move || solver::bot_guess(level, shape, &clues, &mut rng));
        Ok(code.await.ok().flatten().map(|code| Action::BotGuess { code, turn }))
    }

    async fn play_move(
        &self,
        tx: &mut Tx,
        id: GameId,
        guess: Option<Action<'static>>,
        told: Told,
    ) -> Result<Option<GameReport>> {
        let now = self.now();
        let stored = tx.game_to_play(id, now).await?;
        let on_turn = stored.filter(|it| it.game.bot_on_turn().is_some());
        let Some(mut stored) = on_turn else {
            return tx.complete(Job::BotTurn(id)).await.map(|()| None);
        };
        // If it was chosen for an earlier turn, the job stays for this one.
        let Some(Ok(effects)) = guess.map(|it| self.play(&mut stored, it, now)) else {
            return Ok(None);
        };
        settling::save(tx, &mut stored, &effects, Told::InReply, now).await?;
        if told == Told::NotYet {
            tx.owe(Topic::Game(id), now).await?;
        }
        Ok(Some(GameReport::new(&stored, Viewer::Public)))
    }
}
