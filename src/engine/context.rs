//! What the handler of a request is given, and running one in the writer.

use std::sync::Arc;

use jiff::Timestamp;

use crate::{
    community::{Realm, log::LogEntry, settings::Settings},
    engine::{
        App, Pacing, messages,
        messages::{Ask, Intent, Plan, Shift},
        referee::Referee,
        refusal::HandlerError,
        reply::Reply,
        request::Request,
    },
    rules::{
        ids::{GameId, PlayerId},
        limits::Pace,
    },
    sendable::Sendable,
    store,
    store::{Admission, CurrentBoard, Origin, Tx},
    when::Typist,
};

/// Serves one request. It reaches the database only through the transaction that it is lent, so it
/// can neither wait for the writer nor read around it.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub request: &'a Request,
    pub settings: &'a Settings,
    /// The request found this game live in the channel.
    pub live_game: Option<GameId>,
    /// These tournament rounds are under way in the channel.
    pub rounds: &'a [GameId],
    pub current_board: Option<CurrentBoard>,
    pub has_restrictions: bool,
    pub now: Timestamp,
    pub pacing: Pacing,
    pub referee: &'a Referee,
}

pub type Handled<T = Reply> = Result<T, HandlerError>;

/// What came of a handler, with the settings that its answer is worded by.
pub type Served<T = Reply> = store::Result<(Handled<T>, Settings)>;

/// A handler's work in the writer's transaction.
pub trait InWriter<T>:
    AsyncFnOnce(Context<'_>, &mut Tx) -> Handled<T>
    + for<'a> Sendable<'a, (Context<'a>, &'a mut Tx), Handled<T>>
{
}

impl<T, F> InWriter<T> for F where
    F: AsyncFnOnce(Context<'_>, &mut Tx) -> Handled<T>
        + for<'a> Sendable<'a, (Context<'a>, &'a mut Tx), Handled<T>>
{
}

pub type Step<T> = Arc<dyn for<'a> Sendable<'a, (Context<'a>, &'a mut Tx), Handled<T>>>;

impl<'a> Context<'a> {
    pub fn new(app: &'a App, request: &'a Request, found: &'a Admission, now: Timestamp) -> Self {
        Self {
            request,
            settings: &found.settings,
            live_game: found.live_game,
            rounds: &found.rounds,
            current_board: found.current_board,
            has_restrictions: found.has_restrictions,
            now,
            pacing: app.pacing,
            referee: &app.referee,
        }
    }

    pub fn realm(self) -> Realm {
        self.request.place.realm
    }

    pub fn caller(self) -> PlayerId {
        self.request.caller.id
    }

    pub fn typist(self) -> Typist<'a> {
        Typist {
            now: self.now,
            zone: &self.settings.zone,
            language: self.request.own_language,
            day: None,
        }
    }

    pub fn origin(self) -> Origin {
        Origin { language: self.request.language, bot_is_there: self.request.reach.is_there }
    }

    pub fn plan(self, shift: Shift, intent: Intent) -> Plan {
        let (pressed, reach) = (self.request.source.map(|it| it.visibility), self.request.reach);
        messages::plan(shift, Some(Ask { intent, pressed, reach, is_tidy: self.settings.tidy }))
    }

    pub fn pace(self) -> Pace {
        match self.pacing {
            Pacing::Enforced => self.settings.pace,
            Pacing::Off => Pace::of::<0>(),
        }
    }
}

impl App {
    pub async fn in_writer<T: Send + 'static>(
        self: &Arc<Self>,
        request: &Arc<Request>,
        step: Step<T>,
    ) -> Served<T> {
        let (app, request) = (self.clone(), request.clone());
        self.write(async move |_, tx| app.admit_and_run(tx, &request, step).await).await
    }

    async fn admit_and_run<T: 'static>(
        &self,
        tx: &mut Tx,
        request: &Request,
        step: Step<T>,
    ) -> Served<T> {
        let now = self.now();
        let recorded = tx.record_interaction(request.id, request.visit(), now);
        let Some(found) = recorded.await? else {
            return Ok((Err(HandlerError::Repeated), Settings::default()));
        };
        if found.is_being_erased {
            tx.drop_interaction(request.id).await?;
            return Ok((Err(HandlerError::BeingErased), found.settings));
        }
        tx.admit(&found, request.visit()).await?;
        if !found.is_use_noted {
            Box::pin(self.referee.note_use(tx, request.place.realm, now)).await?;
        }
        let handled = (*step).start((Context::new(self, request, &found, now), tx)).await;
        // A refusal is an answer like any other. Only a store error undoes the transaction.
        if let Err(HandlerError::Store(error)) = handled {
            return Err(error);
        }

        Ok((handled, found.settings))
    }
}

impl Context<'_> {
    /// Writes what the caller has done into the managers' log.
    pub async fn log(self, tx: &mut Tx, entry: LogEntry) -> store::Result<()> {
        tx.add_to_log(self.realm(), self.caller(), entry, self.now).await
    }
}
