//! `cowbull forget`, for someone who asks the operator to erase them.

use anstream::println;

use super::{CliError, open};
use crate::{
    app::Pacing,
    rules::ids::PlayerId,
    store::{DatabaseFile, OpenError},
};

/// Reads an id, or a mention as an export of standings writes it.
pub(super) fn read_user_id(typed: &str) -> Result<PlayerId, &'static str> {
    let id = typed.trim().trim_start_matches(['<', '@', '!']).trim_end_matches('>');
    id.parse::<i64>().ok().and_then(|_| id.parse().ok()).ok_or(
        "that is no Discord user id. With Developer Mode on, right-click the person and choose Copy User ID",
    )
}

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
