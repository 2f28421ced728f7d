//! The log, on standard error.

use std::{io::IsTerminal, str::FromStr};

use tracing::Level;
use tracing_subscriber::{
    filter::{Targets, filter_fn},
    fmt,
    prelude::*,
};

/// `RUST_LOG`: a level, or a list such as `info,cowbull::discord=debug`.
pub(super) struct LogFilter(Targets);

impl Default for LogFilter {
    fn default() -> Self {
        Self(Targets::new().with_default(Level::INFO))
    }
}

impl FromStr for LogFilter {
    type Err = &'static str;

    fn from_str(filter: &str) -> Result<Self, Self::Err> {
        filter
            .parse()
            .map(Self)
            .map_err(|_| "must be a level such as info, or a list of target=level")
    }
}

/// Only the bot's own lines are ever shown. Its libraries log whole requests and events, with
/// tokens and secrets in them.
pub(super) fn start(LogFilter(wanted): LogFilter) {
    // The default hook would print a panic's message, which can quote a secret.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("a bug caused a panic at {place}");
    }));
    let shown = filter_fn(move |event| {
        event.target().starts_with(env!("CARGO_CRATE_NAME"))
            && wanted.would_enable(event.target(), event.level())
    });
    let lines =
        fmt::layer().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry().with(lines.with_target(false)).with(shown).init();
}
