//! Cancelling an event, and skipping one of a series.

use super::{
    browsing::{Done, EVENTS, report_after},
    contests::{END_CONTEST, WINNERS},
    event::{Event, EventId},
    finding::{event_over, live_event},
    tournaments::{Stage, abandon_tournament, notices::enqueue_notice, save_edit},
};
use crate::{features::prelude::*, store};

pub const CANCEL: ButtonSpec<EventId> = button("event:{}:cancel", "button-event-cancel");
const CONFIRM_CANCEL: ButtonSpec<EventId> = confirmation("event:{}:confirm-cancel");
/// It holds the start that it leaves out, so that a second press skips nothing more.
pub const SKIP: ButtonSpec<(TournamentId, Timestamp)> = button("skip:{}", "button-skip");

pub fn register(catalog: &mut Catalog) {
    catalog.button(CANCEL, |id| reading(async move |ctx| offer_to_cancel(ctx, id).await));
    catalog.button(CONFIRM_CANCEL, |id| {
        writing(async move |ctx, tx| {
            ctx.require_organiser()?;
            let event = live_event(ctx, tx, id).await?;
            let done = cancel_event(ctx, tx, event).await?;
            Ok(Reply::to_caller(move |words| Screen::confirmed(done.say(words))))
        })
    });
    catalog.button(SKIP, |(id, start)| {
        writing(async move |ctx, tx| skip_tournament(ctx, tx, id, start).await)
    });
}

/// Ends an event with no winners. None follows it, even if it repeats.
pub async fn cancel_event(ctx: Context<'_>, tx: &mut Tx, event: Event) -> store::Result<Phrase> {
    let title = event.title();
    ctx.log(tx, LogKind::Cancelled.to_event(title.clone())).await?;
    match event {
        Event::Contest(contest) => {
            tx.cancel_contest(contest.id, ctx.now).await?;
            tx.complete(END_CONTEST.of(contest.id)).await?;
            tx.enqueue(WINNERS.of(contest.id), ctx.now).await?;
        }
        Event::Tournament(tournament) => {
            enqueue_notice(tx, tournament.id, ctx.now).await?;
            abandon_tournament(ctx.referee, tx, tournament, Stage::Cancelled, ctx.now).await?;
        }
    }
    Ok(phrase!("tournament-you-cancelled", name = escape(&title)))
}

/// Those who have joined stay in, and are told of the new time.
async fn skip_tournament(
    ctx: Context<'_>,
    tx: &mut Tx,
    id: TournamentId,
    start: Timestamp,
) -> Handled {
    ctx.require_organiser()?;
    let event = live_event(ctx, tx, EventId::Tournament(id)).await?;
    let Event::Tournament(before) = &event else { return Err(event_over().into()) };
    let every =
        before.terms.every.filter(|_| before.stage.takes_entrants() && before.due_at == start);
    let step =
        every.ok_or_else(|| refusal!("refused-event-changed").offering([EVENTS.of(0)]))?.step();
    let mut after = before.clone();
    after.local = before.local.saturating_add(step);
    after.due_at = ctx.settings.zone.instant(after.local);
    save_edit(tx, before, after, ctx.now).await?;
    ctx.log(tx, LogKind::Skipped.to_event(event.title())).await?;
    report_after(ctx, tx, event.id(), Done::Skipped).await
}

async fn offer_to_cancel(ctx: ReadContext<'_>, id: EventId) -> Handled {
    ctx.require_organiser()?;
    Ok(ask_to_cancel(live_event(*ctx, &mut ctx.read().await?, id).await?))
}

pub fn ask_to_cancel(event: Event) -> Reply {
    let key = if event.repeats() { "event-cancel-series" } else { "event-cancel" };
    Reply::to_caller(move |words| {
        let question = say!(words, key, name = escape(&event.title()));
        Screen::confirmation(question, words.key(CONFIRM_CANCEL.of(event.id())))
    })
}
