//! The list of a server's events, and one event with its controls.

use super::{
    contests::{Placing, Standings},
    event::{Event, EventId},
    event_view::{IN_PLACE, event_screen},
    finding::event_here,
    list_view::list_screen,
};
use crate::{features::prelude::*, store};

/// This is the most that a menu holds.
const EVENTS_ON_A_PAGE: usize = 25;
/// No screen shows more of a list than this.
const MOST_AT_THE_TOP: usize = 25;
const LEADERS: usize = 5;

/// Pages count from 0.
pub const EVENTS: ButtonSpec<usize> = button("events:{}", "button-events");
pub const SHOW_EVENT: ButtonSpec<EventId> = button("event:{}:show", "button-event-show");

pub fn register(catalog: &mut Catalog) {
    catalog.command("cowbull events", &[], |_| {
        Ok(reading(async |ctx| list_events(ctx, 0, Placement::PRIVATE).await))
    });
    catalog.button(EVENTS, |page| reading(async move |ctx| list_events(ctx, page, IN_PLACE).await));
    catalog.button(SHOW_EVENT, |event| reading(async move |ctx| show_event(ctx, event).await));
}

pub async fn list_events(ctx: ReadContext<'_>, page: usize, placement: Placement) -> Handled {
    ctx.require_server()?;
    let ticket = ctx.ticket()?;
    let mut reader = ticket.read().await?;
    let all = reader.events(ctx.realm()).await?;
    let pages = all.len().div_ceil(EVENTS_ON_A_PAGE).max(1);
    let (page, mut events) = (page.min(pages - 1), vec![]);
    for event in all.into_iter().skip(page * EVENTS_ON_A_PAGE).take(EVENTS_ON_A_PAGE) {
        events.push(summary(&mut reader, event).await?);
    }
    let list = EventList { events, page, pages, is_for_manager: ctx.require_manager().is_ok() };
    Ok(Reply::to_caller(move |words| list_screen(words, &list).placed(placement)))
}

pub async fn show_event(ctx: ReadContext<'_>, id: EventId) -> Handled {
    let ticket = ctx.ticket()?;
    let mut reader = ticket.read().await?;
    let event = event_here(*ctx, &mut reader, id).await?;
    let summary = summary(&mut reader, event).await?;
    event_report(*ctx, &mut reader, summary, None).await
}

/// This runs in the writer, which has no time to add up a contest's leaders.
pub async fn report_after(ctx: Context<'_>, db: &mut Reader, id: EventId, done: Done) -> Handled {
    let summary = match event_here(ctx, db, id).await? {
        event @ Event::Contest(_) => Summary { event, top: vec![], entrants: 0 },
        event => summary(db, event).await?,
    };
    event_report(ctx, db, summary, Some(done)).await
}

async fn event_report(
    ctx: Context<'_>,
    db: &mut Reader,
    summary: Summary,
    done: Option<Done>,
) -> Handled {
    let contact = Vec::from_iter(summary.event.contact());
    let report = EventReport {
        contact: db.names(ctx.realm(), contact).await?.into_values().next(),
        has_joined: match &summary.event {
            Event::Tournament(it) => db.entrants(it.id).await?.contains(&ctx.caller()),
            Event::Contest(_) => false,
        },
        is_for_organiser: ctx.require_organiser().is_ok(),
        summary,
    };
    Ok(Reply::drawn(move |to| event_screen(to, &report, done)))
}

async fn summary(db: &mut Reader, event: Event) -> store::Result<Summary> {
    if let Event::Tournament(it) = &event
        && it.stage.is_live()
    {
        return Ok(Summary { entrants: db.entrants(it.id).await?.len(), event, top: vec![] });
    }
    let list = Standings::of(db, event, MOST_AT_THE_TOP).await?.closed();
    let most = if list.event.is_live() { LEADERS } else { list.winners().count() };
    Ok(Summary {
        event: list.event,
        top: list.placings.into_iter().take(most).collect(),
        entrants: 0,
    })
}

/// What has just been done to the event that is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Done {
    Nothing,
    Edited,
    EditedSeries,
    Skipped,
}

#[derive(Clone, Debug)]
pub struct EventList {
    pub events: Vec<Summary>,
    pub page: usize,
    pub pages: usize,
    pub is_for_manager: bool,
}

#[derive(Clone, Debug)]
pub struct Summary {
    pub event: Event,
    /// These lead a running contest, or have won a finished event.
    pub top: Vec<Placing>,
    pub entrants: usize,
}

#[derive(Clone, Debug)]
pub struct EventReport {
    pub summary: Summary,
    pub contact: Option<Name>,
    pub has_joined: bool,
    pub is_for_organiser: bool,
}
