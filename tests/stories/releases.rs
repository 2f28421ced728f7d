//! Databases that earlier versions wrote must open whole, and play on.

use std::{fs, path::PathBuf};

use sqlx::{AssertSqlSafe, ConnectOptions, Connection, Executor, sqlite::SqliteConnectOptions};

use crate::{
    release_database::{STARTS, elsewhere},
    table::*,
    tournaments::{Play, play, play_on},
};

pub fn released(version: &str) -> PathBuf {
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
    table.guess(BEN.in_channel(12), "7391").await.says("Ana chose the secret").says("Ben wins");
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

/// One story has written each database since 0.2.0's, so they were left at about the same time.
pub async fn as_left_by(version: &str) -> Table {
    let time = if version < "0.4.0" { "2026-03-09T12:02:20Z" } else { "2026-03-09T12:03:30Z" };
    let folder = tempfile::tempdir().unwrap();
    fs::copy(released(version), folder.path().join("test.db")).unwrap();
    Table::in_folder(folder, time).await
}

#[tokio::test]
async fn what_is_new_in_0_4_0_opens_whole_and_plays_on() {
    let table = as_left_by("0.4.0").await;
    play_on(&table, CYD.in_channel(240), Play::Well).await.says("Second try").says("Solved");
    table.guess(CYD.in_channel(241), "5678").await.says("no longer among your mistakes");
    table.send(CYD, pressing("go:progress")).await.says("Skill in your latest games");
    table.guess(ANA.in_channel(13), "1235").await.omits("Half of your turn");
    table.guess(BEN.in_channel(13), "2468").await.says("Ben wins the duel");
    let manager = MOD.in_realm(Realm::Server(ServerId(3)), 50);
    table.say(manager, "/cowbull events").await.says("Season #1").says("Weekly Cup #1");
    for channel in (200..).take(STARTS.len()) {
        play_on(&table, ANA.in_channel(channel), Play::Well).await.omits("left**");
    }
}

#[tokio::test]
async fn each_released_database_has_every_mode_and_fills_every_table() {
    for (version, modes) in [("0.2.0", 9), ("0.3.0", 12), ("0.4.0", 14)] {
        let options = SqliteConnectOptions::new().filename(released(version)).immutable(true);
        let mut file = options.read_only(true).connect().await.unwrap();
        let tables = sqlx::query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
        for name in tables.fetch_all(&mut file).await.unwrap() as Vec<String> {
            let rows =
                file.fetch_all(AssertSqlSafe(format!("SELECT 1 FROM {name}"))).await.unwrap();
            assert!(!rows.is_empty(), "{name} is empty in {version}");
        }
        let kinds = "SELECT DISTINCT mode, ended_at IS NULL FROM games";
        assert_eq!(file.fetch_all(kinds).await.unwrap().len(), modes * 2, "{version}");
    }
}

#[tokio::test]
async fn what_is_new_in_0_3_0_opens_whole_and_plays_on() {
    let table = as_left_by("0.3.0").await;
    let (ana, ben) = (|channel| ANA.in_channel(channel), |channel| BEN.in_channel(channel));
    for channel in 220..226 {
        let last = play_on(&table, ana(channel), Play::Well).await;
        assert!(last.answer.board().unwrap().sight.is_over(), "{}", last.text());
    }
    table.say(ben(230), "/cowbull board").await.says("Out: 1 2").says("a nine?");
    table.guess(ben(230), "1023").await.says("Team Red wins");
    table.say(ana(231), "/cowbull board").await.says("Team Blue** · Ben").says("[Start]");
    let solved = table.guess(ben(232), "4580").await;
    table.press(ben(232), &solved, "Compare").await.says("4851 1/2");
    table.guess(ben(233), "4580").await.says("Past daily").says("Solved** in 2");
    table.say(MOD, "/cowbull-admin settings").await.says("Variety").says("120 min");
    let terms =
        "SELECT DISTINCT mode || ' ' || terms FROM games WHERE terms IS NOT NULL ORDER BY 1";
    insta::assert_snapshot!(table.sql(terms).await.join("\n"));
    let log = table.press(MOD, &table.say(MOD, "/cowbull events").await, "Log").await;
    table.press(MOD, &log, "Next").await.says("Mod skipped").says("Mod reinstated Ana");
}

#[tokio::test]
async fn the_settings_and_results_of_0_2_0_open_whole() {
    let table = as_left_by("0.2.0").await;
    let mut screens = vec![table.say(elsewhere(), "/cowbull-admin settings").await];
    for line in [
        "/cowbull-admin settings",
        "/leaderboard",
        "/leaderboard mode:points",
        "/leaderboard mode:duel",
        "/contest winners Winter Cup",
        "/contest winners Season #1",
        "/contest winners League",
        "/contest winners Open",
        "/tournament list",
        "/stats Ana",
    ] {
        screens.push(table.say(MOD, line).await);
    }
    screens.push(table.say(ANA.in_chat(), "/leaderboard").await);
    insta::assert_snapshot!(Vec::from_iter(screens.iter().map(Seen::text)).join("\n\n---\n"));
    for channel in (100..).take(STARTS.len() - 1) {
        table.say(ANA.in_channel(channel), "/cowbull review").await.says("**2** · ");
    }
}

#[tokio::test]
async fn every_game_of_0_2_0_plays_on() {
    let table = as_left_by("0.2.0").await;
    let (ana, ben) = (|channel| ANA.in_channel(channel), |channel| BEN.in_channel(channel));
    for channel in (200..).take(STARTS.len()) {
        table.say(ana(channel), "/cowbull board").await.says("1 used");
        let last = play_on(&table, ana(channel), Play::Well).await;
        assert!(last.answer.board().unwrap().sight.boards[0].is_solved(), "{}", last.text());
    }
    table.guess(ben(12), "7391").await.says("Ana chose the secret").says("Ben wins");
    table.guess(ben(13), "2468").await.says("Ben wins the duel");
    table
        .press(ben(14), &table.say(ben(14), "/cowbull board").await, "Accept")
        .await
        .says("[Choose secret]");
    play_on(&table, ben(16), Play::Well).await.says("Solved");
    play_on(&table, ben(17), Play::Well).await.says("**Hard**").says("That's it!");
    table.guess(BEN.in_chat(), "4580").await.says("Ben wins");
    table.guess(ana(18), "7391").await.says("Solved** in 2");
    table.wait(seconds(3)).await;
    table.say(ben(15), "/cowbull board").await.says("**Ben** to guess");
}

#[tokio::test]
async fn every_schedule_of_0_2_0_is_kept() {
    let table = as_left_by("0.2.0").await;
    let latest_in = |channel| table.public(ANA.in_channel(channel)).pop().unwrap();
    table.wait(seconds(30)).await;
    play(&table, BEN.in_channel(42), &latest_in(42), Play::InVain).await;
    table.wait(seconds(3)).await;
    latest_in(42).says("Ana wins");
    latest_in(43).says("Round 2 of 2");
    table.say(CYD, "/cowbull start").await;
    table.guess(CYD, "1234").await.refuses_with("refused-disqualified").says(r"**Season \#2**");

    table.wait(minutes(12 * 60)).await;
    latest_in(9).says("is ready");
    table.wait(minutes((3 * 24 + 10) * 60)).await;
    latest_in(41).says("Friday Cup").says("Joined: 1");
    table.wait(minutes(3 * 24 * 60)).await;
    table.say(ANA, "/contest winners").await.says(r"Season \#3");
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
    assert_eq!(copy.inspect().await.unwrap().unwrap().version, SchemaVersion(1));
}

#[tokio::test]
async fn a_tournaments_list_keeps_its_role_and_its_waiting_correction() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("test.db");
    fs::copy(released("0.3.0"), &path).unwrap();
    let mut old = SqliteConnectOptions::new().filename(path).connect().await.unwrap();
    let waiting = "
        INSERT INTO outbox (kind, subject, due_at, expires_at)
        SELECT 'correction', id, 0, 4e12 FROM contests WHERE name = 'Open';
        INSERT INTO role_givers SELECT server, 99, id FROM contests WHERE name = 'Open'";
    old.execute(waiting).await.unwrap();
    old.close().await.unwrap();

    let table = Table::in_folder(folder, "2026-03-09T12:02:20Z").await;
    let giver =
        "SELECT name FROM role_givers JOIN tournaments ON id = -giver WHERE role_givers.role = 99";
    assert_eq!(table.sql(giver).await, ["Open"]);
    assert_eq!(table.sql("SELECT name FROM contests WHERE scoring = 'guesses'").await, [""; 0]);
    let posts = table.wait(seconds(1)).await;
    let correction = posts.iter().find(|it| it.text().contains("**Open**")).unwrap();
    correction.says("orrect").says("Ana");
}

