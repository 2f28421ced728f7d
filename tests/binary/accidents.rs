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
