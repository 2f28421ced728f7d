//! Cows and Bulls (1A2B) as a Discord bot.
//!
//! The library offers [`rules`], for reading and scoring codes, and [`run`], which is the whole
//! `cowbull` command. `docs/architecture.md` in the repository is the map of the rest.

// The standard macros panic on a closed pipe, and anstream's do not.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod rules;

mod app;
mod chart;
mod cli;
mod commands;
mod community;
mod discord;
mod locales;
mod metrics;
mod solver;
mod store;
mod terminal;
mod view;
mod when;

pub use cli::run;

/// The crate's insides, for its own tests and benchmarks. Any release may change them.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::{
        app::*,
        commands::{
            Access, CommandSpec, Kind, Mention, OptionSpec, Value, catalog, custom_id, forms,
        },
        community::{
            edit::*, event::*, language::*, ranking::*, roles::*, settings::*, text::*, *,
        },
        rules::{clue::*, draft::*, game::*, ids::*, limits::*, variant::*},
        solver::*,
        store::{DatabaseFile, OpenError, SchemaVersion, Store, migrator},
        terminal::line::{member, read_command},
        view::*,
        when::{BadDay, BadTime, Doubt},
    };

    pub const VERSION: &str = env!("CARGO_PKG_VERSION");
}
