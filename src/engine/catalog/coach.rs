//! Hints and reviews.

use strum::VariantNames;

use super::commands::{CommandSpec, Kind, command, option};
use crate::engine::{
    button::HintKind,
    coach::{CoachQuestion, HintFor},
    request::{Command, Task},
};

pub const COMMANDS: &[CommandSpec] = &[
    command(
        "cowbull hint",
        &[option("kind", "option-hint-kind", Kind::Choice(HintKind::VARIANTS))],
        |it| {
            Ok(Command::Task(Task::Hint(
                HintFor::CurrentBoard,
                it.choice("kind")?.unwrap_or_default(),
            )))
        },
    ),
    command("cowbull review", &[], |_| Ok(CoachQuestion::Review(None).into())),
];
