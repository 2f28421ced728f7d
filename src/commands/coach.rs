//! Hints and reviews.

use super::spec::{CommandSpec, command};
use crate::app::{CoachQuestion, Command, Task};

pub(super) const COMMANDS: &[CommandSpec] = &[
    command("cowbull hint", &[], |_| Ok(Command::Task(Task::Hint(None)))),
    command("cowbull review", &[], |_| Ok(CoachQuestion::Review(None).into())),
];
