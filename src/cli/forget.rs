//! `cowbull forget`, for someone who asks the operator to erase them.

use anstream::println;

use super::{CliError, open};
use crate::{
    app::Pacing,
    rules::ids::PlayerId,
    store::{DatabaseFile, OpenError},
};

pub(super) async fn forget(database: &DatabaseFile, player: PlayerId) -> Result<(), CliError> {
    if !database.path().exists() {
        return Err(CliError::Database(database.clone(), OpenError::Missing));
    }
    let app = open(database, Pacing::Off).await.map_err(|error| match error {
        CliError::Database(_, OpenError::InUse) => CliError::BotIsRunning,
        error => error,
    })?;
    let was_known = app.forget_everywhere(player).await;
    app.close().await;
    database.hand_over_lock();
    if was_known? {
        println!("Erased {player} in every server and chat.");
        println!(
            "The bot takes back their roles at its next start. Backups hold them until those expire."
        );
    } else {
        println!("No name or game of {player} is stored. If you expected one, check the id.");
    }
    Ok(())
}
