//! An operator's ordinary mistakes, made with no setting but the token.

use std::fs;

use jiff::SignedDuration;
use serde_json::json;

use crate::fake::{Bot, Person};

/// Gives a bot that has stopped after Ana's win, and has one backup with that win in it.
async fn after_a_win() -> (Bot, Person) {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    ana.guess("9876").await.says("wins");
    bot.kill_when_settled().await;
    let backup = fs::read_dir(bot.home.path().join("backups")).unwrap().next().unwrap().unwrap();
    fs::remove_file(backup.path()).unwrap();
    bot.run(&["backup", backup.path().to_str().unwrap()]).await;
    (bot, ana)
}

#[tokio::test]
async fn a_start_in_another_folder_creates_nothing_until_init_is_run() {
    let (mut bot, ana) = after_a_win().await;
    let _left_behind = std::mem::replace(&mut bot.home, tempfile::tempdir().unwrap());
    let looked_at = bot.home.path().canonicalize().unwrap().join("cowbull.db");
    let said = bot.refusal(&[]).await;
    for told in [looked_at.to_str().unwrap(), "that folder", "cowbull restore", "cowbull init"] {
        assert!(said.contains(told), "{said}");
    }
    assert!(bot.run(&["doctor"]).await.1.contains("FAIL  database  there is no database"));

    assert_eq!(bot.run(&["init"]).await.0, 0);
    assert!(bot.refusal(&["init"]).await.contains("exists already"));
    bot.start().await;
    ana.slash("leaderboard", json!({})).await.says("Nobody");
}

#[tokio::test]
async fn a_lost_database_is_noticed_by_its_backups_and_an_empty_one_pushes_none_out() {
    let (mut bot, ana) = after_a_win().await;
    bot.lose_database();
    bot.discord.state().commands = json!([]);
    let said = bot.refusal(&[]).await;
    let full = said.split_once("cowbull restore ").unwrap().1.lines().next().unwrap();

    bot.run(&["init"]).await;
    bot.start().await;
    for day in 1..=9 {
        let made = || bot.log().matches("backed the database up").count();
        bot.discord.until(|_| (made() > day).then_some(())).await;
        bot.discord.state().clock_ahead += SignedDuration::from_hours(25);
        ana.slash("cowbull help", json!({})).await;
    }
    bot.kill().await;
    for told in [bot.log(), bot.run(&["doctor"]).await.1] {
        assert!(told.contains(&format!("so they are left alone: {full}")), "{told}");
    }
    assert_eq!(bot.run(&["restore", full]).await.0, 0);
    bot.start().await;
    ana.slash("leaderboard", json!({})).await.says("ana");
}

#[tokio::test]
async fn another_bots_copy_is_not_restored_but_one_from_before_a_handover_is() {
    let (mut bot, _) = after_a_win().await;
    bot.run(&["backup", "own.db"]).await;
    bot.discord.state().other_application = Some(101);
    bot.run(&["adopt"]).await;
    let mut stranger = Bot::connected().await;
    stranger.kill().await;

    let refusal = bot.refusal(&["restore", stranger.database().to_str().unwrap()]).await;
    assert!(refusal.contains("is of another bot"), "{refusal}");
    assert_eq!(bot.sql("SELECT name FROM members").await, ["ana"]);
    assert_eq!(bot.run(&["restore", "own.db"]).await.0, 0);
    bot.run(&["adopt"]).await;
    bot.start().await;
}

#[tokio::test]
async fn another_applications_token_is_refused_until_the_database_is_handed_over() {
    let (mut bot, ana) = after_a_win().await;
    bot.discord.state().other_application = Some(101);
    assert!(bot.refusal(&[]).await.contains("cowbull adopt"));
    assert!(bot.run(&["doctor"]).await.1.contains("belongs to the Discord application 100"));

    assert!(bot.run(&["adopt"]).await.1.contains("client_id=101"));
    bot.start().await;
    ana.slash("leaderboard", json!({})).await.says("ana");
    bot.kill().await;
    bot.discord.state().other_application = None;
    assert!(bot.refusal(&[]).await.contains("belongs to the Discord application 101"));
}

#[cfg(unix)]
#[tokio::test]
async fn a_database_that_vanishes_takes_no_more_guesses_and_is_saved() {
    let accidents = [
        "rm cowbull.db",
        "rm -r cowbull.db* backups",
        "rm cowbull.db-wal",
        "mv cowbull.db elsewhere.db",
        "mv old.db cowbull.db",
        "cp old.db cowbull.db",
    ];
    let cases = accidents.map(|accident| async move {
        let (mut bot, ana) = Bot::connected().await.at_a_game().await;
        bot.until_logged("backed the database up").await;
        bot.run(&["backup", "old.db"]).await;
        let old = fs::read(bot.home.path().join("old.db")).unwrap();
        ana.guess("1234").await.says("1 used");
        let mut shell = tokio::process::Command::new("sh");
        assert!(
            shell
                .args(["-c", accident])
                .current_dir(bot.home.path())
                .status()
                .await
                .unwrap()
                .success()
        );

        let win = ana.command("guess", json!({"number": "9876"}));
        let answer = bot.discord.offer(&win, std::time::Duration::from_secs(3)).await;
        assert!(answer.is_none_or(|it| it.text().contains("nothing was changed")), "{accident}");
        assert_eq!(bot.exit_code().await, Some(2), "{accident}");
        if accident.contains("old.db") {
            assert!(fs::read(bot.database()).unwrap() == old, "{accident} harmed the new file");
            assert_eq!(bot.sql("PRAGMA integrity_check").await, ["ok"]);
        }
        let log = bot.log();
        let Some((_, saved)) = log.trim().split_once("run: cowbull restore ") else {
            // Pages that were written over are gone, unless the bot still had them in memory.
            return assert!(accident.starts_with("cp") && log.contains("what was left of it"));
        };
        match fs::rename(bot.home.path().join("elsewhere.db"), bot.database()) {
            Ok(()) => assert!(accident.contains("elsewhere")),
            Err(_) => assert_eq!(bot.run(&["restore", saved]).await.0, 0),
        }
        bot.start().await;
        ana.guess("9876").await.says("in 2 guesses");
    });
    futures_util::future::join_all(cases).await;
}

