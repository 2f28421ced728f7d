//! One request, from its work to the last message that follows from it.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    pin::pin,
};

use futures_util::FutureExt;
use jiff::Timestamp;
use tokio::time::{Instant, timeout_at};

use super::{
    courier::ReplyToken,
    exchange::{Exchange, Sent},
    mentions::{Registered, link_commands},
    response::Response,
    rest::{CallError, ErrorCode},
};
use crate::{
    engine::{
        Answer, Refusal,
        messages::{Landing, Message, Placement, Replier},
        screens,
        screens::{Audience, Output, Screen},
    },
    metrics::{Disposition, Metrics},
    rules::{game::Visibility, ids::MessageId},
};

/// A bigger file might not reach Discord within the three seconds, so it follows a deferral.
const MOST_BYTES_AT_ONCE: usize = 100_000;

pub(super) struct Conversation<'a> {
    pub exchange: Exchange<'a>,
    pub audience: Audience,
    pub commands: Option<&'a [Registered]>,
    pub metrics: &'a Metrics,
    pub arrived: Instant,
    pub began: Timestamp,
    pub pressed: Option<MessageId>,
    /// The deferral is sent once the work has proved too slow for a direct answer.
    pub deferral: Option<Sent>,
}

/// Where an answer ended up.
#[derive(Clone, Copy)]
enum Answered {
    New(Sent),
    InPlace,
    /// Discord refused the answer, so the caller alone got a substitute.
    Aside,
}

impl Conversation<'_> {
    /// Waits for an answer, and defers the interaction if that takes too long. A deferral that
    /// fails is not reported here, since the reply then fails too and the plan must still go on.
    pub async fn wait_for(&mut self, work: impl Future<Output = Option<Answer>>) -> Option<Answer> {
        let mut work = pin!(async {
            let survived = AssertUnwindSafe(work).catch_unwind().await;
            survived.unwrap_or_else(|_| Some(Refusal::Internal.into()))
        });
        if let Ok(answer) = timeout_at(self.exchange.window.last_call, &mut work).await {
            return answer;
        }
        let deferral = Response::deferral(Visibility::Private);
        let (deferred, answer) = tokio::join!(Box::pin(self.exchange.respond(&deferral)), work);
        self.deferral = deferred.ok();
        answer
    }

    fn render(&self, answer: &Answer) -> Output {
        let rendered = catch_unwind(AssertUnwindSafe(|| answer.render(self.audience)));
        let mut output =
            rendered.unwrap_or_else(|_| Answer::from(Refusal::Internal).render(self.audience));
        if let (Output::Screen(screen), Some(commands)) = (&mut output, self.commands)
            && screen.links_commands
        {
            screen.body = link_commands(&screen.body, commands);
        }
        output
    }

    async fn answer_promptly(
        &self,
        mut output: Output,
        wants_id: bool,
    ) -> Result<Answered, CallError> {
        let is_big = |screen: &Screen| {
            screen.file.as_ref().is_some_and(|it| it.bytes.len() > MOST_BYTES_AT_ONCE)
        };
        if let Output::Screen(screen) = &output
            && is_big(screen)
        {
            let deferral = Response::deferral(screen.placement.visibility());
            let deferred = Box::pin(self.exchange.respond(&deferral)).await?;
            return Box::pin(self.exchange.edit(deferred, screen)).await.map(Answered::New);
        }
        loop {
            let response = Response::of(&output);
            let is_update = response.is_update();
            let sent =
                self.exchange.respond(&response.wanting_message(wants_id && !is_update)).await;
            match (sent, &mut output) {
                // The message was deleted while its form was open.
                (Err(error), Output::Screen(screen))
                    if is_update && error.is(ErrorCode::UNKNOWN_MESSAGE) =>
                {
                    screen.placement = Placement::New(screen.placement.visibility());
                }
                (Err(error), Output::Screen(screen)) if error.is_about_content() => {
                    tracing::warn!("a reply was refused, and is sent privately: {error}");
                    let substitute = Output::Screen(screens::refused_reply(screen, self.audience));
                    Box::pin(self.exchange.respond(&Response::of(&substitute))).await?;
                    return Ok(Answered::Aside);
                }
                (sent, _) => {
                    return sent.map(|sent| {
                        if is_update { Answered::InPlace } else { Answered::New(sent) }
                    });
                }
            }
        }
    }

    /// The deferral was private, since the answer was not yet known, so a public answer goes in a
    /// follow-up. The private copy stays, because the public message quotes it.
    async fn answer_late(&self, deferral: Sent, output: Output) -> Result<Answered, CallError> {
        // A modal cannot follow a deferral.
        let output = if let Output::Form(_) = output {
            Answer::from(Refusal::Busy).render(self.audience)
        } else {
            output
        };
        let Output::Screen(screen) = output else { return Ok(Answered::Aside) };
        let private = self.exchange.edit(deferral, &screen).await?;
        match screen.placement.visibility() {
            Visibility::Private => Ok(Answered::New(private)),
            Visibility::Public => self.exchange.follow_up(&screen).await.map(Answered::New),
        }
    }

    fn message(&self, id: MessageId, sent: Sent) -> Message<ReplyToken> {
        let token = self.exchange.callback.token.as_str().into();
        Message {
            id,
            token: Some(ReplyToken { token, sent, issued: self.began, audience: self.audience }),
        }
    }

    async fn new_message(&self, sent: Sent) -> Option<Message<ReplyToken>> {
        let id = self.exchange.id_of(sent).await.ok()?;
        Some(self.message(MessageId(id.get()), sent))
    }
}

impl Replier<ReplyToken> for Conversation<'_> {
    type Error = CallError;

    async fn reply(
        &self,
        answer: &Answer,
        is_tracked: bool,
    ) -> Result<Option<Landing<ReplyToken>>, CallError> {
        let shown = match self.deferral {
            None => self.answer_promptly(self.render(answer), is_tracked).await,
            Some(deferral) => Box::pin(self.answer_late(deferral, self.render(answer))).await,
        };
        let disposition =
            if shown.is_ok() { (&answer.reply).into() } else { Disposition::Undelivered };
        self.metrics.count(disposition, self.arrived.elapsed());
        Ok(match shown? {
            _ if !is_tracked => None,
            Answered::Aside => None,
            Answered::New(sent) => Box::pin(self.new_message(sent)).await.map(Landing::Posted),
            Answered::InPlace => {
                self.pressed.map(|id| Landing::Edited(self.message(id, Sent::Original(None))))
            }
        })
    }

    async fn follow_up(&self, answer: &Answer) -> Result<Option<Message<ReplyToken>>, CallError> {
        let Output::Screen(screen) = self.render(answer) else { return Ok(None) };
        Ok(self.new_message(self.exchange.follow_up(&screen).await?).await)
    }
}
