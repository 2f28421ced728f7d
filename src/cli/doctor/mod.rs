//! `cowbull doctor`: one line for each thing that the bot needs.

mod connection;
mod storage;

use std::{fmt::Display, process::ExitCode};

use anstream::println;
use jiff::Timestamp;

use super::{config::Config, variable::ConfigError};
use crate::{rules::ids::ChannelId, store::SchemaVersion};

enum Finding {
    Good(String),
    /// The bot works, but its operator should know.
    Warning(String),
    Failure(String),
}

impl<T: Display, E: Display> From<Result<T, E>> for Finding {
    fn from(outcome: Result<T, E>) -> Self {
        outcome
            .map_or_else(|cause| Self::Failure(cause.to_string()), |it| Self::Good(it.to_string()))
    }
}

#[derive(Default)]
struct Report {
    has_failure: bool,
}

impl Report {
    fn add(&mut self, subject: &str, finding: impl Into<Finding>) {
        let finding = finding.into();
        self.has_failure |= matches!(finding, Finding::Failure(_));
        match finding {
            Finding::Good(detail) => println!("ok    {subject:9} {detail}"),
            Finding::Warning(detail) => println!("warn  {subject:9} {detail}"),
            Finding::Failure(cause) => println!("FAIL  {subject:9} {cause}"),
        }
    }
}

pub(super) async fn examine(
    config: Result<Config, ConfigError>,
    channel: Option<ChannelId>,
) -> ExitCode {
    let mut report = Report::default();
    report.add("settings", config.as_ref().map_err(ToString::to_string).and_then(describe));
    let Ok(config) = config else { return ExitCode::FAILURE };
    for warning in &config.misspellings {
        report.add("settings", Finding::Warning(warning.clone()));
    }
    let discord = connection::identify(&config).await;
    let profile = storage::database(&mut report, &config, discord.as_ref().ok()).await;
    report.add(
        "token",
        discord.as_ref().map(|(_, identity)| format!("belongs to {}", identity.name)),
    );
    if let Ok((rest, identity)) = &discord {
        let has_run = profile.as_ref().is_some_and(|it| it.version == SchemaVersion::current());
        connection::examine(&mut report, &config, (rest, identity), has_run, channel).await;
    }
    let now = discord.as_ref().map_or(Timestamp::now(), |(rest, _)| rest.clock.now());
    report.add("backups", storage::backups(&config.backups, profile, now).await);
    for warning in config.temporary_places() {
        report.add("folders", Finding::Warning(warning));
    }
    if let Ok((_, identity)) = discord {
        println!("\nInvite link: {}", identity.invite_link());
        match identity.user_install_link() {
            Ok(link) => println!("To add it to an account: {link}"),
            Err(advice) => println!("User installs are off: {advice}."),
        }
    }
    if report.has_failure { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

fn describe(config: &Config) -> Result<String, String> {
    if let Some(mistake) = config.log.mistake() {
        return Err(mistake.into());
    }
    let route =
        if config.proxy.is_some() { "through DISCORD_API_PROXY" } else { "straight to Discord" };
    let metrics =
        config.metrics.map_or("no metrics".into(), |address| format!("metrics on {address}"));
    Ok(format!("valid for cowbull {}; {route}; {metrics}", env!("CARGO_PKG_VERSION")))
}
