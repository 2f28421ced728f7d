//! Answering an interaction: once, within Discord's three seconds, whatever goes wrong.

use std::{panic::AssertUnwindSafe, pin::pin, sync::Arc, time::Duration};

use futures_util::FutureExt;
use serenity::all::{Builder, CreateInteractionResponse, Interaction, UserId};
use tokio::{
    sync::Semaphore,
    time::{Instant, timeout_at},
};
use tokio_util::task::TaskTracker;

use super::{
    Identity, Rest,
    incoming::{self, Callback, Incoming},
    leavers::Leavers,
    message,
    rest::{Persistence, Trouble},
};
use crate::{
    app::{Answer, App, Occasion, Refusal, Reply, Request},
    community::calendar::Zone,
    metrics::{Metrics, Verdict},
    rules::{game::Mode, ids::MessageId},
    view::{self, Audience, Output, Placement, Screen},
};

const DEADLINE: Duration = Duration::from_secs(3);
/// An answer that is not ready by then is deferred.
const DEFER_AFTER: Duration = Duration::from_millis(2300);
/// Leaves time to try again when a call hangs.
const EACH_TRY: Duration = Duration::from_millis(1200);
/// Each takes a socket, and many hosts allow a process 1,024 in all.
const SENDING_AT_ONCE: usize = 256;
const ALREADY_ANSWERED: isize = 40060;

pub(super) struct Responder {
    app: Arc<App>,
    rest: Arc<Rest>,
    metrics: Arc<Metrics>,
    bot: UserId,
    leavers: Leavers,
    tasks: TaskTracker,
    sending: Semaphore,
}

impl Responder {
    pub fn new(
        app: Arc<App>,
        rest: Arc<Rest>,
        metrics: Arc<Metrics>,
        identity: Identity,
        tasks: TaskTracker,
    ) -> Self {
        let leavers = Leavers::spawn(app.clone(), rest.clone());
        Self {
            app,
            rest,
            metrics,
            bot: identity.user,
            leavers,
            tasks,
            sending: Semaphore::new(SENDING_AT_ONCE),
        }
    }

    pub async fn respond(&self, interaction: Interaction) {
        let (arrived, _in_flight) = (Instant::now(), self.tasks.token());
        let id = interaction.id();
        let answered = match interaction {
            // The time zone is the only option with suggestions.
            Interaction::Autocomplete(typing) => {
                let typed = typing.data.autocomplete().map_or("", |option| option.value);
                let suggestions = || message::suggestions(Zone::suggestions(typed));
                self.call_back(&Callback { id, token: typing.token }, suggestions, arrived).await
            }
            interaction => match incoming::read(interaction, self.bot) {
                Some(incoming) => self.converse(incoming, arrived).await,
                None => Ok(()),
            },
        };
        if let Err(trouble) = answered {
            tracing::warn!("could not answer interaction {id}: {trouble}");
        }
    }

    async fn converse(&self, incoming: Incoming, arrived: Instant) -> Result<(), Trouble> {
        let Incoming { callback, audience, request } = incoming;
        let mut work = pin!(self.work(request, audience));
        match timeout_at(arrived + DEFER_AFTER, &mut work).await {
            Ok(None) => Ok(()),
            Ok(Some((answer, output))) => {
                let sent = self.call_back(&callback, || message::response(&output), arrived).await;
                self.count(&answer, &sent, arrived);
                sent?;
                self.follow_through(&callback, &answer, audience).await
            }
            Err(_) => {
                let (deferred, done) =
                    tokio::join!(self.call_back(&callback, message::deferral, arrived), work);
                let Some((answer, output)) = done else { return deferred };
                self.count(&answer, &deferred, arrived);
                deferred?;
                Box::pin(self.answer_late(&callback, &answer, output, audience)).await
            }
        }
    }

