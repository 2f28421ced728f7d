//! Databases that earlier versions wrote must open whole, and play on.

use std::{fs, path::PathBuf};

use sqlx::{ConnectOptions, Connection, Executor, sqlite::SqliteConnectOptions};

use crate::{races::solve, table::*};

fn released(version: &str) -> PathBuf {
    format!("{}/../databases/{version}.db", env!("CARGO_MANIFEST_DIR")).into()
}

#[tokio::test]
async fn the_database_of_0_1_0_opens_and_every_game_plays_on() {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(released("0.1.0"), folder.path().join("test.db")).unwrap();
    let table = Table::in_folder(folder, "2026-03-03T12:02:30Z").await;

    let settings = table.say(MOD, "/cowbull-admin settings").await;
    settings.says("classic").says("Pace:** 2 s").says("Europe/Madrid");
    table.say(ANA, "/leaderboard").await.says("**1** · Ana · 2 wins · avg 2.50");
    table.say(ANA, "/leaderboard mode:duel").await.says("Ana · rating 1662");
    table.say(ANA, "/contest winners Winter Cup").await.says("Ana · 1 win").says("A cowbell");
    table.say(ANA, "/stats").await.says("Games: **5** · won: **4**");
    table.say(ANA, "/cowbull review").await.says("`1357`");

    table.guess(BEN.in_channel(11), "4580").await.says("`1234` 0 bulls, 1 cow").says("Ben wins");
    table.guess(BEN.in_channel(12), "7391").await.says("Secret set by Ana").says("Ben wins");
    table.guess(BEN.in_channel(13), "9875").await.says("Solved** in 2");
    table.guess(BEN.in_channel(14), "2468").await.says("Ben wins the duel");
    table
        .wait(seconds(3))
        .await
        .iter()
        .find(|it| it.text().contains("(easy)"))
        .unwrap()
        .says("**Cyd** to guess");
    table.say(ANA, "/daily 7234").await.says("Streak: 2 days");
    table.say(MOD, "/contest stop").await.says("Spring Cup").says("Ben · 1 win");
}

#[tokio::test]
async fn a_server_that_0_1_0_took_for_departed_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.db");
    fs::copy(released("0.1.0"), &path).unwrap();
    let mut old = SqliteConnectOptions::new().filename(path).connect().await.unwrap();
    old.execute("INSERT INTO departures SELECT 1, at FROM heartbeat").await.unwrap();
    old.close().await.unwrap();

    let table = Table::in_folder(folder, "2026-05-01T12:00Z").await;
    table.wait(seconds(1)).await;
    table.say(ANA, "/leaderboard mode:together").await.says("Ana · 1 win");
}

/// Run once for each release that changes the schema, and add a test like the one above.
#[tokio::test]
#[ignore = "writes tests/databases/VERSION.db"]
async fn write_this_versions_database() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin settings wording:classic pace:2 timezone:Europe/Madrid").await;
    table.say(MOD, "/contest start name:Winter Cup prize:A cowbell").await;
    table.win_against(ANA, BEN).await;
    table.say(MOD, "/contest stop").await;
    table.submit(BEN, &table.say(BEN, "/cowbull host").await, "4580").await;
    table.guess(ANA, "1234").await;
    table.say(BEN, "/cowbull stop").await;
    table.say(ANA, "/cowbull start mode:race").await;
    solve(&table, ANA, 3, "9876").await;
    solve(&table, BEN, 4, "9875").await;
    table.wait(minutes(1)).await;
    table.solve_daily(ANA).await;
    table.duel(ANA, BEN).await;
    table.guess(ANA, "1357").await;
    table.guess(BEN, "1234").await;
    table.wait(minutes(24 * 60 + 1)).await;

    table.say(MOD.in_channel(11), "/contest start Spring Cup").await;
    table.start(ANA.in_channel(11), "", "4580").await;
    table.guess(ANA.in_channel(11), "1234").await;
    table
        .submit(ANA.in_channel(12), &table.say(ANA.in_channel(12), "/cowbull host").await, "7391")
        .await;
    table.say(ANA.in_channel(13), "/cowbull start mode:race").await;
    solve(&table, ANA.in_channel(13), 3, "9876").await;
    table.dealing("9875").guess(BEN.in_channel(13), "1234").await;
    table.duel(ANA.in_channel(14), BEN.in_channel(14)).await;
    table.guess(ANA.in_channel(14), "1234").await;
    let offer = table.say(CYD.in_channel(15), "/cowbull duel level:easy").await;
    table.choose_secret(CYD.in_channel(15), &offer, "4580").await;
    table.guess(CYD.in_channel(15), "1023").await;
    table.say(ANA, "/daily 1023").await;

    let target = released(VERSION);
    DatabaseFile::at(table.folder.path().join("test.db")).back_up(&target).await.unwrap();
}

#[tokio::test]
async fn migrations_run_on_top_of_games_after_a_copy_is_made() {
    let folder = tempfile::tempdir().unwrap();
    let options = SqliteConnectOptions::new().filename(folder.path().join("test.db"));
    let mut first = options.create_if_missing(true).connect().await.unwrap();
    migrator().run_to(1, &mut first).await.unwrap();
    let rows = "
        INSERT INTO settings VALUES (1, '1a2b', 'ab', 0, '[]');
        INSERT INTO members VALUES (1, 77, 'Old Hand');
        INSERT INTO games VALUES (5, 1, 10, 'together', 1, 'cowbull', 4, 0, 10, 60, 'play', 0, 4e12, NULL, 0, NULL);
        INSERT INTO seats VALUES (5, 0, 77, 0);
        INSERT INTO boards VALUES (5, 0, NULL, '4580');
        INSERT INTO guesses VALUES (5, 0, 0, 0, '4851', 0);
        INSERT INTO totals VALUES (1, 77, 'race', 3, 15, 3);";
    first.execute(rows).await.unwrap();
    first.close().await.unwrap();

    let table = Table::in_folder(folder, "2026-03-02T12:00Z").await;
    table.guess(ANA, "4580").await.says("`4851` 1A2B 🟢🟡🟡 · Old Hand").says("Ana wins");
    table.say(ANA, "/leaderboard").await.says("Old Hand · 3 wins");
    let copy = DatabaseFile::at(table.folder.path().join("test.db.schema-1.backup"));
    assert_eq!(copy.inspect().await.unwrap(), Some(1));
}
