//! `/contest winners` and `/contest export`. Each is about the latest list, unless it is given a title.

use super::{
    contest::Title,
    standings,
    standings::Standings,
    view::{export_screen, show_standings},
};
use crate::{
    engine::catalog::{Suggesting, Typing},
    features::{
        events::{event, event::Event, evidence::Evidence, finding::unknown_event},
        prelude::*,
    },
};

/// Evidence takes a query for each player, and nobody further down is near a prize.
const LINES_WITH_EVIDENCE: usize = 256;

const WHICH: &[OptionSpec] =
    &[option("name", "option-which-contest", Kind::Suggested(suggest_lists))];

pub fn register(catalog: &mut Catalog) {
    catalog.command("contest winners", WHICH, winners).limit_to(Access::Servers);
    catalog.command("contest export", WHICH, export).limit_to(Access::Servers);
}

async fn evidence_of(ctx: ReadContext<'_>, list: &Standings) -> Handled<Vec<Option<Evidence>>> {
    let (ticket, time, mut evidence) =
        (ctx.ticket()?, list.event.time_of_evidence(ctx.now), vec![]);
    for placing in list.placings.iter().take(LINES_WITH_EVIDENCE) {
        evidence.push(match placing.player {
            Some(player) => {
                Some(ticket.read().await?.evidence(ctx.realm(), player, time.clone()).await?)
            }
            None => None,
        });
    }
    Ok(evidence)
}

async fn find_list(ctx: ReadContext<'_>, title: Option<&Title>) -> Handled<Standings> {
    let ticket = ctx.ticket()?;
    let mut reader = ticket.read().await?;
    let events = reader.events_with_standings(ctx.realm()).await?;
    let found = if title.is_some() { event::pick(&events, title) } else { events.first() };
    let event = found.cloned().ok_or_else(|| unknown_event(&events))?;
    Ok(Standings::of(&mut reader, event, standings::EVERYONE).await?.closed())
}

fn suggest_lists(app: Arc<App>, typing: Typing) -> Suggesting {
    Box::pin(async move {
        let lists = app.read().await?.events_with_standings(typing.realm).await?;
        Ok(typing.among(lists.iter().map(Event::title)))
    })
}

fn winners(given: Options<'_>) -> Parsed<Command> {
    let title = given.label("name")?;
    Ok(reading(async move |ctx| {
        ctx.require_server()?;
        Ok(show_standings(find_list(ctx, title.as_ref()).await?))
    }))
}

fn export(given: Options<'_>) -> Parsed<Command> {
    let title = given.label("name")?;
    Ok(reading(async move |ctx| {
        ctx.require_organiser()?;
        let list = find_list(ctx, title.as_ref()).await?;
        let evidence = evidence_of(ctx, &list).await?;
        Ok(Reply::to_caller(move |words| export_screen(words, &list, &evidence)))
    }))
}
