//! Sending the reply to a request, and carrying out the rest of its plan.

use super::{
    front_end::{Landing, Messenger, Replier, Target},
    plan::{NextStep, Placement},
    task::{Delivery, Post},
    tracker::Messages,
};
use crate::{
    engine::{games::GameReport, refusal::Refusal, reply::Answer, request::Caller, timers::BOARD},
    rules::{
        game::{Foul, Viewer},
        ids::GameId,
    },
};

impl<M: Messenger> Messages<M> {
    /// Even if the reply fails, the public message is still brought up to date.
    pub async fn reply<R: Replier<M::Token>>(
        &self,
        caller: Option<Caller>,
        answer: &Answer,
        replier: &R,
    ) -> Result<(), R::Error> {
        let sending = self.sending(answer);
        let (landing, replied) = match replier.reply(answer, sending.is_some()).await {
            Ok(landing) => (landing, Ok(())),
            Err(error) => (None, Err(error)),
        };
        if let Some(sending) = sending {
            Box::pin(self.landed(sending, landing)).await;
        }
        let Some(caller) = caller else { return replied };
        let mut followed = Ok(());
        if let Some((game, step)) = answer.next_step() {
            followed = Box::pin(self.take_step(caller, game, step, replier)).await;
        }
        if let Some(report) = answer.board().filter(|report| report.sight.awaits_bot) {
            followed = followed.and(Box::pin(self.show_bots_move(caller, report, replier)).await);
        }
        replied.and(followed)
    }

    async fn take_step<R: Replier<M::Token>>(
        &self,
        caller: Caller,
        game: GameId,
        step: NextStep,
        replier: &R,
    ) -> Result<(), R::Error> {
        match step {
            NextStep::EditPublic if self.edit_board(game, Viewer::Public).await => Ok(()),
            NextStep::PostInChannel if self.post_board(game).await => Ok(()),
            NextStep::EditPublic | NextStep::PostInChannel | NextStep::FollowUp => {
                self.follow_with_board(caller, game, replier).await
            }
            NextStep::EditPressed => {
                if let (Some(pressed), Some(board)) =
                    (caller.pressed, self.latest(game, Viewer::Public).await)
                {
                    self.messenger.edit(Target::Channel(caller.channel, pressed), &board).await;
                }
                Ok(())
            }
            NextStep::SayTooLate => {
                replier.follow_up(&Refusal::Foul(Foul::Over).into()).await.map(drop)
            }
        }
    }

    async fn show_bots_move<R: Replier<M::Token>>(
        &self,
        caller: Caller,
        report: &GameReport,
        replier: &R,
    ) -> Result<(), R::Error> {
        if !self.app.move_bot(report).await {
            return Ok(());
        }
        self.take_step(caller, report.id, NextStep::EditPublic, replier).await?;
        if report.sight.viewer != Viewer::Public {
            self.edit_board(report.id, report.sight.viewer).await;
        }
        Ok(())
    }

    /// Says whether the edit got through.
    async fn edit_board(&self, game: GameId, viewer: Viewer) -> bool {
        let Some(board) = self.latest(game, viewer).await else { return false };
        matches!(self.update(&board).await, Delivery::Sent(_))
    }

    /// Says whether the post got through.
    async fn post_board(&self, game: GameId) -> bool {
        let answer = self.draw(game, Viewer::Public, Placement::PUBLIC).await;
        let Some(post) = answer.and_then(Post::of_board) else { return false };
        let revision = post.answer.board().map_or(0, |report| report.sight.revision());
        matches!(self.repost(&post, format!("g{game}-{revision}")).await, Delivery::Sent(_))
    }

    async fn follow_with_board<R: Replier<M::Token>>(
        &self,
        caller: Caller,
        game: GameId,
        replier: &R,
    ) -> Result<(), R::Error> {
        let board = self.draw(game, Viewer::Public, Placement::PUBLIC).await;
        let Some(board) = board.filter(|_| caller.can_reply_publicly) else { return Ok(()) };
        // A follow-up quotes the private reply before it, so that reply must never be deleted.
        if let Some(slot) = self.slots().get((BOARD.of(game), Viewer::Player(caller.player))) {
            slot.keep_current();
        }
        let sending = self.sending(&board);
        let (message, sent) = match replier.follow_up(&board).await {
            Ok(message) => (message, Ok(())),
            Err(error) => (None, Err(error)),
        };
        if let Some(sending) = sending {
            self.landed(sending, message.map(Landing::Posted)).await;
        }
        sent
    }
}
