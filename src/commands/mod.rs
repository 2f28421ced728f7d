//! The names that front ends share: slash commands with their options, and the ids of buttons.
//! All of them are a promise, since they live on in people's habits and in old messages.

mod catalog;
pub mod custom_id;
mod parsing;

pub use catalog::{Access, CATALOG, CommandSpec, Kind, OptionSpec};
pub use parsing::{Mention, Value, parse};
