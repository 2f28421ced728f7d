//! `/contest start`.

use strum::VariantNames;

use super::{
    contest::{
        DailyCap, Hours, MOST_RUNNING, Places, Prize, Quorum, Scope, Scoring, Season, Terms,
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

const SCORINGS: &[&str] = &["wins", "points"];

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
];

pub fn register(catalog: &mut Catalog) {
    catalog.command("contest start", START, start).limit_to(Access::Servers);
}

fn start(given: Options<'_>) -> Parsed<Command> {
    let terms = Terms {
        name: given.required("name", Options::label)?,
        prize: given.label("prize")?,
        places: given.number("winners")?.unwrap_or(Places::of::<3>()),
        quorum: given.number("players")?.unwrap_or(Quorum::of::<2>()),
        daily_cap: given.number("daily-cap")?,
        rules: given.choice("rules")?,
        scoring: match given.text("scoring")? {
            None | Some("wins") => Scoring::Wins,
            Some("points") => Scoring::Points,
            Some(_) => return Err(Refusal::BadChoice { option: "scoring", choices: SCORINGS }),
        },
        scope: given.choice("scope")?.unwrap_or_default(),
        every: given.choice("every")?,
        role: given.role("role")?,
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
    let place = ctx.request.place;
    if tx.running_contests(place.realm, ctx.now).await?.len() >= MOST_RUNNING {
        return Err(refusal!("refused-too-many-contests", limit = MOST_RUNNING).into());
    }
    require_new_name(ctx, tx, &terms.name).await?;
    ctx.choose_role(tx, terms.role).await?;
    let ends_at = match terms.every {
        Some(season) => season.around(ctx.now, &ctx.settings.zone).end,
        None => ctx.now + SignedDuration::from_hours(hours.get().into()),
    };
    let (organiser, terms) = (Some(ctx.caller()), (terms, terms.every.and(Some(1))));
    let contest =
        tx.create_contest((place, ctx.origin()), organiser, terms, ctx.now..ends_at).await?;
    tx.schedule(END_CONTEST.of(contest.id), place.realm, ends_at).await?;
    ctx.log(tx, LogKind::Created.to_event(contest.title())).await?;
    Ok(Reply::drawn(move |to| started(to, &contest)))
}
