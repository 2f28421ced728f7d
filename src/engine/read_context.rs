//! What a handler outside the writer is given, and running one.

use std::{ops::Deref, sync::Arc};

use rand::rngs::StdRng;

use super::{
    App,
    command::ReadStep,
    context::{Context, Handled, InWriter, Served},
    refusal::HandlerError,
    request::Request,
    slow_work::Ticket,
};
use crate::{community::Realm, rules::ids::PlayerId, store, store::Reader};

/// Serves a question or a task. Beside what a [`Context`] can do, it can read what is committed, queue
/// slow work, and ask the writer for a transaction.
#[derive(Clone, Copy)]
pub struct ReadContext<'a> {
    handler: Context<'a>,
    pub app: &'a Arc<App>,
    shared_request: &'a Arc<Request>,
}

impl<'a> Deref for ReadContext<'a> {
    type Target = Context<'a>;

    fn deref(&self) -> &Context<'a> {
        &self.handler
    }
}

impl<'a> ReadContext<'a> {
    /// A read whose cost grows with a server's history needs a [`ticket`](Self::ticket) instead.
    pub async fn read(self) -> store::Result<Reader> {
        self.app.store.read().await
    }

    pub fn ticket(self) -> Handled<Ticket<'a>> {
        self.app.slow_work.ticket(&self.app.store, self.request)
    }

    /// Makes the change that a task begins or ends with.
    pub async fn transact<T: Send + 'static>(self, step: impl InWriter<T>) -> Handled<T> {
        self.app.in_writer(self.shared_request, Arc::new(step)).await?.0
    }

    /// Has these people looked up in the background, since they are about to be shown in a list.
    pub fn look_for_leavers(self, players: Vec<PlayerId>) {
        if let (Realm::Server(server), Some(roster), true) =
            (self.realm(), self.app.roster.get(), self.request.reach.is_there)
        {
            roster.look_for_leavers(server, players);
        }
    }

    pub fn new_rng(self) -> StdRng {
        self.app.new_rng()
    }
}

impl App {
    pub async fn outside_writer(
        self: &Arc<Self>,
        request: &Arc<Request>,
        work: &ReadStep,
    ) -> Served {
        let (mut reader, now) = (self.store.read().await?, self.now());
        let found = reader.admission(request.visit(), now).await?;
        drop(reader);
        if found.is_being_erased {
            return Ok((Err(HandlerError::BeingErased), found.settings));
        }
        if found.is_member_outdated() || !found.is_use_noted {
            let (found, request) = (found.clone(), request.clone());
            let refresh_member = self.write(async move |referee, tx| {
                if found.is_member_outdated() {
                    tx.refresh_visitor(request.visit()).await?;
                }
                if !found.is_use_noted {
                    referee.note_use(tx, request.place.realm, now).await?;
                }
                Ok(())
            });
            if let Err(error) = refresh_member.await {
                tracing::debug!("a name or a server's use is left for the next request: {error}");
            }
        }
        let handler = Context::new(self, request, &found, now);
        let handled =
            (**work).start((ReadContext { handler, app: self, shared_request: request },)).await;
        Ok((handled, found.settings))
    }
}