    fn count(&self, answer: &Answer, sent: &Result<(), Trouble>, arrived: Instant) {
        let verdict = if sent.is_ok() { (&answer.reply).into() } else { Verdict::Undelivered };
        self.metrics.count(verdict, arrived.elapsed());
    }

    /// Gives nothing for a second delivery, since the first one answers.
    async fn work(
        &self,
        request: Result<Request, Refusal>,
        audience: Audience,
    ) -> Option<(Answer, Output)> {
        let shown = |answer: Answer| {
            let output = view::render(&answer, audience);
            (answer, output)
        };
        let work = async {
            match request {
                Ok(request) => self.app.handle(request).await.map(shown),
                Err(refusal) => Some(shown(refusal.into())),
            }
        };
        let survived = AssertUnwindSafe(work).catch_unwind().await;
        survived.unwrap_or_else(|_| Some(shown(Refusal::Fault.into())))
    }

    async fn call_back(
        &self,
        Callback { id, token }: &Callback,
        response: impl Fn() -> CreateInteractionResponse,
        arrived: Instant,
    ) -> Result<(), Trouble> {
        let _socket = self.sending.acquire().await;
        let in_all = DEADLINE.saturating_sub(arrived.elapsed());
        let send = || response().execute(&self.rest.answers, (*id, token));
        match (Persistence { each_try: EACH_TRY, in_all }).call(send).await {
            // An earlier try got through after all.
            Err(trouble) if trouble.code() == Some(ALREADY_ANSWERED) => Ok(()),
            sent => sent,
        }
    }

    /// The deferral was private, as it could not know better. News for everyone follows it.
    async fn answer_late(
        &self,
        callback: &Callback,
        answer: &Answer,
        output: Output,
        audience: Audience,
    ) -> Result<(), Trouble> {
        let screen = match output {
            Output::Screen(screen) => screen,
            // A modal cannot follow a deferral.
            Output::Form(_) => view::refusal(Refusal::Busy, audience),
        };
        self.revise(callback, &screen).await?;
        let accepted_or_declined = matches!(answer.reply, Reply::Game(_, Occasion::Answered));
        if screen.placement == Placement::Public || accepted_or_declined {
            let (http, token) = (&self.rest.answers, callback.token.as_str());
            let _socket = self.sending.acquire().await;
            Persistence::ONCE
                .call(|| message::follow_up(&screen).execute(http, (None, token)))
                .await?;
            Persistence::ONCE.call(|| http.delete_original_interaction_response(token)).await?;
        }
        Ok(())
    }

    async fn revise(&self, callback: &Callback, screen: &Screen) -> Result<(), Trouble> {
        let _socket = self.sending.acquire().await;
        let edit =
            || message::revised_response(screen).execute(&self.rest.answers, &callback.token);
        Persistence::PATIENT.call(edit).await.map(drop)
    }

    /// What remains to do once the caller has their answer.
    async fn follow_through(
        &self,
        callback: &Callback,
        answer: &Answer,
        audience: Audience,
    ) -> Result<(), Trouble> {
        if let Some(moved) = self.app.follow_with_bot(answer).await
            && let Output::Screen(screen) = view::render(&moved, audience)
        {
            return self.revise(callback, &screen).await;
        }
        if let Reply::Leaderboard(board, _) = &answer.reply {
            self.leavers.look_for(board.realm, board.page.players());
        }
        let Reply::Game(report, occasion) = &answer.reply else { return Ok(()) };
        if *occasion == Occasion::Started && matches!(report.sight.setup.mode, Mode::Race { .. }) {
            let _socket = self.sending.acquire().await;
            let fetch = || self.rest.answers.get_original_interaction_response(&callback.token);
            let message = MessageId(Persistence::PATIENT.call(fetch).await?.id.get());
            if let Err(error) = self.app.track(report.id, Some(message)).await {
                tracing::warn!("race {} will get a new progress message: {error}", report.id);
            }
        }
        Ok(())
    }
}