#[tokio::test]
async fn a_streak_that_is_running_at_the_upgrade_gets_its_first_saver() {
    let folder = tempfile::tempdir().unwrap();
    let options = sqlx::sqlite::SqliteConnectOptions::new().filename(folder.path().join("test.db"));
    let mut old =
        sqlx::ConnectOptions::connect(&options.create_if_missing(true).foreign_keys(false))
            .await
            .unwrap();
    migrator().run_to(43, &mut old).await.unwrap();
    let fill = "DELETE FROM heartbeat; INSERT INTO heartbeat VALUES (unixepoch('2026-03-10 18:00') * 1000);
        INSERT INTO excused_days VALUES (2, '2026-03-09');
        INSERT INTO daily_tries (game, server, player, day, streak, savers) VALUES
            (1, 1, 1, '2026-03-08', 1, 0), (2, 1, 1, '2026-03-09', 2, 0), (3, 1, 1, '2026-03-10', NULL, 0),
            (4, 1, 2, '2026-03-08', 5, 0), (5, 2, 2, '2026-03-08', 5, 0), (6, 1, 3, '2026-03-08', 8, 1),
            (7, 1, 4, '2026-03-10', 0, 0), (8, 1, 5, '2026-03-10', 14, 2)";
    sqlx::raw_sql(fill).execute(&mut old).await.unwrap();
    migrator().run_to(44, &mut old).await.unwrap();
    let savers: Vec<u8> = sqlx::query_scalar("SELECT savers FROM daily_tries ORDER BY game")
        .fetch_all(&mut old)
        .await
        .unwrap();
    assert_eq!(savers, [0, 1, 0, 0, 1, 2, 0, 2]);
}
