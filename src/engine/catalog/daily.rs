//! The daily puzzle.

use super::{
    commands::{CommandSpec, Kind, OptionSpec, command, option},
    play::NUMBER,
};
use crate::engine::{daily::DailyChange, suggestions::Suggested};

const DAY: OptionSpec = option("day", "option-day", Kind::Suggested(Suggested::MissedDays));

pub const COMMANDS: &[CommandSpec] = &[command("daily", &[NUMBER, DAY], |it| {
    let guess = it.text("number")?.map(Into::into);
    Ok(match it.text("day")? {
        Some(day) => DailyChange::PlayDay(day.into(), guess),
        None => DailyChange::Play(guess),
    }
    .into())
})];
