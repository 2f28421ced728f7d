//! Leaderboards and stats.

use strum::VariantNames;

use super::{
    commands::{Access, CommandSpec, Kind, OptionSpec, command, option},
    options::{Options, Parsed},
};
use crate::{
    community::{
        calendar::Period,
        ranking::{Category, LeaderboardQuery, PageNo, Sort},
    },
    engine::{
        request::Command,
        standings::{Showing, StandingsQuestion},
    },
    rules::Preset,
};

pub const COMMANDS: &[CommandSpec] = &[
    command("leaderboard", LEADERBOARD, leaderboard).only_for(Access::Company),
    command(
        "stats",
        &[option("player", "option-stats-player", Kind::Person), COUNTED_RULES],
        |it| Ok(StandingsQuestion::Stats(it.member("player")?, it.choice("rules")?).into()),
    ),
];

pub const COUNTED_RULES: OptionSpec =
    option("rules", "option-counted-rules", Kind::Choice(Preset::VARIANTS));

const LEADERBOARD: &[OptionSpec] = &[
    option("page", "option-page", Kind::Number(PageNo::RANGE)),
    option("period", "option-period", Kind::Choice(Period::VARIANTS)),
    option("mode", "option-category", Kind::Choice(Category::VARIANTS)),
    option("sort", "option-sort", Kind::Choice(Sort::VARIANTS)),
    COUNTED_RULES,
];

fn leaderboard(given: Options<'_>) -> Parsed<Command> {
    let usual = LeaderboardQuery::default();
    let query = LeaderboardQuery {
        category: given.choice("mode")?.unwrap_or(usual.category),
        rules: given.choice("rules")?,
        period: given.choice("period")?.unwrap_or(usual.period),
        sort: given.choice("sort")?.unwrap_or(usual.sort),
        page: given.number("page")?.unwrap_or(usual.page),
    };
    Ok(StandingsQuestion::Leaderboard(query, Showing::New).into())
}