#[tokio::test]
async fn a_server_that_invites_the_bot_back_has_its_streaks_and_its_morning_post() {
    let bot = Bot::connected().await;
    let (manager, ana) = (bot.discord.person("mod", 10).managing(), bot.discord.person("ana", 10));
    manager.slash("cowbull-admin daily", json!({"hour": 0})).await;
    ana.slash("daily", json!({})).await;
    bot.rig("9876").await;
    ana.guess("9876").await;
    bot.discord.state().gateway.dispatch("GUILD_DELETE", json!({"id": "1"}));
    bot.until_stored("SELECT 'gone' FROM departures").await;

    // Steps of less than a day skip none, so the jumps themselves excuse nothing.
    let mut elsewhere = bot.discord.person("ben", 20);
    elsewhere.server = 2;
    for _ in 0..4 {
        bot.discord.state().clock_ahead += SignedDuration::from_hours(18);
        elsewhere.start().await;
        let now = bot.discord.now().as_millisecond();
        bot.until_stored(&format!("SELECT 'ticked' FROM heartbeat WHERE at > {now} - 60000")).await;
    }
    assert!(bot.discord.calls_to("channels/10").is_empty());

    bot.discord.state().gateway.dispatch("GUILD_CREATE", json!({"id": "1"}));
    bot.discord.until_sent("POST channels/10", "is ready").await;
    ana.slash("daily", json!({})).await;
    bot.rig("9876").await;
    ana.guess("9876").await.says("2 days");
}

#[tokio::test]
async fn an_answer_that_a_second_copy_gave_first_is_logged_and_not_counted_as_served() {
    let bot = Bot::monitored().await;
    bot.discord.state().mishaps.push(("callback", crate::fake::Mishap::Refuse(400, 40060)));
    drop(bot.discord.person("ana", 10).start());
    bot.until_logged("Is another copy of this bot running").await;
    bot.until_served("/metrics", "cowbull_interactions_total{result=\"undelivered\"} 1").await;
}

#[tokio::test]
async fn the_file_alone_has_every_game_within_ten_minutes() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    bot.until_logged("backed the database up").await;
    ana.guess("1234").await;
    bot.discord.state().clock_ahead += SignedDuration::from_hours(25);
    ana.slash("cowbull help", json!({})).await;
    bot.discord
        .until(|_| (bot.log().matches("backed the database up").count() == 2).then_some(()))
        .await;
    bot.kill().await;
    fs::remove_file(bot.database().with_extension("db-wal")).unwrap();
    assert_eq!(bot.sql("SELECT code FROM guesses").await, ["1234"]);
}

#[tokio::test]
async fn an_index_that_disagrees_with_its_table_is_damage() {
    let (bot, _) = after_a_win().await;
    bot.sql(
        "CREATE INDEX stray ON games (channel); PRAGMA writable_schema = ON;
         UPDATE sqlite_schema SET sql = 'CREATE INDEX stray ON games (minutes)' WHERE name = 'stray'",
    )
    .await;
    assert!(bot.refusal(&[]).await.contains("missing from index"));
    bot.sql("CREATE TABLE ballast AS SELECT zeroblob(70000000)").await;
    assert!(bot.refusal(&["backup", "copy.db"]).await.contains("missing from index"));
}

#[cfg(unix)]
#[tokio::test]
async fn an_idle_bot_replaces_a_deleted_lock_and_saves_a_deleted_log() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    ana.guess("1234").await.says("1 used");
    let lock = bot.database().with_extension("db.lock");
    fs::remove_file(&lock).unwrap();
    let is_held = || fs::File::open(&lock).is_ok_and(|it| it.try_lock_shared().is_err());
    let replaced = async {
        while !is_held() {
            tokio::time::sleep(std::time::Duration::from_millis(170)).await;
        }
    };
    tokio::time::timeout(crate::fake::PATIENCE, replaced).await.unwrap();
    ana.guess("5678").await.says("2 used");

    fs::remove_file(bot.database().with_extension("db-wal")).unwrap();
    assert_eq!(bot.exit_code().await, Some(2));
    assert!(bot.log().contains(".rescued"));
}

#[tokio::test]
async fn a_start_deletes_what_a_killed_restore_left_half_written() {
    let (mut bot, _) = after_a_win().await;
    let files = [
        "cowbull.db.xa1b2c3.partial",
        "cowbull.db.replaced-2026-01-01T000000Z.xa1b2c3.partial",
        "move.db.xa1b2c3.partial",
    ]
    .map(|name| bot.home.path().join(name));
    files.iter().for_each(|file| fs::write(file, "half").unwrap());
    bot.start().await;
    assert_eq!(files.map(|file| file.exists()), [false, false, true]);
}
