//! Carrying a plan out, in one transaction. Only what differs from the form as it stood is changed,
//! so that an edit made in another way is kept.

use super::{
    draft::Piece,
    plan::{Plan, Times},
    preview::{done, stored_plan},
    roles::arrange_roles,
    standing::{Made, Standing},
};
use crate::{
    community::{calendar::Repeat, settings::Settings},
    engine::{Request, messages::News},
    features::{
        daily::{Morning, MorningChange, replace_morning},
        events::{
            Details, Event, cancel_event,
            contests::{
                Contest, Hours, Places, Quorum, Scope, Scoring, Season, Terms, open_contest,
            },
            tournaments::{
                Format, Tournament, TournamentTerms, save_edit, schedule_tournament,
                show_tournament,
            },
        },
        prelude::*,
    },
};

pub const CONFIRM_SETUP: ButtonSpec<(Timestamp, Times)> =
    button("setup:confirm:{}", "button-confirm").styled(Style::Inviting);

pub fn register(catalog: &mut Catalog) {
    catalog.button(CONFIRM_SETUP, |(at, times)| {
        writing(async move |ctx, tx| {
            let mut plan = stored_plan(ctx, tx, at, times).await?;
            if plan.has(Piece::Roles) {
                // The manager may have followed the link since the preview.
                let hierarchy = ctx.request.hierarchy.as_ref().ok_or(Refusal::RolesUnknown)?;
                plan.draft.mending_link.clone_from(&hierarchy.mending_link);
            }
            tx.drop_setup_draft(ctx.realm(), ctx.caller()).await?;
            carry_out(ctx, tx, &plan).await?;
            Ok(done(plan))
        })
    });
}

async fn carry_out(ctx: Context<'_>, tx: &mut Tx, plan: &Plan) -> Handled<()> {
    let settings = &Settings { zone: plan.zone.clone(), ..ctx.settings.clone() };
    ctx.change_settings(tx, settings).await?;
    // The rest is done as if it had been asked for in the chosen channel.
    let place = Place { channel: plan.draft.channel, ..ctx.request.place };
    let mut request = Request { place, parent: plan.draft.parent, ..ctx.request.clone() };
    request.reach.is_there = true;
    let ctx = Context { request: &request, settings, ..ctx };
    // A new time zone has moved the events.
    let standing = Standing::of(tx, ctx.realm()).await?;
    let moves_to = Some(place.channel).filter(|&it| Some(it) != standing.channel());
    arrange_morning(ctx, tx, plan, &standing.morning, moves_to).await?;
    arrange_tournament(ctx, tx, plan, &standing.tournament, moves_to).await?;
    arrange_season(ctx, tx, plan, &standing.season, moves_to).await?;
    Ok(arrange_roles(ctx, tx, plan).await?)
}

async fn arrange_morning(
    ctx: Context<'_>,
    tx: &mut Tx,
    plan: &Plan,
    made: &Made<Morning>,
    moves_to: Option<ChannelId>,
) -> Handled<()> {
    let (old, hour) = (made.own().copied(), plan.times.morning);
    let change = MorningChange {
        channel: moves_to.map(Into::into),
        hour: Some(hour),
        ..MorningChange::default()
    };
    let new = plan
        .has(Piece::Morning)
        .then(|| Morning { is_from_setup: true, ..change.applied_to(old, ctx) });
    let where_and_when = |it: Morning| (it.channel, it.hour);
    if new.map(where_and_when) != old.map(where_and_when) {
        replace_morning(ctx, tx, old, new).await?;
    }
    Ok(())
}

async fn arrange_tournament(
    ctx: Context<'_>,
    tx: &mut Tx,
    plan: &Plan,
    made: &Made<Tournament>,
    moves_to: Option<ChannelId>,
) -> Result<()> {
    let (every, due_at) =
        (plan.has(Piece::Tournament).then_some(Repeat::Week), plan.zone.instant(plan.start));
    match made {
        Made::Not if every.is_some() => {
            let usual = TournamentTerms::usual(
                plan.tournament_name.clone(),
                Format::League,
                None,
                ctx.settings.rules,
            );
            let terms = TournamentTerms { every, is_from_setup: true, ..usual };
            let tournament = schedule_tournament(ctx, tx, terms, (plan.start, due_at)).await?;
            show_tournament(tx, &tournament, News::Milestone, ctx.now).await
        }
        Made::Not | Made::ByCommand => Ok(()),
        Made::BySetup(before) if every.is_none() && before.stage.takes_entrants() => {
            cancel_event(ctx, tx, Event::Tournament(before.clone())).await.map(drop)
        }
        Made::BySetup(before) => {
            let mut after = before.clone();
            after.terms.every = every;
            after.place.channel = moves_to.unwrap_or(before.place.channel);
            if plan.start != before.local {
                (after.local, after.due_at) = (plan.start, due_at);
            }
            if (after.terms.every, after.place, after.local)
                == (before.terms.every, before.place, before.local)
            {
                return Ok(());
            }
            ctx.log(tx, LogKind::Edited.to_event(before.title())).await?;
            save_edit(tx, before, after, ctx.now).await
        }
    }
}

async fn arrange_season(
    ctx: Context<'_>,
    tx: &mut Tx,
    plan: &Plan,
    made: &Made<Contest>,
    moves_to: Option<ChannelId>,
) -> Handled<()> {
    let every = plan.has(Piece::Season).then_some(Season::Month);
    match made {
        Made::Not if every.is_some() => {
            let numbered = (&season_of_dailies(plan), Some(plan.season_number));
            open_contest(ctx, tx, numbered, Hours::of::<24>()).await?;
        }
        Made::Not | Made::ByCommand => {}
        Made::BySetup(season) => {
            let before = Event::Contest(season.clone()).details(&plan.zone);
            let (prize, channel) = (plan.prize.clone(), moves_to.unwrap_or(before.channel));
            let after = Details { prize, channel, ..before.clone() };
            if after != before || every != season.terms.every {
                tx.edit_contest(season.id, &after).await?;
                tx.save_terms(season.id, &Terms { every, ..season.terms.clone() }).await?;
                ctx.log(tx, LogKind::Edited.to_event(season.title())).await?;
            }
        }
    }
    Ok(())
}

/// More accounts and more hours add nothing to a season of this kind.
fn season_of_dailies(plan: &Plan) -> Terms {
    Terms {
        name: plan.season_name.clone(),
        prize: plan.prize.clone(),
        places: Places::of::<1>(),
        quorum: Quorum::of::<2>(),
        daily_cap: None,
        rules: None,
        scoring: Scoring::Daily,
        scope: Scope::Server,
        every: Some(Season::Month),
        role: None,
        requires: None,
        is_from_setup: true,
    }
}
