//! The list of a server's events, and one event with its controls.

use super::{Done, EventList, EventReply, EventReport, Summary};
use crate::{
    community::{
        contest::close_ranks,
        event::{Event, EventId},
    },
    engine::{
        contests,
        context::{Context, Handled},
        read_context::ReadContext,
    },
    store,
    store::Reader,
};

/// This is the most that a menu holds.
const EVENTS_ON_A_PAGE: usize = 25;
/// No screen shows more of a list than this.
const MOST_AT_THE_TOP: usize = 25;
const LEADERS: usize = 5;

impl ReadContext<'_> {
    pub async fn list_events(self, page: usize) -> Handled<EventList> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let all = reader.events(self.realm()).await?;
        let pages = all.len().div_ceil(EVENTS_ON_A_PAGE).max(1);
        let (page, mut events) = (page.min(pages - 1), vec![]);
        for event in all.into_iter().skip(page * EVENTS_ON_A_PAGE).take(EVENTS_ON_A_PAGE) {
            events.push(summary(&mut reader, event).await?);
        }
        Ok(EventList { events, page, pages, is_for_manager: self.require_manager().is_ok() })
    }

    pub async fn show_event(self, id: EventId) -> Handled<EventReply> {
        let ticket = self.ticket()?;
        let mut reader = ticket.read().await?;
        let event = self.event_here(&mut reader, id).await?;
        let summary = summary(&mut reader, event).await?;
        Ok(EventReply::Shown(self.event_report(&mut reader, summary).await?.into(), None))
    }
}

impl Context<'_> {
    /// This runs in the writer, which has no time to add up a contest's leaders.
    pub async fn report_after(
        self,
        db: &mut Reader,
        id: EventId,
        done: Done,
    ) -> Handled<EventReply> {
        let summary = match self.event_here(db, id).await? {
            event @ Event::Contest(_) => Summary { event, top: vec![], entrants: 0 },
            event => summary(db, event).await?,
        };
        Ok(EventReply::Shown(self.event_report(db, summary).await?.into(), Some(done)))
    }

    async fn event_report(self, db: &mut Reader, summary: Summary) -> store::Result<EventReport> {
        let contact = Vec::from_iter(summary.event.details(&self.settings.zone).contact);
        Ok(EventReport {
            contact: db.names(self.realm(), contact).await?.into_values().next(),
            has_joined: match &summary.event {
                Event::Tournament(it) => db.entrants(it.id).await?.contains(&self.caller()),
                Event::Contest(_) => false,
            },
            is_for_organiser: self.require_organiser().is_ok(),
            takes_rulings: summary.event.takes_rulings(self.now),
            summary,
        })
    }
}

async fn summary(db: &mut Reader, event: Event) -> store::Result<Summary> {
    let (list, entrants) = match &event {
        Event::Contest(contest) => (Some(contest.clone()), 0),
        Event::Tournament(it) if it.stage.is_live() => (None, db.entrants(it.id).await?.len()),
        Event::Tournament(it) => (db.list_of(it.id).await?, 0),
    };
    let top = match list {
        Some(list) => {
            let placings = close_ranks(contests::placings(db, &list, MOST_AT_THE_TOP).await?);
            let most = if list.frozen { list.winners(&placings).count() } else { LEADERS };
            placings.into_iter().take(most).collect()
        }
        None => vec![],
    };
    Ok(Summary { event, top, entrants })
}
