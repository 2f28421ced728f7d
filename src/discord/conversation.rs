//! One request, from its work to the last message that follows from it.

use std::{panic::AssertUnwindSafe, pin::pin};

use futures_util::FutureExt;
use jiff::Timestamp;
use tokio::time::{Instant, timeout_at};

use super::{
    courier::{Courier, ReplyToken},
    exchange::{Exchange, Sent},
    mentions::link_commands,
    message::Response,
    responder::Responder,
    rest::{CallError, ErrorCode},
};
use crate::{
    app::{
        Answer, Delivery, Landing, Message, Occasion, Refusal, Reply, Request, Sending, Source,
        StandingsReply,
    },
    metrics::Verdict,
    rules::{
        game::{Foul, Viewer, Visibility},
        ids::{ChannelId, GameId, MessageId},
    },
    view::{self, Audience, Output, Placement, Screen},
};

/// A bigger file might not reach Discord within the three seconds, so it follows a deferral.
const MOST_BYTES_AT_ONCE: usize = 100_000;

type Asked = Result<Box<Request>, Refusal>;

pub(super) struct Conversation<'a> {
    responder: &'a Responder,
    exchange: Exchange<'a>,
    audience: Audience,
    began: Timestamp,
    pressed: Option<(ChannelId, Source)>,
    bot_is_there: bool,
    can_reply_publicly: bool,
}

struct Ready<'a> {
    answer: Answer,
    output: Output,
    /// Set if it is a board whose messages are looked after.
    sending: Option<Sending<'a, Courier>>,
}

/// Where an answer ended up.
#[derive(Clone, Copy)]
enum Shown {
    New(Sent),
    InPlace,
}

impl<'a> Conversation<'a> {
    pub fn new(
        responder: &'a Responder,
        exchange: Exchange<'a>,
        audience: Audience,
        asked: &Asked,
    ) -> Self {
        let request = asked.as_deref().ok();
        Self {
            responder,
            exchange,
            audience,
            began: Timestamp::now(),
            pressed: request.and_then(|it| Some((it.place.channel, it.source?))),
            bot_is_there: request.is_some_and(|it| it.reach.is_there),
            can_reply_publicly: request.is_some_and(|it| it.reach.can_reply_publicly),
        }
    }

    pub async fn hold(&self, asked: Asked, arrived: Instant) -> Result<(), CallError> {
        let mut work = pin!(self.work(asked));
        let (Ready { answer, sending, .. }, shown) =
            match timeout_at(self.exchange.window.last_call, &mut work).await {
                Ok(None) => return Ok(()),
                Ok(Some(mut ready)) => {
                    let shown =
                        self.answer_promptly(&mut ready.output, ready.sending.is_some()).await;
                    (ready, shown)
                }
                Err(_) => {
                    let deferral = Response::deferral(Visibility::Private);
                    let (deferred, done) =
                        tokio::join!(Box::pin(self.exchange.respond(&deferral)), work);
                    let Some(ready) = done else { return deferred.map(drop) };
                    let shown =
                        Box::pin(async { self.answer_late(deferred?, &ready.output).await }).await;
                    (ready, shown)
                }
            };
        let verdict = if shown.is_ok() { (&answer.reply).into() } else { Verdict::Undelivered };
        self.responder.metrics.count(verdict, arrived.elapsed());
        if let Some(sending) = sending {
            Box::pin(self.look_after(sending, shown.as_ref().ok().copied())).await;
        }
        if let (Some(lobby), Ok(Shown::New(sent))) = (answer.tournament(), &shown) {
            let message = MessageId(Box::pin(self.exchange.id_of(*sent)).await?.get());
            if let Err(error) = self.responder.app.note_lobby(lobby, message).await {
                tracing::warn!("could not note the message of tournament {}: {error}", lobby.id);
            }
        }
        let followed = Box::pin(self.follow_through(&answer)).await;
        shown.and(followed)
    }

