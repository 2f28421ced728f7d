//! What a request asks for: a handler with its arguments. It has no `Debug`, since it may hold a
//! secret.

use std::sync::Arc;

use super::{
    context::{Handled, InWriter, Step},
    read_context::ReadContext,
    reply::Reply,
    request::Command,
};
use crate::sendable::Sendable;

/// Makes a command whose handler runs in one transaction of the writer, and so must be quick.
pub fn writing(handler: impl InWriter<Reply>) -> Command {
    Command::Writing(Arc::new(handler))
}

/// Like [`writing`], but refuses someone who is blocked.
pub fn playing(handler: impl InWriter<Reply>) -> Command {
    let handler: Step<Reply> = Arc::new(handler);
    writing(async move |ctx, tx| {
        ctx.require_unblocked(tx).await?;
        let mut reply = (*handler).start((ctx, tx)).await?;
        ctx.finish_report(tx, &mut reply).await?;
        Ok(reply)
    })
}

/// Makes a command whose handler need not wait for the writer, and can do slow work.
pub fn reading(
    handler: impl AsyncFnOnce(ReadContext<'_>) -> Handled
    + for<'a> Sendable<'a, (ReadContext<'a>,), Handled>,
) -> Command {
    Command::Reading(Arc::new(handler))
}
