//! The event that a button or a title means. Its state is checked anew, since a button outlives it.

use super::{
    browsing::EVENTS,
    event::{Event, EventId},
};
use crate::{
    engine::{
        HandlerError,
        catalog::{Suggesting, Typing},
        screens::markdown,
    },
    features::prelude::*,
};

pub async fn event_here(ctx: Context<'_>, db: &mut Reader, id: EventId) -> Handled<Event> {
    Ok(db.event(id).await?.filter(|it| it.place().realm == ctx.realm()).ok_or_else(event_over)?)
}

pub async fn live_event(ctx: Context<'_>, db: &mut Reader, id: EventId) -> Handled<Event> {
    match event_here(ctx, db, id).await? {
        Event::Contest(contest) if !contest.is_running(ctx.now) => Err(event_over().into()),
        event => Ok(Some(event).filter(Event::is_live).ok_or_else(event_over)?),
    }
}

/// The refusal of an unknown title suggests this many.
const SUGGESTED: usize = 10;

pub fn event_over() -> Reply {
    refusal!("refused-event-over").offering([EVENTS.of(0)])
}

/// Refuses with the titles that could have been meant, or with `if_none`.
pub fn offering_titles<'a>(
    events: impl IntoIterator<Item = &'a Event>,
    key: &'static str,
    if_none: &'static str,
) -> HandlerError {
    let titles =
        events.into_iter().take(SUGGESTED).map(|it| format!("**{}**", escape(&it.title())));
    let names = markdown::join(titles, ", ");
    let key = if names.is_empty() { if_none } else { key };
    refusal!(key, names = names.as_str()).into()
}

pub fn unknown_event<'a>(known: impl IntoIterator<Item = &'a Event>) -> HandlerError {
    offering_titles(known, "refused-unknown-contest", "refused-no-contests")
}

/// Suggests the titles of the events that `fits` picks out.
pub fn suggest_events(
    app: Arc<App>,
    typing: Typing,
    fits: fn(&Event, Timestamp) -> bool,
) -> Suggesting {
    Box::pin(async move {
        let events = app.read().await?.events(typing.realm).await?;
        Ok(typing.among(events.iter().filter(|it| fits(it, app.now())).map(Event::title)))
    })
}
