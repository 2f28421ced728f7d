//! `cowbull restore`, and the catching up that follows it.

use anstream::println;
use jiff::Timestamp;

use super::{CliError, backups::Backups};
use crate::{
    engine::{App, Pacing, World},
    features::CATALOG,
    rules::ids::PlayerId,
    store::{CatchUp, DatabaseFile, OpenError, Overdue, Restored, SchemaVersion, Store, folder_of},
};

/// Release 0.3.0 has this schema. It and those before it do not read the list of erasures.
const LAST_WITHOUT_ERASURES: SchemaVersion = SchemaVersion(26);

/// `asked` is how the operator wants the catching up done.
pub(super) async fn restore(
    backups @ Backups { database, .. }: &Backups,
    backup: &DatabaseFile,
    asked: CatchUp,
) -> Result<(), CliError> {
    let checked = backup.inspect().await.and_then(|profile| profile.ok_or(OpenError::Missing));
    let copy = checked.map_err(|cause| CliError::BadCopy(backup.clone(), cause))?;
    let live = database.profile().await;
    if let Ok(Some(live)) = &live
        && let Some(stranger) = copy.stranger_to(live)
    {
        return Err(CliError::OtherBotsCopy(backup.clone(), stranger));
    }
    let (version, is_move) = (copy.version, copy.was_stopped && matches!(live, Ok(None)));
    let catch_up = if is_move { CatchUp::Announced } else { asked };
    if database.is_in_use() {
        return Err(CliError::Database(database.clone(), OpenError::InUse));
    }
    gather_erasures(backups, backup).await?;
    let brought_back = erased_but_in_old_copy(backups, backup, version).await?;
    let restored = database.restore((backup, version), catch_up, Timestamp::now()).await;
    let Restored { kept, overdue, last_run, games_undone } =
        restored.map_err(CliError::of(database))?;

    println!("Restored {database} from {backup}.");
    if is_move {
        println!(
            "The copy is of a stopped bot, so this counts as a move. If that bot is on another machine, keep it stopped."
        );
    } else {
        let games = games_undone.map_or("games".into(), |count| format!("games ({count})"));
        if last_run > Timestamp::UNIX_EPOCH {
            println!("The copy ends at about {}.", last_run.strftime("%F %R UTC"));
        }
        println!(
            "This undoes all later {games}, points, settings, blocks and \
             disqualifications. As the bot starts, it erases again whoever is on the list of erasures in {}.",
            backups.folder.display()
        );
    }
    if let Some(kept) = kept {
        println!("What was there is kept for 30 days as {}.", kept.display());
    }
    if !brought_back.is_empty() {
        println!(
            "\nThis copy holds people who have been erased, and releases before 0.4.0 do not erase them again. \
             If you are going back to one, first run its cowbull forget for each of these ids:\n  {}",
            Vec::from_iter(brought_back.iter().map(PlayerId::to_string)).join("\n  ")
        );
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
                CatchUp::Announced if is_move => "The next start settles and announces them.",
                CatchUp::Announced =>
                    "The next start settles and announces them, even if they were announced before.",
            }
        );
    }
    Ok(())
}

/// Lists every erasure that any file at hand knows of, since the list itself may have been lost.
async fn gather_erasures(backups: &Backups, backup: &DatabaseFile) -> Result<(), CliError> {
    let (folder, database) = (folder_of(backup.path()).into(), backups.database.clone());
    let beside_copy = Backups { folder, database, ..*backups };
    let mut erasures = beside_copy.erasure_list().read()?;
    erasures.extend(backups.database.erasures().await);
    for other in backups.all().into_iter().chain(beside_copy.all()) {
        erasures.extend(DatabaseFile::at(other.path).erasures().await);
    }
    Ok(backups.erasure_list().add(erasures).await?)
}

/// The list holds only hashes, so an operator who goes back to an older release has no other way to
/// learn whom to erase.
async fn erased_but_in_old_copy(
    backups: &Backups,
    backup: &DatabaseFile,
    version: SchemaVersion,
) -> Result<Vec<PlayerId>, CliError> {
    if version > LAST_WITHOUT_ERASURES {
        return Ok(vec![]);
    }
    let people = backup.people_named_in(&backups.erasure_list().read()?).await;
    people.map_err(|cause| CliError::BadCopy(backup.clone(), cause))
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
pub(super) async fn open_caught_up(
    database: &DatabaseFile,
    now: Timestamp,
) -> Result<Store, CliError> {
    let open = async || Store::open(database).await.map_err(CliError::of(database));
    let store = open().await?;
    let pending = store.read().await?.pending_restore().await?;
    let Some(restored_at) = pending else { return Ok(store) };
    // `restore` went by the host's clock, which may have been wrong.
    let is_possible = (store.read().await?.last_run().await?..=now).contains(&restored_at);
    let restored_at = if is_possible { restored_at } else { now };
    let app =
        App::open(store, &CATALOG, World::with_clock(move || restored_at), Pacing::Off).await?;
    app.catch_up_quietly().await?;
    app.close().await;
    tracing::info!("settled what fell due before the restore, with no posts");
    open().await
}
