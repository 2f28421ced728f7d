//! What a request asks for: a handler with its arguments. It has no `Debug`, since it may hold a
//! secret.

use std::sync::Arc;

use super::{
    context::{Handled, InWriter, Step},
    read_context::ReadContext,
    reply::Reply,
    screens::{Screen, Voices},
};
use crate::sendable::Sendable;

#[derive(Clone)]
pub enum Command {
    Writing(Step<Reply>),
    Reading(ReadStep),
}

pub type ReadStep = Arc<dyn for<'a> Sendable<'a, (ReadContext<'a>,), Handled>>;

/// Makes a command whose handler runs in one transaction of the writer, and so must be quick.
pub fn writing(handler: impl InWriter<Reply>) -> Command {
    Command::Writing(Arc::new(handler))
}

/// Like [`writing`], but refuses someone who is blocked.
pub fn playing(handler: impl InWriter<Reply>) -> Command {
    let handler: Step<Reply> = Arc::new(handler);
    writing(async move |ctx, tx| {
        ctx.require_unblocked(tx).await?;
        (*handler).start((ctx, tx)).await
    })
}

/// Makes a command whose handler need not wait for the writer, and can do slow work.
pub fn reading(
    handler: impl AsyncFnOnce(ReadContext<'_>) -> Handled
    + for<'a> Sendable<'a, (ReadContext<'a>,), Handled>,
) -> Command {
    Command::Reading(Arc::new(handler))
}

/// Makes a command that only shows a screen.
pub fn showing(draw: impl Fn(Voices<'_>) -> Screen + Send + Sync + 'static) -> Command {
    let reply = Reply::drawn(draw);
    reading(async move |_| Ok(reply))
}
