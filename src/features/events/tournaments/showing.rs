//! Drawing a tournament for a caller or for its channel.

use super::{
    organising::tournament_here, report::TournamentReport, tournament::Stage,
    view::tournaments_screen,
};
use crate::{
    engine::{
        Answer,
        messages::{OutboxTask, Post},
    },
    features::prelude::*,
    store::{TopicSpec, Urgency, aside, topic},
};

/// Shows the tournament with the caller's own part in it.
pub const STANDING: ButtonSpec<TournamentId> = button("tournament:{}:standing", "button-standing");
pub const TOURNAMENT_POST: TopicSpec<TournamentId> = topic("tournament", Urgency::News);

pub fn register(catalog: &mut Catalog) {
    catalog
        .command("tournament list", &[], |_| Ok(reading(async |ctx| list_tournaments(ctx).await)))
        .limit_to(Access::Servers);
    catalog.button(STANDING, |id| {
        reading(async move |ctx| Ok(show_tournament(ctx, id).await?.reply()))
    });
    catalog.topic(TOURNAMENT_POST, async |app, id| tournament_task(&app, id).await);
}

pub async fn show_tournament(ctx: ReadContext<'_>, id: TournamentId) -> Handled<TournamentReport> {
    let ticket = ctx.ticket()?;
    let mut reader = ticket.read().await?;
    let tournament = tournament_here(*ctx, &mut reader, id).await?;
    let viewer = Viewer::Player(ctx.caller());
    let report =
        TournamentReport { viewer, ..TournamentReport::of(&mut reader, tournament).await? };
    drop(reader);
    Ok(if ctx.request.reach.can_show_pictures {
        ticket.search(|| report.with_bracket()).await?
    } else {
        report
    })
}

pub async fn tournament_task(app: &App, id: TournamentId) -> Result<Option<OutboxTask>> {
    let mut reader = app.read().await?;
    let Some(tournament) = reader.tournament(id).await?.filter(|it| it.is_announced) else {
        return Ok(None);
    };
    let settings = reader.settings(tournament.place.realm).await?;
    let has_picture = matches!(tournament.stage, Stage::Break | Stage::Over);

    let (to, language) = (tournament.place, tournament.language);
    let mut report = TournamentReport::of(&mut reader, tournament).await?;
    drop(reader);
    // The round's job is about to announce the new deadline, and it must not be posted twice.
    if report.round.as_ref().is_some_and(|it| report.tournament.has_new_deadline(it.sight.deadline))
    {
        return Ok(None);
    }
    if has_picture && report.tournament.can_show_pictures {
        report = aside(|| report.with_bracket()).await?;
    }
    let answer = Answer { reply: report.reply(), settings };
    Ok(Some(Post::in_channel(to, language, answer).into()))
}

async fn list_tournaments(ctx: ReadContext<'_>) -> Handled {
    ctx.require_server()?;
    let (mut reader, mut listed) = (ctx.read().await?, vec![]);
    for tournament in reader.live_tournaments(ctx.realm()).await? {
        let entrants = reader.entrants(tournament.id).await?.len();
        listed.push((tournament, entrants));
    }
    Ok(Reply::to_caller(move |words| tournaments_screen(words, &listed)))
}
