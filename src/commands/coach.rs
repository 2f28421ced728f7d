//! Hints and reviews.

use strum::VariantNames;

use super::spec::{CommandSpec, Kind, command, option};
use crate::app::{CoachQuestion, Command, HintFor, HintKind, Task};

pub(super) const COMMANDS: &[CommandSpec] = &[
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
