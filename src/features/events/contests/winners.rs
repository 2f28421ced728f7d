//! `/contest winners` and `/contest export`. Each is about the latest list, unless it is given a title.

use std::sync::Arc;

use super::{
    contest::{Contest, Placing, Title, close_ranks},
    standings,
    view::{export_screen, standings_screen},
};
use crate::{
    engine::catalog::{Suggesting, Typing},
    features::{
        events::{
            event,
            event::Event,
            evidence::{BEFORE_A_TOURNAMENT, Evidence},
            finding::unknown_event,
        },
        prelude::*,
    },
};

/// Evidence takes a query for each player, and nobody further down is near a prize.
const LINES_WITH_EVIDENCE: usize = 256;

async fn evidence_of(
    ctx: ReadContext<'_>,
    contest: &Contest,
    placings: &[Placing],
) -> Handled<Vec<Option<Evidence>>> {
    let (ticket, end, mut evidence) = (ctx.ticket()?, contest.ends_at.min(ctx.now), vec![]);
    let start =
        if contest.tournament.is_some() { end - BEFORE_A_TOURNAMENT } else { contest.started_at };
    for placing in placings.iter().take(LINES_WITH_EVIDENCE) {
        evidence.push(match placing.player {
            Some(player) => {
                Some(ticket.read().await?.evidence(contest.place.realm, player, start..end).await?)
            }
            None => None,
        });
    }
    Ok(evidence)
}

async fn find_contest(
    ctx: ReadContext<'_>,
    title: Option<&Title>,
) -> Handled<(Contest, Vec<Placing>)> {
    let ticket = ctx.ticket()?;
    let mut reader = ticket.read().await?;
    let contests = reader.contests(ctx.realm()).await?;
    let contests = Vec::from_iter(contests.into_iter().map(Event::Contest));
    let found = if title.is_some() { event::pick(&contests, title) } else { contests.first() };
    let Some(Event::Contest(contest)) = found else {
        return Err(unknown_event(&contests));
    };
    Ok((
        contest.clone(),
        close_ranks(standings::placings(&mut reader, contest, standings::EVERYONE).await?),
    ))
}

const WHICH: &[OptionSpec] =
    &[option("name", "option-which-contest", Kind::Suggested(suggest_lists))];

pub fn register(catalog: &mut Catalog) {
    catalog.command("contest winners", WHICH, winners).limit_to(Access::Servers);
    catalog.command("contest export", WHICH, export).limit_to(Access::Servers);
}

fn suggest_lists(app: Arc<App>, typing: Typing) -> Suggesting {
    Box::pin(async move {
        let lists = app.read().await?.contests(typing.realm).await?;
        Ok(typing.among(lists.iter().map(Contest::title)))
    })
}

fn winners(given: Options<'_>) -> Parsed<Command> {
    let title = given.label("name")?;
    Ok(reading(async move |ctx| {
        ctx.require_server()?;
        let (contest, placings) = find_contest(ctx, title.as_ref()).await?;
        Ok(Reply::to_room(move |words| standings_screen(words, &contest, &placings)))
    }))
}

fn export(given: Options<'_>) -> Parsed<Command> {
    let title = given.label("name")?;
    Ok(reading(async move |ctx| {
        ctx.require_organiser()?;
        let (contest, placings) = find_contest(ctx, title.as_ref()).await?;
        let evidence = evidence_of(ctx, &contest, &placings).await?;
        Ok(Reply::to_caller(move |words| export_screen(words, &contest, &placings, &evidence)))
    }))
}
