//! What an operator does: check-ups, backups, restores and monitoring.

use std::fs;

use crate::fake::Bot;

#[tokio::test]
async fn the_doctor_checks_each_part_without_disturbing_a_running_bot() {
    let bot = Bot::connected().await;
    let (code, said) = bot.run(&["doctor"]).await;
    let verdicts: Vec<_> = said.lines().take(4).map(|line| &line[..14]).collect();
    assert_eq!(verdicts, ["ok    settings", "ok    database", "ok    token   ", "ok    gateway "]);
    assert!(code == 0 && said.contains("authorize?client_id=100"), "{said}");
    assert_eq!(bot.discord.state().gateway.identifies.len(), 1);
}

#[tokio::test]
async fn the_doctor_names_every_problem_in_one_run() {
    let mut bot = Bot::new().await;
    bot.variables.push(("DISCORD_TOKEN", "wrong".into()));
    fs::write(bot.database(), "my shopping list, not a database").unwrap();
    let (code, said) = bot.run(&["doctor"]).await;
    assert!(code == 1 && said.contains("FAIL  database") && said.contains("FAIL  token"), "{said}");
}

#[tokio::test]
async fn a_backup_of_a_running_bot_restores_by_the_documented_steps() {
    let mut bot = Bot::new().await;
    assert!(bot.run(&["backup", "copy.db"]).await.1.contains("does not exist"));
    bot.start().await;
    let ana = bot.discord.person("ana", 10);
    ana.start().await;
    bot.rig("9876").await;
    ana.guess("1234").await;
    assert_eq!(bot.run(&["backup", "copy.db"]).await.0, 0);
    ana.guess("1235").await.says("2 used");
    for taken in ["copy.db", "cowbull.db"] {
        let (code, said) = bot.run(&["backup", taken]).await;
        assert!(code == 2 && said.contains("already there"), "{said}");
    }

    bot.kill().await;
    for stale in ["cowbull.db-wal", "cowbull.db-shm"] {
        fs::remove_file(bot.home.path().join(stale)).unwrap();
    }
    fs::copy(bot.home.path().join("copy.db"), bot.database()).unwrap();
    bot.start().await;
    ana.guess("9876").await.says("in 2 attempts");
}

#[tokio::test]
async fn health_and_metrics_are_served_only_when_asked_for() {
    assert!(!Bot::connected().await.log().contains("/metrics"));
    let bot = Bot::monitored().await;

    assert_eq!(bot.until_served("/healthz", "ok").await, 200);
    bot.discord.person("ana", 10).guess("1234").await;
    bot.until_served("/metrics", "cowbull_interactions_total{result=\"refused\"} 1").await;
    bot.sql("DROP TABLE heartbeat").await;
    assert_eq!(bot.until_served("/healthz", "database").await, 503);
}
