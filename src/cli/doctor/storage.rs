//! The doctor's checks of the database and its backups. They change no file.

use jiff::{SignedDuration, Timestamp};

use super::{Finding, Report};
use crate::{
    cli::{
        CliError,
        backups::{self, Backups},
        config::Config,
        failures::Duty,
        safeguards,
    },
    discord::{Identity, Patience, Rest},
    store::{OpenError, Profile, SchemaVersion, check_folder_writable},
};

/// A backup may be this much later than its time before it counts as overdue.
const SLACK: SignedDuration = SignedDuration::from_hours(1);

pub(super) async fn database(
    report: &mut Report,
    config: &Config,
    discord: Option<&(Rest, Identity)>,
) -> Option<Profile> {
    let (file, current) = (&config.database, SchemaVersion::current());
    let version = check_start(config, discord).await.map(|found| found.map(|it| it.version));
    let finding = match (version, file.wrong_owner()) {
        (Err(error), _) => Finding::Failure(error.to_string()),
        (Ok(_), Some(owner)) if owner.was_run_by_owner => Finding::Warning(owner.to_string()),
        (Ok(_), Some(owner)) => Finding::Failure(
            CliError::Database(file.clone(), OpenError::Owner(owner.into())).to_string(),
        ),
        (Ok(None), None) => Finding::Good(format!("{file} will be created on the first run")),
        (Ok(Some(version)), None) if version == current => {
            Finding::Good(format!("{file} is sound, at schema version {}", version.0))
        }
        (Ok(Some(SchemaVersion(version))), None) => Finding::Good(format!(
            "{file} is sound. An upgrade is pending: the next start copies it, and takes it from schema version {version} to {}",
            current.0
        )),
    };
    report.add("database", finding);
    file.profile().await.ok().flatten()
}

/// Makes every check that could refuse a start.
async fn check_start(
    config: &Config,
    discord: Option<&(Rest, Identity)>,
) -> Result<Option<Profile>, CliError> {
    let file = &config.database;
    let profile = safeguards::check_disk(config).await?;
    file.inspect().await.and_then(|_| file.check_writable()).map_err(CliError::of(file))?;
    if let Some((rest, identity)) = discord {
        safeguards::check_with_discord(file, profile.as_ref(), (rest, identity), Patience::Brief)
            .await?;
    }
    Ok(profile)
}

pub(super) async fn backups(
    backups: &Backups,
    profile: Option<Profile>,
    now: Timestamp,
) -> Finding {
    if !backups.are_on() {
        return Finding::Warning(backups::OFF.into());
    }
    let folder = backups.folder.display();
    let stock = backups.stock(profile.as_ref().map(|it| &it.lineage)).await;
    let age = stock.newest().map(|made| now.duration_since(made));
    let none = match stock.foreign.len() + stock.rescued.len() {
        copies @ 1.. if profile.is_none() => format!("copies in that folder: {copies}"),
        _ => "there is no good backup yet".into(),
    };
    let last = age.map_or(none, |age| format!("the last good backup is {} old", in_words(age)));
    if let Err(error) = check_folder_writable(&backups.folder) {
        return Finding::Failure(format!("the folder {folder} cannot be written: {error}; {last}"));
    }
    if let Some(cause) = Duty::Backup.last_failure(&backups.database) {
        return Finding::Failure(format!(
            "the bot's last backup failed: {cause}; {last}. Under systemd, the folder needs ReadWritePaths="
        ));
    }
    let summary =
        format!("every {} h in {folder}, keeping {}; {last}", backups.hours, backups.keep);
    if let Some(notice) = profile.and(stock.notice()) {
        Finding::Warning(format!("{summary}; {notice}"))
    } else if age.is_some_and(|age| age > backups.interval() + SLACK) {
        Finding::Warning(format!("{summary}, so one is overdue. Is the bot running?"))
    } else {
        Finding::Good(summary)
    }
}

fn in_words(age: SignedDuration) -> String {
    match age.as_mins().max(0) {
        minutes @ ..120 => format!("{minutes} min"),
        minutes @ ..2880 => format!("{} hours", minutes / 60),
        minutes => format!("{} days", minutes / 1440),
    }
}
