//! Contests. Some of these are for everyone, so `app` checks who may use the others.

use strum::VariantNames;

use super::{
    commands::{Access::Servers, CommandSpec, Kind, OptionSpec, command, option},
    options::{Options, Parsed},
};
use crate::{
    community::{
        contest::{
            ContestName, DailyCap, Hours, Places, Prize, Quorum, Scope, Scoring, Season, Terms,
        },
        event::Ruling,
    },
    engine::{
        command::{Command, reading},
        contests::{ContestChange, ContestQuestion},
        events::EventChange,
        refusal::Refusal,
        reply::Reply,
        suggestions::Suggested,
    },
    features::results::COUNTED_RULES,
};

pub const COMMANDS: &[CommandSpec] = &[
    command("contest start", START, start).only_for(Servers),
    command("contest stop", &[RUNNING], |it| {
        let title = it.label("name")?;
        Ok(reading(async move |ctx| ctx.stop_contest(title).await.map(Reply::from)))
    })
    .only_for(Servers),
    command("contest disqualify", DISQUALIFY, |it| rule(Ruling::Disqualify, it)).only_for(Servers),
    command("contest reinstate", REINSTATE, |it| rule(Ruling::Reinstate, it)).only_for(Servers),
    command("contest winners", WHICH, |it| Ok(ContestQuestion::Winners(it.label("name")?).into()))
        .only_for(Servers),
    command("contest export", WHICH, |it| Ok(ContestQuestion::Export(it.label("name")?).into()))
        .only_for(Servers),
];

pub const NAME: Kind = Kind::Text { max_chars: ContestName::MAX_CHARS };
pub const PRIZE: OptionSpec =
    option("prize", "option-prize", Kind::Text { max_chars: Prize::MAX_CHARS });
pub const ROLE: OptionSpec = option("role", "option-role", Kind::Role);
const SCORINGS: &[&str] = &["wins", "points"];

const RUNNING: OptionSpec =
    option("name", "option-running-contest", Kind::Suggested(Suggested::RunningContests));
const RULED: OptionSpec =
    option("name", "option-ruled-event", Kind::Suggested(Suggested::OpenToRulings));
const WHICH: &[OptionSpec] =
    &[option("name", "option-which-contest", Kind::Suggested(Suggested::Contests))];
const DISQUALIFY: &[OptionSpec] =
    &[option("player", "option-disqualify-player", Kind::Person).required(), RULED];
const REINSTATE: &[OptionSpec] =
    &[option("player", "option-unblock-player", Kind::Person).required(), RULED];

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

fn rule(ruling: Ruling, given: Options<'_>) -> Parsed<Command> {
    let player = given.required("player", Options::member)?.id;
    Ok(EventChange::RuleByName(ruling, given.label("name")?, player).into())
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
        Some(_) if terms.every.is_some() => Err(Refusal::SeasonWithHours),
        hours => Ok(ContestChange::Start(terms, hours.unwrap_or(Hours::of::<24>())).into()),
    }
}
