//! `/contest start`.

use jiff::ToSpan;
use strum::VariantNames;

use super::{
    contest::{
        Contest, DailyCap, Hours, MOST_RUNNING, Places, Prize, Quorum, Scope, Scoring, Season,
        Terms,
    },
    ending::END_CONTEST,
    view::started,
};
use crate::{
    community::text::ContestName,
    features::{events::editing::require_new_name, prelude::*, results::COUNTED_RULES},
};

pub const NAME: Kind = Kind::Text { max_chars: ContestName::MAX_CHARS };

pub const PRIZE: OptionSpec =
    option("prize", "option-prize", Kind::Text { max_chars: Prize::MAX_CHARS });

pub const ROLE: OptionSpec = option("role", "option-role", Kind::Role);

pub const REQUIRES: OptionSpec = option("requires", "option-requires", Kind::Role);

const SCORINGS: &[&str] = &["wins", "points", "daily"];

const START: &[OptionSpec] = &[
    option("name", "option-contest-name", NAME).required(),
    PRIZE,
    option("hours", "option-hours", Kind::Number(Hours::RANGE)),
    option("winners", "option-winners", Kind::Number(Places::RANGE)),
    option("players", "option-players", Kind::Number(Quorum::RANGE)),
    option("daily-cap", "option-daily-cap", Kind::Number(DailyCap::RANGE)),
    COUNTED_RULES,
    option("scoring", "option-scoring", Kind::Choice(SCORINGS)),
    option("scope", "option-scope", Kind::Choice(Scope::VARIANTS)),
    option("every", "option-season", Kind::Choice(Season::VARIANTS)).labelled_as("season"),
    ROLE,
    REQUIRES,
];

pub fn register(catalog: &mut Catalog) {
    catalog.command("contest start", START, start).limit_to(Access::Servers);
}

fn start(given: Options<'_>) -> Parsed<Command> {
    let scoring = match given.text("scoring")? {
        None => Scoring::Wins,
        Some(name)
            if SCORINGS.contains(&name)
                && let Ok(scoring) = name.parse() =>
        {
            scoring
        }
        Some(_) => return Err(Refusal::BadChoice { option: "scoring", choices: SCORINGS }),
    };
    // People open their daily in any channel.
    let usual_scope = if scoring == Scoring::Daily { Scope::Server } else { Scope::Channel };
    let terms = Terms {
        name: given.required("name", Options::label)?,
        prize: given.label("prize")?,
        places: given.number("winners")?.unwrap_or(Places::of::<3>()),
        quorum: given.number("players")?.unwrap_or(Quorum::of::<2>()),
        daily_cap: given.number("daily-cap")?,
        rules: given.choice("rules")?,
        scoring,
        scope: given.choice("scope")?.unwrap_or(usual_scope),
        every: given.choice("every")?,
        role: given.role("role")?,
        requires: given.role_or_everyone("requires")?.flatten(),
        is_from_setup: false,
    };
    match given.number("hours")? {
        Some(_) if terms.every.is_some() => Err(refusal!("refused-season-with-hours")),
        hours => Ok(writing(async move |ctx, tx| {
            start_contest(ctx, tx, &terms, hours.unwrap_or(Hours::of::<24>())).await
        })),
    }
}

async fn start_contest(ctx: Context<'_>, tx: &mut Tx, terms: &Terms, hours: Hours) -> Handled {
    ctx.require_organiser()?;
    ctx.require_allowed_channel()?;
    require_room_for_contest(ctx, tx).await?;
    require_new_name(ctx, tx, &terms.name).await?;
    ctx.choose_role(tx, terms.role).await?;
    let contest = open_contest(ctx, tx, (terms, terms.every.and(Some(1))), hours).await?;
    let contact = ctx.request.caller.name.clone();
    Ok(Reply::drawn(move |to| started(to, &contest, Some(&contact))))
}

pub async fn require_room_for_contest(ctx: Context<'_>, db: &mut Reader) -> Handled<()> {
    if db.running_contests(ctx.realm(), ctx.now).await?.len() >= MOST_RUNNING {
        return Err(refusal!("refused-too-many-contests", limit = MOST_RUNNING).into());
    }
    Ok(())
}

/// Gives the first day whose daily a new contest would count. Once someone has begun today's, others
/// may have finished it or know its secret.
pub async fn first_fair_day(ctx: Context<'_>, db: &mut Reader) -> Result<Date> {
    let today = ctx.settings.zone.day_of(ctx.now);
    let has_begun = db.has_begun_daily(ctx.realm(), today).await?;
    Ok(today.saturating_add(i64::from(has_begun).days()))
}

/// Stores a contest in the caller's channel. The `hours` are not used for a season.
pub async fn open_contest(
    ctx: Context<'_>,
    tx: &mut Tx,
    numbered @ (terms, _): (&Terms, Option<u32>),
    hours: Hours,
) -> Handled<Contest> {
    let (place, zone, first_day) =
        (ctx.request.place, &ctx.settings.zone, first_fair_day(ctx, tx).await?);
    let counts_from = if terms.scoring == Scoring::Daily {
        ctx.now.max(zone.start_of(first_day))
    } else {
        ctx.now
    };
    let ends_at = match terms.every {
        Some(season) => season.around(counts_from, zone).end,
        None => ctx.now + SignedDuration::from_hours(hours.get().into()),
    };
    if ends_at <= counts_from {
        return Err(refusal!("refused-no-daily-in-time").into());
    }
    let (origin, organiser) = ((place, ctx.origin()), Some(ctx.caller()));
    let contest =
        tx.create_contest(origin, organiser, numbered, ctx.now..ends_at, first_day).await?;
    tx.schedule(END_CONTEST.of(contest.id), place.realm, ends_at).await?;
    ctx.log(tx, LogKind::Created.to_event(contest.title())).await?;
    Ok(contest)
}
