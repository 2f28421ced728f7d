//! The doctor's checks of the database and its backups. They change no file.

use jiff::{SignedDuration, Timestamp};

use super::{Finding, Report};
use crate::{
    cli::{CliError, backups, config::Config, failures::Duty},
    store::{DatabaseFile, OpenError, SchemaVersion, check_folder_writable},
};

/// A backup may be this much later than its time before it counts as overdue.
const SLACK: SignedDuration = SignedDuration::from_hours(1);

/// Says whether this release has opened the database before.
pub(super) async fn database(report: &mut Report, file: &DatabaseFile) -> bool {
    let inspected = file
        .inspect()
        .await
        .and_then(|profile| file.check_writable().map(|()| profile.map(|it| it.version)));
    let current = SchemaVersion::current();
    let has_run = matches!(inspected, Ok(Some(version)) if version == current);
    let finding = match (inspected, file.wrong_owner()) {
        (Err(error), _) => Finding::Failure(CliError::of(file)(error).to_string()),
        (Ok(_), Some(owner)) if owner.was_run_by_owner => Finding::Warning(owner.to_string()),
        (Ok(_), Some(owner)) => Finding::Failure(
            CliError::Database(file.clone(), OpenError::Owner(owner.into())).to_string(),
        ),
        (Ok(None), None) => Finding::Good(format!("{file} will be created on the first run")),
        (Ok(Some(SchemaVersion(version))), None) if has_run => {
            Finding::Good(format!("{file} is sound, at schema version {version}"))
        }
        (Ok(Some(SchemaVersion(version))), None) => Finding::Good(format!(
            "{file} is sound. An upgrade is pending: the next start copies it, and takes it from schema version {version} to {}",
            current.0
        )),
    };
    report.add("database", finding);
    has_run
}

pub(super) async fn backups(config: &Config) -> Finding {
    let backups = &config.backups;
    if !backups.are_on() {
        return Finding::Warning(backups::OFF.into());
    }
    let folder = backups.folder.display();
    let profile = config.database.profile().await.ok().flatten();
    let stock = backups.stock(profile.as_ref().map(|it| &it.lineage)).await;
    let age = stock.newest().map(|made| Timestamp::now().duration_since(made));
    let last = age.map_or("there is no good backup yet".into(), |age| {
        format!("the last good backup is {} old", in_words(age))
    });
    if let Err(error) = check_folder_writable(&backups.folder) {
        return Finding::Failure(format!("the folder {folder} cannot be written: {error}; {last}"));
    }
    if let Some(cause) = Duty::Backup.last_failure(&config.database) {
        return Finding::Failure(format!(
            "the bot's last backup failed: {cause}; {last}. Under systemd, the folder needs ReadWritePaths="
        ));
    }
    let summary =
        format!("every {} h in {folder}, keeping {}; {last}", backups.hours, backups.keep);
    if let Some(notice) = stock.foreign_notice() {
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
