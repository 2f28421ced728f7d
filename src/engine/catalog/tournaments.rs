//! Tournaments. Anyone may list them, so `app` checks who may use the others.

use strum::VariantNames;

use super::{
    commands::{Access::Servers, CommandSpec, Kind, OptionSpec, command, option},
    contests::{NAME, PRIZE, ROLE},
    options::{Options, Parsed},
};
use crate::{
    community::tournament::{Format, Repeat, TournamentTerms},
    engine::{
        command::{Command, writing},
        suggestions::Suggested,
        tournaments::{TournamentChange, TournamentQuestion},
    },
    rules::{
        Preset,
        limits::{Minutes, Rounds},
    },
};

pub const COMMANDS: &[CommandSpec] = &[
    command("tournament create", CREATE, create).only_for(Servers),
    command("tournament list", &[], |_| Ok(TournamentQuestion::List.into())).only_for(Servers),
    command("tournament begin", WHICH, |it| Ok(TournamentChange::Begin(it.label("name")?).into()))
        .only_for(Servers),
    command(
        "tournament cancel",
        WHICH,
        |it| Ok(TournamentChange::Cancel(it.label("name")?).into()),
    )
    .only_for(Servers),
];

const WHICH: &[OptionSpec] =
    &[option("name", "option-which-tournament", Kind::Suggested(Suggested::Tournaments))];

const CREATE: &[OptionSpec] = &[
    option("name", "option-tournament-name", NAME).required(),
    option("when", "option-when", Kind::Suggested(Suggested::Times)).required(),
    option("every", "option-repeat", Kind::Choice(Repeat::VARIANTS)).labelled_as("repeat"),
    option("format", "option-format", Kind::Choice(Format::VARIANTS)),
    option("rounds", "option-tournament-rounds", Kind::Number(Rounds::RANGE)),
    option("rules", "option-rules", Kind::Choice(Preset::VARIANTS)),
    option("minutes", "option-round-minutes", Kind::Number(Minutes::RANGE)),
    PRIZE,
    option("ping", "option-tournament-ping", Kind::Role),
    ROLE,
];

fn create(given: Options<'_>) -> Parsed<Command> {
    let format = given.choice("format")?.unwrap_or_default();
    let usual_rounds = if format == Format::League { Rounds::of::<3>() } else { Rounds::of::<1>() };
    let mut terms = TournamentTerms {
        name: given.required("name", Options::label)?,
        prize: given.label("prize")?,
        format,
        rounds: given.number("rounds")?.unwrap_or(usual_rounds),
        rules: Preset::default(),
        minutes: Minutes::of::<1>(),
        every: given.choice("every")?,
        ping: given.role("ping")?,
        role: given.role("role")?,
    };
    terms.minutes = given.number("minutes")?.unwrap_or(terms.boards_a_round().usual_race_length());
    let (rules, when) = (given.choice("rules")?, given.required("when", Options::text)?);
    let (change, silent) =
        (TournamentChange::Create(terms, rules, when.into()), given.silent_role("ping"));
    Ok(writing(async move |ctx, tx| {
        Ok(ctx.change_tournament(tx, &change).await?.warning_of_silent(silent))
    }))
}
