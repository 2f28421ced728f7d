//! `/contest stop`.

use super::{
    contest::{Contest, Title},
    ending::{END_CONTEST, end_contest},
    posts::announce_end,
    standings::Standings,
    view::show_standings,
};
use crate::{
    engine::messages::ShownBy,
    features::{
        events::{
            event,
            event::{Event, EventId},
            finding::{event_over, live_event, offering_titles, suggest_events},
        },
        prelude::*,
    },
};

/// Whoever stopped a contest has this long to be shown its winners, before they are posted anyway.
const STOPPERS_CHANCE: SignedDuration = SignedDuration::from_secs(30);

const RUNNING: &[OptionSpec] = &[option(
    "name",
    "option-running-contest",
    Kind::Suggested(|app, typing| {
        suggest_events(
            app,
            typing,
            |event, now| matches!(event, Event::Contest(it) if it.is_running(now)),
        )
    }),
)];

const CONFIRM_STOP: ButtonSpec<EventId> = confirmation("event:{}:confirm-stop");

pub fn register(catalog: &mut Catalog) {
    let stop = |given: Options<'_>| {
        let title = given.label("name")?;
        Ok(reading(async move |ctx| stop_or_ask(ctx, title).await))
    };
    catalog.command("contest stop", RUNNING, stop).limit_to(Access::Servers);
    catalog.button(CONFIRM_STOP, |id| reading(async move |ctx| stop_series(ctx, id).await));
}

async fn stop_or_ask(ctx: ReadContext<'_>, title: Option<Title>) -> Handled {
    ctx.require_organiser()?;
    let contest = running_contest(*ctx, &mut ctx.read().await?, title.as_ref()).await?;
    let id = EventId::Contest(contest.id);
    if contest.terms.every.is_some() {
        return Ok(Reply::to_caller(move |words| {
            let question = say!(words, "season-stop", name = escape(&contest.title()));
            Screen::confirmation(question, words.key(CONFIRM_STOP.of(id)))
        }));
    }
    let is_seen =
        contest.posts_in == ctx.request.place.channel && ctx.require_allowed_channel().is_ok();
    let list = stop(ctx, id, if is_seen { ShownBy::Reply } else { ShownBy::Outbox }).await?;
    Ok(if is_seen { announce_end(list) } else { show_standings(list.closed()) })
}

async fn stop_series(ctx: ReadContext<'_>, id: EventId) -> Handled {
    ctx.require_organiser()?;
    let title = stop(ctx, id, ShownBy::Outbox).await?.event.title();
    Ok(Reply::to_caller(move |words| {
        Screen::confirmed(say!(words, "season-stopped", name = escape(&title)))
    }))
}

async fn stop(ctx: ReadContext<'_>, id: EventId, shown_by: ShownBy) -> Handled<Standings> {
    let _ticket = ctx.ticket()?;
    let id = ctx.transact(async move |ctx, tx| cut_short(ctx, tx, id).await).await?;
    Ok(end_contest(ctx.app, id, shown_by).await?.ok_or_else(event_over)?)
}

async fn cut_short(ctx: Context<'_>, tx: &mut Tx, id: EventId) -> Handled<ContestId> {
    let Event::Contest(contest) = live_event(ctx, tx, id).await? else {
        return Err(event_over().into());
    };
    tx.cut_contest_short(contest.id, ctx.now).await?;
    ctx.log(tx, LogKind::Stopped.to_event(contest.title())).await?;
    tx.schedule(END_CONTEST.of(contest.id), contest.place.realm, ctx.now + STOPPERS_CHANCE).await?;
    Ok(contest.id)
}

pub async fn running_contest(
    ctx: Context<'_>,
    db: &mut Reader,
    title: Option<&Title>,
) -> Handled<Contest> {
    let running = db.running_contests(ctx.realm(), ctx.now).await?;
    let running = Vec::from_iter(running.into_iter().map(Event::Contest));
    match event::pick(&running, title) {
        Some(Event::Contest(contest)) => Ok(contest.clone()),
        _ => Err(offering_titles(&running, "refused-which-contest", "refused-no-contest-running")),
    }
}
