//! The log, on standard error.

use std::{io::IsTerminal, str::FromStr};

use tracing::Level;
use tracing_subscriber::{
    filter::{LevelFilter, Targets, filter_fn},
    fmt,
    prelude::*,
};

const OWN: &str = env!("CARGO_CRATE_NAME");

/// `RUST_LOG`: a level, or a list such as `info,cowbull::discord=debug`.
pub(super) struct LogFilter {
    wanted: Targets,
    has_unknown_word: bool,
}

impl Default for LogFilter {
    fn default() -> Self {
        Self { wanted: Targets::new().with_default(Level::INFO), has_unknown_word: false }
    }
}

impl FromStr for LogFilter {
    type Err = &'static str;

    fn from_str(filter: &str) -> Result<Self, Self::Err> {
        let filter = filter.replace(' ', "");
        let wanted: Targets = filter
            .parse()
            .map_err(|_| "must be a level such as info, or a list of target=level")?;
        // The library takes a word that is not a level for the name of a crate.
        let is_known = |word: &str| {
            word.contains('=') || word.starts_with(OWN) || word.parse::<LevelFilter>().is_ok()
        };
        let has_unknown_word = !filter.split(',').all(is_known);
        let unsaid = if has_unknown_word { LevelFilter::INFO } else { LevelFilter::ERROR };
        let level = wanted.default_level().unwrap_or(unsaid);
        Ok(Self { wanted: wanted.with_default(level), has_unknown_word })
    }
}

impl LogFilter {
    pub fn mistake(&self) -> Option<&'static str> {
        self.has_unknown_word.then_some("RUST_LOG has a word that is no level, and is ignored. Use error, warn, info, debug or trace")
    }
}

/// Only the bot's own lines are ever shown. Its libraries log whole requests and events, with
/// tokens and secrets in them.
pub(super) fn start(filter: &LogFilter) {
    let wanted = filter.wanted.clone();
    // The default hook would print a panic's message, which can quote a secret.
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("a bug caused a panic at {place}");
    }));
    let shown = filter_fn(move |event| {
        event.target().starts_with(OWN) && wanted.would_enable(event.target(), event.level())
    });
    let lines =
        fmt::layer().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    let lines = lines.with_target(false).log_internal_errors(false);
    let lines = if goes_to_journal() { lines.without_time().boxed() } else { lines.boxed() };
    tracing_subscriber::registry().with(lines).with(shown).init();
    tracing::info!("cowbull {} is starting", env!("CARGO_PKG_VERSION"));
}

/// systemd's journal stamps each line itself. Standard error is compared with the stream that
/// systemd names, since programs whose output goes elsewhere inherit the variable.
#[cfg(unix)]
fn goes_to_journal() -> bool {
    use std::os::{fd::AsFd, unix::fs::MetadataExt};

    let stream = std::io::stderr()
        .as_fd()
        .try_clone_to_owned()
        .and_then(|it| std::fs::File::from(it).metadata());
    stream
        .is_ok_and(|it| std::env::var("JOURNAL_STREAM") == Ok(format!("{}:{}", it.dev(), it.ino())))
}

#[cfg(not(unix))]
fn goes_to_journal() -> bool {
    false
}
