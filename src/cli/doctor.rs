//! `cowbull doctor`: one line for each thing that the bot needs. It changes nothing.

use std::{fmt::Display, process::ExitCode};

use anstream::println;

use super::{
    CliError,
    config::{Config, ConfigError},
};
use crate::{
    discord::{self, Identity, Patience, Rest},
    store::{DatabaseFile, OpenError, SchemaVersion},
};

pub(super) async fn examine(config: Result<Config, ConfigError>) -> ExitCode {
    let is_valid =
        report("settings", config.as_ref().map_err(ToString::to_string).and_then(describe));
    let Ok(config) = config else { return ExitCode::FAILURE };
    let stores = report("database", database(&config.database).await);
    let connects = connection(&config).await;
    if is_valid && stores && connects { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn report(subject: &str, finding: Result<impl Display, impl Display>) -> bool {
    match &finding {
        Ok(detail) => println!("ok    {subject:9} {detail}"),
        Err(cause) => println!("FAIL  {subject:9} {cause}"),
    }
    finding.is_ok()
}

fn describe(config: &Config) -> Result<String, String> {
    if !config.mistakes.is_empty() {
        return Err(config.mistakes.join(". "));
    }
    let backups = config.backups.as_ref().map_or("no backups".into(), |it| {
        format!("a backup every {} h in {}, keeping {}", it.hours, it.folder.display(), it.keep)
    });
    let route =
        if config.proxy.is_some() { "through DISCORD_API_PROXY" } else { "straight to Discord" };
    let metrics =
        config.metrics.map_or("no metrics".into(), |address| format!("metrics on {address}"));
    Ok(format!("valid; {route}; {metrics}; {backups}"))
}

async fn database(file: &DatabaseFile) -> Result<String, CliError> {
    let version = file.inspect().await.map_err(CliError::of(file))?;
    file.check_writable().map_err(CliError::of(file))?;
    if let Some(owner) = file.wrong_owner().filter(|it| !it.was_run_by_owner) {
        return Err(CliError::Database(file.clone(), OpenError::Owner(owner.into())));
    }
    Ok(match version {
        Some(SchemaVersion(version)) => format!("{file} is sound, at schema version {version}"),
        None => format!("{file} will be created on the first run"),
    })
}

async fn connection(config: &Config) -> bool {
    let Some(token) = &config.token else {
        return report(
            "token",
            Err::<&str, _>(format!("{} Run cowbull to be guided", config.why_no_token())),
        );
    };
    let identified = async {
        let rest = Rest::new(token, config.proxy.as_ref())?;
        Identity::fetch(&rest, Patience::Brief).await.map(|identity| (rest, identity))
    };
    let identified = identified.await;
    report(
        "token",
        identified.as_ref().map(|(_, identity)| format!("belongs to {}", identity.name)),
    );
    let Ok((rest, identity)) = identified else { return false };
    let reachable = report("gateway", discord::probe(&rest).await);
    let delivery = identity.check_delivery().map(|()| "no Interactions Endpoint URL is set");
    let delivered = report("delivery", delivery);
    println!("\nInvite link: {}", identity.invite_link());
    match identity.user_install_link() {
        Ok(link) => println!("To add it to an account: {link}"),
        Err(advice) => println!("User installs are off: {advice}."),
    }
    reachable && delivered
}
