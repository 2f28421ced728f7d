//! `cowbull restore`, and the catching up that follows it.

use anstream::println;
use jiff::Timestamp;

use super::CliError;
use crate::{
    app::{App, Pacing, World},
    store::{CatchUp, DatabaseFile, OpenError, Overdue, Profile, Restored, Store},
};

const UNDONE: &str = "\
Whatever happened after the copy was made is undone. That includes erasures, blocks and
disqualifications, so do those again. cowbull forget USER_ID erases someone.";

pub(super) async fn restore(
    database: &DatabaseFile,
    backup: &DatabaseFile,
    catch_up: CatchUp,
) -> Result<(), CliError> {
    let checked = backup.inspect().await.and_then(|profile| profile.ok_or(OpenError::NoBackup));
    let Profile { version, .. } =
        checked.map_err(|cause| CliError::BadCopy(backup.clone(), cause))?;
    let restored = database.restore((backup, version), catch_up, Timestamp::now()).await;
    let Restored { kept, overdue } = restored.map_err(CliError::of(database))?;
    println!("Restored {database} from {backup}.");
    if let Some(kept) = kept {
        println!("What was there is kept as {}.", kept.display());
    }
    let lines = list(&overdue);
    if !lines.is_empty() {
        println!("\nThese fell due after the copy was made:\n  {}", lines.join("\n  "));
        println!(
            "{}",
            match catch_up {
                CatchUp::Quiet =>
                    "The next start settles them with no posts and no role changes, and calls off any \
                 tournament among them.\nTo have them announced instead, restore again with --announce.",
                CatchUp::Announced =>
                    "The next start settles and announces them, even if they were announced before.",
            }
        );
    }
    println!("\n{UNDONE}");
    Ok(())
}

fn list(overdue: &Overdue) -> Vec<String> {
    let contests = overdue.contests.iter().map(|title| format!("the end of the contest {title:?}"));
    let tournaments = overdue.tournaments.iter().map(|title| format!("the tournament {title:?}"));
    let counts = [
        ("games that ran out of time", overdue.games),
        ("morning posts", overdue.morning_posts),
        ("posts and role changes that were waiting", overdue.unsent),
    ];
    let counts = counts.into_iter().filter(|&(_, count)| count > 0);
    contests
        .chain(tournaments)
        .chain(counts.map(|(what, count)| format!("{what}: {count}")))
        .collect()
}

/// Opens the database, and first does any catching up that a restore has left.
pub(super) async fn open_caught_up(database: &DatabaseFile) -> Result<Store, CliError> {
    let open = async || Store::open(database).await.map_err(CliError::of(database));
    let store = open().await?;
    let pending = store.read().await?.pending_restore().await?;
    let Some(restored_at) = pending else { return Ok(store) };
    let app = App::open(store, World::with_clock(move || restored_at), Pacing::Off).await?;
    app.catch_up_quietly().await?;
    app.close().await;
    tracing::info!("settled what fell due before the restore, with no posts");
    open().await
}
