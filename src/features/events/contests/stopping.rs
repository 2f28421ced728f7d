//! `/contest stop`.

use super::{
    contest::{Contest, Title},
    ending::{END_CONTEST, end_contest},
    posts::announce_end,
    view::show_standings,
};
use crate::{
    engine::messages::ShownBy,
    features::{
        events::{
            event,
            event::Event,
            finding::{offering_titles, suggest_events},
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

pub fn register(catalog: &mut Catalog) {
    let stop = |given: Options<'_>| {
        let title = given.label("name")?;
        Ok(reading(async move |ctx| stop_contest(ctx, title).await))
    };
    catalog.command("contest stop", RUNNING, stop).limit_to(Access::Servers);
}

pub async fn stop_contest(ctx: ReadContext<'_>, title: Option<Title>) -> Handled {
    ctx.require_organiser()?;
    let _ticket = ctx.ticket()?;
    let contest =
        ctx.transact(async move |ctx, tx| cut_contest_short(ctx, tx, title.as_ref()).await).await?;
    let is_seen =
        contest.posts_in == ctx.request.place.channel && ctx.require_allowed_channel().is_ok();
    let shown_by = if is_seen { ShownBy::Reply } else { ShownBy::Outbox };
    let list = end_contest(ctx.app, contest.id, shown_by)
        .await?
        .ok_or(refusal!("refused-no-contest-running"))?;
    Ok(if is_seen { announce_end(list) } else { show_standings(list.closed()) })
}

async fn cut_contest_short(
    ctx: Context<'_>,
    tx: &mut Tx,
    title: Option<&Title>,
) -> Handled<Contest> {
    let contest = running_contest(ctx, tx, title).await?;
    tx.cut_contest_short(contest.id, ctx.now).await?;
    ctx.log(tx, LogKind::Stopped.to_event(contest.title())).await?;
    tx.schedule(END_CONTEST.of(contest.id), contest.place.realm, ctx.now + STOPPERS_CHANCE).await?;
    Ok(contest)
}

pub async fn running_contest(
    ctx: Context<'_>,
    tx: &mut Tx,
    title: Option<&Title>,
) -> Handled<Contest> {
    let running = tx.running_contests(ctx.realm(), ctx.now).await?;
    let running = Vec::from_iter(running.into_iter().map(Event::Contest));
    match event::pick(&running, title) {
        Some(Event::Contest(contest)) => Ok(contest.clone()),
        _ => Err(offering_titles(&running, "refused-which-contest", "refused-no-contest-running")),
    }
}