    /// Gives nothing for a second delivery, since the first one answers.
    async fn work(&self, asked: Asked) -> Option<Ready<'a>> {
        let work = async {
            match asked {
                Ok(request) => self.responder.handle(*request).await.map(|it| self.ready(it)),
                Err(refusal) => Some(self.ready(refusal.into())),
            }
        };
        let survived = AssertUnwindSafe(work).catch_unwind().await;
        survived.unwrap_or_else(|_| Some(self.ready(Refusal::Internal.into())))
    }

    fn ready(&self, answer: Answer) -> Ready<'a> {
        let mut output = view::render(&answer, self.audience);
        if let (Output::Screen(screen), Some(commands)) =
            (&mut output, self.responder.commands.get())
            && screen.links_commands
        {
            screen.body = link_commands(&screen.body, commands);
        }
        Ready { sending: self.responder.boards.sending(&answer), answer, output }
    }

    async fn answer_promptly(
        &self,
        output: &mut Output,
        wants_id: bool,
    ) -> Result<Shown, CallError> {
        let is_big = |screen: &Screen| {
            screen.file.as_ref().is_some_and(|it| it.bytes.len() > MOST_BYTES_AT_ONCE)
        };
        if let Output::Screen(screen) = output
            && is_big(screen)
        {
            let deferral = Response::deferral(screen.placement.visibility());
            let deferred = Box::pin(self.exchange.respond(&deferral)).await?;
            return Box::pin(self.exchange.edit(deferred, screen)).await.map(Shown::New);
        }
        loop {
            let response = Response::of(output);
            let is_update = response.is_update();
            let sent =
                self.exchange.respond(&response.wanting_message(wants_id && !is_update)).await;
            match (sent, &mut *output) {
                // The message was deleted while its form was open.
                (Err(error), Output::Screen(screen))
                    if is_update && error.is(ErrorCode::UNKNOWN_MESSAGE) =>
                {
                    screen.placement = Placement::New(screen.placement.visibility());
                }
                (sent, _) => {
                    return sent
                        .map(|sent| if is_update { Shown::InPlace } else { Shown::New(sent) });
                }
            }
        }
    }

    /// The deferral was private, as it could not know better. News for everyone takes its place.
    async fn answer_late(&self, deferral: Sent, output: &Output) -> Result<Shown, CallError> {
        let screen = match output {
            Output::Screen(screen) => screen,
            // A modal cannot follow a deferral.
            Output::Form(_) => &view::refusal(Refusal::Busy, self.audience),
        };
        let private = self.exchange.edit(deferral, screen).await?;
        if screen.placement.visibility() == Visibility::Private {
            return Ok(Shown::New(private));
        }
        let public = self.exchange.follow_up(screen).await?;
        if let Err(error) = self.exchange.delete(private).await {
            tracing::debug!("a private copy of an answer stays: {error}");
        }
        Ok(Shown::New(public))
    }

    async fn look_after(&self, sending: Sending<'a, Courier>, shown: Option<Shown>) {
        let message = |id, sent| {
            let token = self.exchange.callback.token.as_str().into();
            Message {
                id,
                token: Some(ReplyToken {
                    token,
                    sent,
                    issued: self.began,
                    audience: self.audience,
                }),
            }
        };
        let landing = match shown {
            Some(Shown::New(sent)) => {
                let id = self.exchange.id_of(sent).await.ok();
                id.map(|id| Landing::Posted(message(MessageId(id.get()), sent)))
            }
            Some(Shown::InPlace) => self
                .pressed
                .map(|(_, it)| Landing::Edited(message(it.message, Sent::Original(None)))),
            None => None,
        };
        self.responder.boards.landed(sending, landing).await;
    }

    /// What remains to do once the caller has their answer.
    async fn follow_through(&self, answer: &Answer) -> Result<(), CallError> {
        let Responder { app, boards, leavers, .. } = self.responder;
        if let Some(game) = answer.news() {
            self.publish(game).await?;
        }
        if let Some(moved) = app.follow_with_bot(answer).await
            && let Some(report) = answer.board()
        {
            if !matches!(boards.update(&moved).await, Delivery::Sent(_)) {
                self.publish(report.id).await?;
            }
            if report.sight.viewer != Viewer::Public {
                boards.update_private(report.id, report.sight.viewer).await;
            }
        }
        match (&answer.reply, self.pressed) {
            (Reply::Standings(StandingsReply::Leaderboard(board, _)), _) if self.bot_is_there => {
                leavers.look_for(board.realm, board.page.players());
            }
            (Reply::Refused(refused), Some((channel, pressed)))
                if let Some(game) = refused.outdated =>
            {
                boards.refresh(game, channel, pressed.message).await;
            }
            (Reply::Game(_, Occasion::TooLate), _) => {
                self.exchange
                    .follow_up(&view::refusal(Refusal::Foul(Foul::Over), self.audience))
                    .await?;
            }
            _ => {}
        }
        Ok(())
    }

    async fn publish(&self, game: GameId) -> Result<(), CallError> {
        let board = self.responder.boards.publish(game).await;
        let Some(board) = board.filter(|_| self.can_reply_publicly) else { return Ok(()) };
        let Ready { output: Output::Screen(screen), sending, .. } = self.ready(board) else {
            return Ok(());
        };
        let sent = self.exchange.follow_up(&screen).await;
        if let Some(sending) = sending {
            self.look_after(sending, sent.as_ref().ok().copied().map(Shown::New)).await;
        }
        sent.map(drop)
    }
}
