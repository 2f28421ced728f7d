//! Running a request's handler, in the writer or outside it, and making an answer of what it gives.

use std::sync::Arc;

use futures_util::future::BoxFuture;

use super::{
    App,
    command::Command,
    context::Served,
    messages::Placement,
    refusal::{HandlerError, Refusal},
    reply::{About, Answer, Reply},
    request::Request,
};
use crate::{community::settings::Settings, rules::game::Visibility, store::StoreError};

impl App {
    /// Answers a request, once its effect is on disk. A request that was delivered before has no
    /// effect and gets no answer.
    pub fn handle(self: &Arc<Self>, request: Request) -> BoxFuture<'_, Option<Answer>> {
        // The future is boxed, so that it is compiled here once, and not again in each crate of
        // tests.
        Box::pin(self.answer(Arc::new(request)))
    }

    async fn answer(self: &Arc<Self>, request: Arc<Request>) -> Option<Answer> {
        let mut served = self.serve(&request).await;
        if let Ok((Err(HandlerError::BeingErased), _)) = served {
            served = match Box::pin(self.finish_erasure(request.caller.id)).await {
                Ok(()) => Box::pin(self.serve(&request)).await,
                Err(error) => Err(error),
            };
        }
        match served {
            Ok((Ok(reply), settings)) => {
                if let About::Board(report, _) = &reply.about
                    && let Some(work) = report.mode.clone().slow_work()
                    && let Ok(ticket) = self.slow_work.ticket(&self.store, &request)
                {
                    let _ = Box::pin(ticket.search(work)).await;
                }
                Some(Answer { reply: hushed(reply, &request, &settings), settings })
            }
            Ok((Err(HandlerError::Refused(reply)), settings)) => Some(Answer { reply, settings }),
            Ok((Err(HandlerError::BeingErased), _)) => Some(Refusal::Busy.into()),
            Ok((Err(HandlerError::Repeated), _)) => None,
            Ok((Err(HandlerError::Store(error)), _)) | Err(error) => Some(apology(&error)),
        }
    }

    async fn serve(self: &Arc<Self>, request: &Arc<Request>) -> Served {
        match &request.command {
            Command::Writing(handler) => self.in_writer(request, handler.clone()).await,
            Command::Reading(handler) => Box::pin(self.outside_writer(request, handler)).await,
        }
    }
}

/// Keeps a reply private outside the allowed channels. A game that was running when its channel
/// left the list is still played out in public.
fn hushed(reply: Reply, request: &Request, settings: &Settings) -> Reply {
    if settings.allows(request.place.channel, request.parent)
        || !matches!(reply.about, About::Nothing)
    {
        return reply;
    }
    reply.retouched(|_, screen| match screen.placement.visibility() {
        Visibility::Public => screen.placed(Placement::PRIVATE),
        Visibility::Private => screen,
    })
}

fn apology(error: &StoreError) -> Answer {
    if matches!(error, StoreError::Busy) {
        tracing::warn!("a request was turned away: {error}");
        return Refusal::Busy.into();
    }
    tracing::error!("a request failed: {error}");
    Refusal::Internal.into()
}
