//! The starts that are refused because they would lose a community's games.

use std::path::{self, PathBuf};

use anstream::println;

use super::{CliError, config::Config};
use crate::{
    discord::{self, Identity, Patience, Rest},
    store::{DatabaseFile, OpenError, Profile, Store},
};

#[derive(Debug, thiserror::Error)]
#[error(
    "there is no database at {}, but this bot has run before: {}. Nothing was created.
  If the database is elsewhere, start the bot in that folder, or set DATABASE_URL. In Docker, mount its volume at /data.
  If it is lost, run: cowbull restore {}
  To begin again with no games, run: cowbull init",
    path::absolute(.database.path()).unwrap_or(.database.path().into()).display(),
    if .copy.is_some() { "a copy of its database is still here" } else { "Discord has its commands" },
    .copy.as_deref().unwrap_or("FILE".as_ref()).display()
)]
pub(super) struct DatabaseIsGone {
    database: DatabaseFile,
    copy: Option<PathBuf>,
}

/// Reads the database's profile, which is missing only if this may be a first run.
pub(super) async fn check_disk(config: &Config) -> Result<Option<Profile>, CliError> {
    let database = config.database.clone();
    database.check_log_is_its_own().map_err(CliError::of(&database))?;
    let profile = database.profile().await.map_err(CliError::of(&database))?;
    let newest_backup = config.backups.all().pop().map(|it| it.path);
    match (&profile, newest_backup.or_else(|| database.leftovers().pop())) {
        (None, copy @ Some(_)) => Err(DatabaseIsGone { database, copy }.into()),
        _ => Ok(profile),
    }
}

pub(super) async fn check_with_discord(
    database: &DatabaseFile,
    profile: Option<&Profile>,
    (rest, identity): (&Rest, &Identity),
    patience: Patience,
) -> Result<(), CliError> {
    match profile {
        None if discord::has_own_commands(rest, identity, patience).await? => {
            Err(DatabaseIsGone { database: database.clone(), copy: None }.into())
        }
        Some(&Profile { application: Some(owner), .. }) if owner != identity.application() => {
            Err(CliError::Database(database.clone(), OpenError::OtherApplication(owner)))
        }
        _ => Ok(()),
    }
}

/// `cowbull adopt`
pub(super) async fn adopt(config: &Config) -> Result<(), CliError> {
    let (database, blame) = (&config.database, CliError::of(&config.database));
    let token =
        config.token.as_ref().ok_or_else(|| CliError::NoToken { why: config.why_no_token() })?;
    database.profile().await.and_then(|it| it.ok_or(OpenError::Missing)).map_err(&blame)?;
    let (_, identity) = config.identify(token).await.map_err(|error| config.explain(error))?;
    let store = Store::open(database).await.map_err(blame)?;
    let handed = store.hand_to(identity.application()).await;
    store.close().await;
    database.hand_over_lock();
    handed?;
    println!(
        "{database} now belongs to {}. Invite that bot to each of your servers, since a server's games \
         are deleted 30 days after the bot finds that it is not there:\n{}",
        identity.name,
        identity.invite_link()
    );
    Ok(())
}

/// `cowbull init`
pub(super) async fn init(database: &DatabaseFile) -> Result<(), CliError> {
    database.create().await.map_err(CliError::of(database))?;
    println!("Made an empty database at {database}. You can start the bot now.");
    Ok(())
}
