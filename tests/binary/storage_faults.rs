//! The database is locked, damaged, too new, or someone else's.

use std::fs;

use futures_util::future::join_all;
use serde_json::json;
use sqlx::{Connection, Executor};

use crate::fake::Bot;

#[tokio::test]
async fn while_it_is_locked_players_get_an_apology_and_their_guess_never_lands() {
    let bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    ana.start().await;
    bot.rig("9876").await;

    let mut intruder = bot.connect().await;
    intruder.execute("BEGIN IMMEDIATE").await.unwrap();
    assert!(ana.guess("1234").await.says("nothing was changed").is_private());
    ana.slash("leaderboard", json!({})).await.says("Nobody");
    let flood = join_all((0..300).map(|_| ana.guess("1235"))).await;
    assert!(flood.iter().all(|it| it.text().contains("nothing was changed") || it.0["type"] == 5));
    assert!(flood.iter().any(|answer| answer.text().contains("too busy")));
    intruder.close().await.unwrap();

    ana.guess("1236").await.says("1 used");
}

/// Gives a bot that has played a game and stopped, leaving its database file.
async fn after_a_game() -> Bot {
    let mut bot = Bot::connected().await;
    bot.discord.person("ana", 10).start().await;
    bot.kill().await;
    bot.sql("PRAGMA user_version = 0").await;
    bot
}

async fn assert_refused_untouched(bot: &Bot, cause: &str) {
    let before = fs::read(bot.database()).unwrap();
    let (code, said) = bot.run(&[]).await;
    assert!(code == 2 && said.contains(cause) && said.contains("cowbull.db"), "{code} {said}");
    assert!(fs::read(bot.database()).unwrap() == before, "the file was changed");
}

#[tokio::test]
async fn a_damaged_file_is_refused_and_left_untouched() {
    let bot = after_a_game().await;
    let whole = fs::read(bot.database()).unwrap();
    let mut scribbled = whole.clone();
    scribbled[whole.len() / 2..][..8192].fill(0xab);
    for damaged in [&scribbled, &whole[..whole.len() / 2], b"my shopping list, not a database"] {
        fs::write(bot.database(), damaged).unwrap();
        assert_refused_untouched(&bot, "is damaged").await;
    }
}

#[tokio::test]
async fn a_read_only_file_is_refused_and_left_untouched() {
    let bot = after_a_game().await;
    // Permissions do not stop root, but this byte of the header makes SQLite refuse any write.
    const WRITE_VERSION: usize = 18;
    let mut bytes = fs::read(bot.database()).unwrap();
    bytes[WRITE_VERSION] = 3;
    fs::write(bot.database(), bytes).unwrap();
    assert_refused_untouched(&bot, "readonly").await;
}

#[tokio::test]
async fn a_newer_releases_file_or_another_programs_is_refused_and_left_untouched() {
    let bot = after_a_game().await;
    bot.sql("INSERT INTO _sqlx_migrations VALUES (9999, 'later', '2030-01-01', 1, x'00', 0)").await;
    assert_refused_untouched(&bot, "newer cowbull").await;

    let bot = Bot::new().await;
    bot.sql("CREATE TABLE recipes (name TEXT)").await;
    assert_refused_untouched(&bot, "another program").await;
}

#[tokio::test]
async fn a_second_bot_on_the_same_file_is_refused() {
    let bot = Bot::connected().await;
    let (code, said) = bot.run(&[]).await;
    assert!(code == 2 && said.contains("in use by another cowbull"), "{said}");
    bot.discord.person("ana", 10).start().await.says("started a game");
}

#[tokio::test]
async fn a_full_log_beside_an_empty_or_missing_file_is_refused_by_every_command_and_kept() {
    let (mut bot, _) = Bot::connected().await.at_a_game().await;
    bot.kill().await;
    let log_path = bot.database().with_extension("db-wal");
    let log = fs::read(&log_path).unwrap();
    for left in [Some(""), Some("S"), None] {
        match left {
            Some(bytes) => fs::write(bot.database(), bytes).unwrap(),
            None => fs::remove_file(bot.database()).unwrap(),
        }
        for task in
            [&[][..], &["doctor"], &["backup", "x.db"], &["play", "--database", "cowbull.db"]]
        {
            let (code, said) = bot.run(task).await;
            assert!(code != 0 && said.contains("cowbull.db-wal still holds"), "{said}");
            assert!(fs::read(&log_path).unwrap() == log, "{task:?} changed the log");
            assert_eq!(fs::read_to_string(bot.database()).ok().as_deref(), left);
        }
    }
}

#[tokio::test]
async fn a_big_file_is_checked_beside_play_after_a_clean_stop_and_first_after_any_other() {
    let mut bot = Bot::new().await;
    bot.variables.push(("BACKUP_KEEP", "0".into()));
    bot.run(&["play", "--database", "cowbull.db"]).await;
    bot.sql("CREATE TABLE ballast AS SELECT zeroblob(70000000)").await;
    let mut bytes = fs::read(bot.database()).unwrap();
    bot.start().await;
    bot.until_logged("the database is sound").await;
    bot.kill().await;
    bot.start().await;
    assert!(bot.log().contains("checking the database first"));
    bot.kill().await;

    bot.lose_database();
    bytes[40_000_000..][..8192].fill(0xab);
    fs::write(bot.database(), bytes).unwrap();
    for when in ["while play goes on", "first"] {
        let (code, said) = bot.run(&[]).await;
        assert!(code == 2 && said.contains(when) && said.contains("is damaged"), "{said}");
    }
}

#[tokio::test]
async fn a_backup_copied_over_a_killed_bots_file_is_not_read_through_the_old_log() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    bot.run(&["backup", "copy.db"]).await;
    ana.guess("1234").await;
    bot.kill().await;
    fs::copy(bot.home.path().join("copy.db"), bot.database()).unwrap();
    assert!(bot.refusal(&[]).await.contains("is left from the database before it"));
    assert_eq!(bot.run(&["restore", "copy.db"]).await.0, 0);
    bot.start().await;
    ana.guess("9876").await.says("in 1 guess");
}
