//! The bot's moves in its duels. Each is a stored job, made after the player has had their answer.

use std::sync::Arc;

use jiff::SignedDuration;
use rand::{SeedableRng, rngs::StdRng};

use super::settling::{self, Told};
use crate::{
    app::{Answer, App, GameReport, Occasion, Reply, slow_work::Requester},
    rules::{
        game::{Action, SeatNo, Viewer},
        ids::GameId,
    },
    solver,
    store::{Extent, Result, Topic, Tx},
};

/// The front end that carried the player's guess has this long to ask for the move, and to show
/// it in its reply. After that the move is made anyway, and announced.
pub(super) const FRONT_ENDS_CHANCE: SignedDuration = SignedDuration::from_secs(3);

impl App {
    /// If `answer` leaves a duel waiting for the bot, makes its move and gives the new board.
    pub async fn follow_with_bot(self: &Arc<Self>, answer: &Answer) -> Option<Answer> {
        let Reply::Game(report, _) = &answer.reply else { return None };
        if !report.sight.awaits_bot || report.sight.viewer != Viewer::Public {
            return None;
        }
        let moved = self.move_bot(report.id, Told::InReply).await;
        let moved = moved.inspect_err(|error| tracing::warn!("the bot's move is put off: {error}"));
        Some(Answer { reply: Reply::Game(moved.ok()??, Occasion::Update), ..answer.clone() })
    }

    /// Makes the moves that a restart or a full queue left unmade.
    pub async fn catch_up_on_turns(self: &Arc<Self>) -> Result<()> {
        let due = self.store.read().await?.bot_turns_due(self.now()).await?;
        for game in due {
            self.move_bot(game, Told::NotYet).await?;
        }
        Ok(())
    }

    async fn move_bot(self: &Arc<Self>, id: GameId, told: Told) -> Result<Option<GameReport>> {
        let Some(guess) = self.choose_move(id).await? else { return Ok(None) };
        let input = (self.clone(), id, guess, told);
        self.store
            .write(input, |tx, (app, id, guess, told)| {
                Box::pin(app.play_move(tx, *id, *guess, *told))
            })
            .await
    }

    /// The bot sees the duel as the channel does, so never the secret that it is looking for.
    async fn choose_move(&self, id: GameId) -> Result<Option<Action<'static>>> {
        let Ok(Some(ticket)) = self.slow_work.admit(Requester::BotIn(id), None) else {
            return Ok(None);
        };
        let Some(stored) = self.store.read().await?.game(id).await? else { return Ok(None) };
        let sight = stored.game.seen_by(Viewer::Public);
        let own = sight.boards.iter().find(|board| board.owner == Some(SeatNo::OPPONENT));
        let (Some(level), Some(own)) = (stored.game.bot_on_turn(), own) else { return Ok(None) };

        let (shape, clues, turn) = (sight.setup.rules.shape, own.clues(), own.guesses.len());
        let mut rng = StdRng::from_rng(&mut *self.rng());
        let code = ticket.run(move || solver::bot_guess(level, shape, &clues, &mut rng)).await;
        Ok(code.ok().flatten().map(|code| Action::BotGuess { code, turn }))
    }

    async fn play_move(
        &self,
        tx: &mut Tx,
        id: GameId,
        guess: Action<'static>,
        told: Told,
    ) -> Result<Option<GameReport>> {
        let now = self.now();
        let Some(mut stored) = tx.game_to_play(id, Extent::Whole, now).await? else {
            return Ok(None);
        };
        let Ok(events) = self.play(&mut stored, guess, now) else { return Ok(None) };
        settling::save(tx, &mut stored, &events, Told::InReply, now).await?;
        if told == Told::NotYet {
            tx.owe(Topic::Game(id), now).await?;
        }
        Ok(Some(GameReport::new(&stored, Viewer::Public)))
    }
}
