//! Answering an interaction: once, within Discord's three seconds, or not at all and at no cost.

use std::{panic::AssertUnwindSafe, pin::pin, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio::time::{Instant, timeout_at};
use tokio_util::task::TaskTracker;

use super::{
    Identity, Rest,
    capacity::Capacity,
    exchange::{Exchange, Sent},
    incoming::{Incoming, Wish},
    interaction::Arrival,
    leavers::Leavers,
    message::Response,
    rest::CallError,
};
use crate::{
    app::{Answer, App, Contact, Occasion, Refusal, Reply, Request, Shard, StandingsReply},
    community::calendar::Zone,
    metrics::{Metrics, Verdict},
    rules::{
        game::Visibility,
        ids::{GameId, MessageId},
    },
    view::{self, Audience, Output, Screen},
};

/// A bigger file might not reach Discord within the three seconds, so it follows a deferral.
const MOST_BYTES_AT_ONCE: usize = 100_000;

pub(super) struct Responder {
    app: Arc<App>,
    rest: Arc<Rest>,
    metrics: Arc<Metrics>,
    identity: Identity,
    leavers: Leavers,
    tasks: TaskTracker,
    capacity: Capacity,
}

impl Responder {
    pub fn new(
        app: Arc<App>,
        rest: Arc<Rest>,
        metrics: Arc<Metrics>,
        identity: Identity,
        tasks: TaskTracker,
    ) -> Arc<Self> {
        let (leavers, capacity) =
            (Leavers::spawn(app.clone(), rest.clone()), Capacity::new(rest.sockets));
        Arc::new(Self { app, rest, metrics, identity, leavers, tasks, capacity })
    }

    pub fn receive(self: &Arc<Self>, arrival: Arrival, age: Duration, shard: Shard) {
        let (responder, arrived) = (self.clone(), Instant::now());
        self.tasks.spawn(async move {
            let id = arrival.id();
            if let Err(error) = responder.respond(arrival, arrived, age, shard).await {
                tracing::warn!("could not answer interaction {id}: {error}");
            }
        });
    }

    async fn respond(
        &self,
        arrival: Arrival,
        arrived: Instant,
        age: Duration,
        shard: Shard,
    ) -> Result<(), CallError> {
        let Some(window) = self.capacity.window(arrived, age) else {
            self.turn_away(Verdict::Expired, shard);
            return Ok(());
        };
        let Some(_place) = self.capacity.admit(window).await.filter(|_| self.rest.ban().is_none())
        else {
            self.turn_away(Verdict::Shed, shard);
            return Ok(());
        };
        let Incoming { callback, audience, wish } = Incoming::new(arrival, self.identity.user);
        let (rest, capacity, application) =
            (&*self.rest, &self.capacity, self.identity.application);
        let exchange = Exchange { rest, capacity, application, callback: &callback, window };
        match wish {
            Wish::Request(request) => self.converse(&exchange, request, audience, arrived).await,
            // The time zone is the only option with suggestions.
            Wish::Suggestions(typed) => {
                exchange.respond(&Response::suggestions(Zone::suggestions(&typed))).await.map(drop)
            }
        }
    }

    /// Whoever sent it could not reach the bot, and must not lose a game by that.
    fn turn_away(&self, verdict: Verdict, shard: Shard) {
        self.app.hear(shard, Contact::Regained);
        self.metrics.turn_away(verdict);
    }

    async fn converse(
        &self,
        exchange: &Exchange<'_>,
        request: Result<Box<Request>, Refusal>,
        audience: Audience,
        arrived: Instant,
    ) -> Result<(), CallError> {
        let mut work = pin!(self.work(request, audience));
        let (answer, sent) = match timeout_at(exchange.window.last_call, &mut work).await {
            Ok(None) => return Ok(()),
            Ok(Some((answer, output))) => {
                let sent = answer_promptly(exchange, &answer, &output).await;
                (answer, sent)
            }
            Err(_) => {
                let deferral = Response::deferral(Visibility::Private);
                let (deferred, done) = tokio::join!(Box::pin(exchange.respond(&deferral)), work);
                let Some((answer, output)) = done else { return deferred.map(drop) };
                let late = async { answer_late(exchange, deferred?, output, audience).await };
                let sent = Box::pin(late).await;
                (answer, sent)
            }
        };
        let verdict = if sent.is_ok() { (&answer.reply).into() } else { Verdict::Undelivered };
        self.metrics.count(verdict, arrived.elapsed());
        self.follow_through(exchange, sent?, &answer, audience).await
    }

    /// Gives nothing for a second delivery, since the first one answers.
    async fn work(
        &self,
        request: Result<Box<Request>, Refusal>,
        audience: Audience,
    ) -> Option<(Answer, Output)> {
        let shown = |answer: Answer| {
            let output = view::render(&answer, audience);
            (answer, output)
        };
        let work = async {
            match request {
                Ok(request) => self.app.handle(*request).await.map(shown),
                Err(refusal) => Some(shown(refusal.into())),
            }
        };
        let survived = AssertUnwindSafe(work).catch_unwind().await;
        survived.unwrap_or_else(|_| Some(shown(Refusal::Internal.into())))
    }

    /// What remains to do once the caller has their answer.
    async fn follow_through(
        &self,
        exchange: &Exchange<'_>,
        sent: Sent,
        answer: &Answer,
        audience: Audience,
    ) -> Result<(), CallError> {
        if let Some(moved) = self.app.follow_with_bot(answer).await
            && let Output::Screen(screen) = view::render(&moved, audience)
        {
            Box::pin(exchange.edit(sent, &screen)).await?;
        }
        if let Reply::Standings(StandingsReply::Leaderboard(board, _)) = &answer.reply {
            self.leavers.look_for(board.realm, board.page.players());
        }
        if let Some(race) = race_begun(answer) {
            let message = MessageId(Box::pin(exchange.id_of(sent)).await?.get());
            if let Err(error) = self.app.track(race, Some(message)).await {
                tracing::warn!("race {race} will get a new progress message: {error}");
            }
        }
        Ok(())
    }
}

fn race_begun(answer: &Answer) -> Option<GameId> {
    let Reply::Game(report, Occasion::Started) = &answer.reply else { return None };
    report.sight.setup.mode.facts().has_entrants.then_some(report.id)
}

async fn answer_promptly(
    exchange: &Exchange<'_>,
    answer: &Answer,
    output: &Output,
) -> Result<Sent, CallError> {
    let is_big = |screen: &Screen| {
        screen.file.as_ref().is_some_and(|it| it.bytes.len() > MOST_BYTES_AT_ONCE)
    };
    if let Output::Screen(screen) = output
        && is_big(screen)
    {
        let deferred =
            Box::pin(exchange.respond(&Response::deferral(screen.placement.visibility()))).await?;
        return Box::pin(exchange.edit(deferred, screen)).await;
    }
    exchange.respond(&Response::of(output).wanting_message(race_begun(answer).is_some())).await
}

/// The deferral was private, as it could not know better. News for everyone takes its place.
async fn answer_late(
    exchange: &Exchange<'_>,
    deferral: Sent,
    output: Output,
    audience: Audience,
) -> Result<Sent, CallError> {
    let screen = match output {
        Output::Screen(screen) => screen,
        // A modal cannot follow a deferral.
        Output::Form(_) => view::refusal(Refusal::Busy, audience),
    };
    let private = exchange.edit(deferral, &screen).await?;
    if screen.placement.visibility() == Visibility::Private {
        return Ok(private);
    }
    let public = exchange.follow_up(&screen).await?;
    if let Err(error) = exchange.delete(private).await {
        tracing::debug!("a private copy of an answer stays: {error}");
    }
    Ok(public)
}
