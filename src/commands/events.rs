//! Contests. Some of these are for everyone, so `app` checks who may use the others.

use super::{
    options::{Options, Parsed},
    spec::{Access::Servers, CommandSpec, Kind, OptionSpec, command, option},
    standings::COUNTED_RULES,
};
use crate::{
    app::{Command, EventsChange, EventsQuestion, Task},
    community::contest::{ContestName, DailyCap, Hours, Places, Prize, Quorum, Terms},
};

pub(super) const COMMANDS: &[CommandSpec] = &[
    command("contest start", START, start).only_for(Servers),
    command("contest stop", &[], |_| Ok(Command::Task(Task::StopContest))).only_for(Servers),
    command("contest disqualify", WHOM, disqualify).only_for(Servers),
    command("contest winners", WHICH, |it| Ok(EventsQuestion::Winners(it.label("name")?).into()))
        .only_for(Servers),
    command("contest export", WHICH, |it| Ok(EventsQuestion::Export(it.label("name")?).into()))
        .only_for(Servers),
];

const NAME: Kind = Kind::Text { max_chars: ContestName::MAX_CHARS };
const WHICH: &[OptionSpec] = &[option("name", "option-which-contest", NAME)];
const WHOM: &[OptionSpec] =
    &[option("player", "option-disqualify-player", Kind::Person).required()];

const START: &[OptionSpec] = &[
    option("name", "option-contest-name", NAME).required(),
    option("prize", "option-prize", Kind::Text { max_chars: Prize::MAX_CHARS }),
    option("hours", "option-hours", Kind::Number(Hours::RANGE)),
    option("winners", "option-winners", Kind::Number(Places::RANGE)),
    option("players", "option-players", Kind::Number(Quorum::RANGE)),
    option("daily-cap", "option-daily-cap", Kind::Number(DailyCap::RANGE)),
    COUNTED_RULES,
];

fn start(given: Options<'_>) -> Parsed<Command> {
    let terms = Terms {
        name: given.required("name", Options::label)?,
        prize: given.label("prize")?,
        places: given.number("winners")?.unwrap_or(Places::of::<3>()),
        quorum: given.number("players")?.unwrap_or(Quorum::of::<2>()),
        daily_cap: given.number("daily-cap")?,
        rules: given.choice("rules")?,
    };
    Ok(EventsChange::StartContest(terms, given.number("hours")?.unwrap_or(Hours::of::<24>()))
        .into())
}

fn disqualify(given: Options<'_>) -> Parsed<Command> {
    Ok(EventsChange::Disqualify(given.required("player", Options::member)?).into())
}
