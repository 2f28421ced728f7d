//! `cowbull forget`, for someone who asks the operator to erase them.

use std::time::Duration;

use anstream::println;

use super::{CliError, backups::Backups};
use crate::{
    engine::{App, Pacing, World},
    features::CATALOG,
    rules::ids::PlayerId,
    store::{ErasureRequest, OpenError, SchemaVersion, Store},
};

const LOOK_EVERY: Duration = Duration::from_millis(100);

pub(super) async fn forget(
    backups @ Backups { database, .. }: &Backups,
    player: PlayerId,
) -> Result<(), CliError> {
    let profile = database.profile().await.and_then(|it| it.ok_or(OpenError::Missing));
    let is_current = profile.map_err(CliError::of(database))?.version == SchemaVersion::current();
    let was_known = match database.is_in_use() {
        true if is_current => forget_beside_bot(backups, player).await?,
        true => return Err(CliError::OlderBotIsRunning),
        false => forget_while_stopped(backups, player).await?,
    };
    if !is_current {
        println!(
            "The database was first upgraded to this release. A copy from before lies beside it."
        );
    }
    if was_known {
        println!("Erased {player} in every server and chat.");
        println!(
            "The bot takes back their roles. Backups hold them until those expire, and this release erases them again after a restore."
        );
    } else {
        println!("No name or game of {player} is stored. If you expected one, check the id.");
    }
    Ok(())
}

/// Says whether the player was known.
async fn forget_beside_bot(backups: &Backups, player: PlayerId) -> Result<bool, CliError> {
    let mut request = ErasureRequest::file(&backups.database, player).await?;
    while !request.is_done().await? {
        if !backups.database.is_in_use() {
            forget_while_stopped(backups, player).await?;
        }
        tokio::time::sleep(LOOK_EVERY).await;
    }
    Ok(request.was_known)
}

/// Says whether the player was known. Time stands where the bot left it, since the host's clock
/// may be wrong.
async fn forget_while_stopped(backups: &Backups, player: PlayerId) -> Result<bool, CliError> {
    let database = &backups.database;
    let store = Store::open(database).await.map_err(CliError::of(database))?;
    let last_run = store.read().await?.last_run().await?;
    let app = App::open(store, &CATALOG, World::with_clock(move || last_run), Pacing::Off).await?;
    app.follow_erasure_list(backups.erasure_list()).await?;
    let was_known = app.forget_everywhere(player).await;
    app.close().await;
    database.hand_over_lock();
    Ok(was_known?)
}
