//! Answering an interaction: once, within Discord's three seconds, or not at all and at no cost.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use tokio::time::Instant;
use tokio_util::task::TaskTracker;

use super::{
    Identity, Rest,
    capacity::Capacity,
    conversation::Conversation,
    courier::Courier,
    exchange::Exchange,
    hierarchy,
    incoming::{Desired, Incoming},
    interaction::Arrival,
    mentions::Registered,
    response::Response,
    rest::CallError,
};
use crate::{
    community::Realm,
    engine::{
        Answer, App, Caller, Refusal, Request,
        catalog::{Kind, OptionSpec},
        messages::Messages,
        timers::{Contact, Shard},
    },
    metrics::{Disposition, Metrics},
};

pub(super) struct Responder {
    pub app: Arc<App>,
    pub messages: Arc<Messages<Courier>>,
    pub metrics: Arc<Metrics>,
    /// The list is set once the commands are registered.
    pub commands: OnceLock<Vec<Registered>>,
    rest: Arc<Rest>,
    identity: Identity,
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
        let courier = Courier { rest: rest.clone(), application: identity.application };
        Arc::new(Self {
            messages: Messages::new(app.clone(), courier).into(),
            capacity: Capacity::new(rest.sockets),
            commands: OnceLock::new(),
            app,
            metrics,
            rest,
            identity,
            tasks,
        })
    }

    pub fn receive(self: &Arc<Self>, arrival: Arrival, age: Duration, shard: Shard) {
        let (responder, arrived) = (self.clone(), Instant::now());
        // The future is big, and spawning would copy it several times.
        self.tasks.spawn(Box::pin(async move {
            let id = arrival.id();
            if let Err(error) = responder.respond(arrival, arrived, age, shard).await {
                tracing::warn!("could not answer interaction {id}: {error}");
            }
        }));
    }

    async fn respond(
        &self,
        mut arrival: Arrival,
        arrived: Instant,
        age: Duration,
        shard: Shard,
    ) -> Result<(), CallError> {
        let Some(window) = self.capacity.window(arrived, age) else {
            self.turn_away(Disposition::Expired, shard);
            return Ok(());
        };
        let Some(_place) = self.capacity.admit(window).await.filter(|_| !self.rest.is_banned())
        else {
            self.turn_away(Disposition::Shed, shard);
            return Ok(());
        };
        if let Arrival::Read(interaction) = &mut arrival {
            interaction.look_up_picked_thread(&self.rest).await;
        }
        let Incoming { callback, audience, desired } = Incoming::new(arrival, self.identity.user);
        let (rest, capacity, application) =
            (&*self.rest, &self.capacity, self.identity.application);
        let exchange = Exchange { rest, capacity, application, callback: &callback, window };
        match desired {
            Desired::Request(request) => {
                let conversation = Conversation {
                    exchange,
                    audience,
                    commands: self.commands.get().map(Vec::as_slice),
                    metrics: &self.metrics,
                    arrived,
                    began: self.rest.clock.now(),
                    pressed: request.as_ref().ok().and_then(|it| Some(it.source?.message)),
                    deferral: None,
                };
                self.converse(conversation, request).await
            }
            Desired::Suggestions(typing) => {
                let choices = match typing {
                    Some((OptionSpec { kind: Kind::Suggested(suggest), .. }, typing)) => {
                        suggest(self.app.clone(), typing).await.unwrap_or_default()
                    }
                    _ => vec![],
                };
                exchange.respond(&Response::suggestions(choices)).await.map(drop)
            }
        }
    }

    async fn converse(
        &self,
        mut conversation: Conversation<'_>,
        request: Result<Box<Request>, Refusal>,
    ) -> Result<(), CallError> {
        let caller = request.as_deref().ok().map(Caller::from);
        let answer = match request {
            Ok(request) => conversation.wait_for(self.handle(*request)).await,
            Err(refusal) => Some(refusal.into()),
        };
        // A second delivery gets no answer, since the first delivery is answered.
        let Some(answer) = answer else { return Ok(()) };
        self.messages.reply(caller, &answer, &conversation).await
    }

    /// Roles are looked up only once the app has found that the caller may choose one.
    async fn handle(&self, request: Request) -> Option<Answer> {
        let answer = self.app.handle(request.clone()).await?;
        if let (Some(Refusal::RolesUnknown), Realm::Server(server)) =
            (answer.reply.refusal(), request.place.realm)
        {
            match Box::pin(hierarchy::look_up(&self.rest, &self.identity, server, &request)).await {
                Ok(found) => {
                    return self
                        .app
                        .handle(Request { id: None, hierarchy: Some(found.into()), ..request })
                        .await;
                }
                Err(error) => {
                    tracing::info!("could not look up the roles of server {server}: {error}")
                }
            }
        }
        Some(answer)
    }

    /// The sender of the interaction could not reach the bot, and must not lose a game because of
    /// that.
    fn turn_away(&self, disposition: Disposition, shard: Shard) {
        self.app.hear(shard, Contact::Regained);
        self.metrics.turn_away(disposition);
    }
}
