//! Cows and Bulls (1A2B) as a Discord bot.
//!
//! The library offers [`rules`], for reading and scoring codes, and [`run`], which is the whole
//! `cowbull` command. `docs/architecture.md` in the repository is the map of the rest.

// The standard macros panic on a closed pipe, and anstream's do not.
#![cfg_attr(not(test), deny(clippy::print_stdout, clippy::print_stderr))]

pub mod rules;

#[macro_use]
mod store;
#[macro_use]
mod engine;
mod chart;
mod cli;
mod community;
mod discord;
mod locales;
mod metrics;
mod solver;
mod terminal;
mod when;

mod features;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
mod sendable;

pub use crate::cli::run;
