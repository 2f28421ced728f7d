//! The daily puzzle.

use super::{
    play::NUMBER,
    spec::{CommandSpec, command},
};
use crate::app::DailyChange;

pub(super) const COMMANDS: &[CommandSpec] = &[command("daily", &[NUMBER], |it| {
    Ok(DailyChange::Play(it.text("number")?.map(Into::into)).into())
})];
