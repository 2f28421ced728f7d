//! `/tournament begin` and `/tournament cancel`. A title is needed only when several are scheduled.

use super::{
    rounds::open_round,
    tournament::{FEWEST_ENTRANTS, Tournament},
};
use crate::features::{
    events::{
        cancelling::{ask_to_cancel, cancel_event},
        contests::Title,
        event,
        event::Event,
        finding::{offering_titles, suggest_events},
    },
    prelude::*,
};

const WHICH: &[OptionSpec] = &[option(
    "name",
    "option-which-tournament",
    Kind::Suggested(|app, typing| {
        suggest_events(app, typing, |event, _| {
            matches!(event, Event::Tournament(_)) && event.is_live()
        })
    }),
)];

pub fn register(catalog: &mut Catalog) {
    catalog.command("tournament begin", WHICH, begin).limit_to(Access::Servers);
    catalog.command("tournament cancel", WHICH, cancel).limit_to(Access::Servers);
}

async fn begin_tournament(ctx: Context<'_>, tx: &mut Tx, title: Option<&Title>) -> Handled {
    let tournament = named_tournament(ctx, tx, title).await?;
    if !tournament.stage.takes_entrants() {
        return Err(refusal!("refused-lobby-closed").into());
    }
    if tx.entrants(tournament.id).await?.len() < FEWEST_ENTRANTS {
        return Err(refusal!("refused-too-few-entrants").into());
    }
    ctx.log(tx, LogKind::Begun.to_event(tournament.title())).await?;
    open_round(ctx.referee, tx, tournament, ctx.now).await?;
    Ok(Reply::saying(phrase!("tournament-begun")))
}

async fn named_tournament(
    ctx: Context<'_>,
    tx: &mut Tx,
    title: Option<&Title>,
) -> Handled<Tournament> {
    ctx.require_organiser()?;
    let live = tx.live_tournaments(ctx.realm()).await?;
    let live = Vec::from_iter(live.into_iter().map(Event::Tournament));
    match event::pick(&live, title) {
        Some(Event::Tournament(only)) => Ok(only.clone()),
        _ => Err(offering_titles(&live, "refused-which-tournament", "tournament-none")),
    }
}

pub async fn tournament_here(
    ctx: Context<'_>,
    db: &mut Reader,
    id: TournamentId,
) -> Handled<Tournament> {
    let found = db.tournament(id).await?.filter(|it| it.place.realm == ctx.realm());
    Ok(found.ok_or(refusal!("refused-lobby-closed"))?)
}

fn begin(given: Options<'_>) -> Parsed<Command> {
    let title = given.label("name")?;
    Ok(writing(async move |ctx, tx| begin_tournament(ctx, tx, title.as_ref()).await))
}

fn cancel(given: Options<'_>) -> Parsed<Command> {
    let title = given.label("name")?;
    Ok(writing(async move |ctx, tx| {
        let event = Event::Tournament(named_tournament(ctx, tx, title.as_ref()).await?);
        if event.repeats() {
            return Ok(ask_to_cancel(event));
        }
        Ok(Reply::saying(cancel_event(ctx, tx, event).await?))
    }))
}
