//! More requests come in than can be answered.

use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;

use crate::fake::Bot;

const PATIENCE: Duration = Duration::from_secs(6);

/// Starts this many games at once, and gives how many were answered as started or deferred.
async fn burst(bot: &Bot, games: u64) -> usize {
    let starts =
        (1..=games).map(|it| bot.discord.person("ana", it).command("cowbull start", json!({})));
    let answers = join_all(starts.map(|start| bot.discord.offer(&start, PATIENCE))).await;
    answers.iter().flatten().filter(|it| it.text().contains("started") || it.0["type"] == 5).count()
}

#[tokio::test]
async fn past_capacity_it_answers_what_it_can_and_stores_nothing_else() {
    let mut bot = Bot::new().await;
    // This many descriptors are enough for 32 answers at once.
    bot.descriptors = Some(240);
    bot.start().await;
    bot.discord.state().delay = Duration::from_millis(800);
    let answered = burst(&bot, 300).await;
    assert!((32..300).contains(&answered), "{answered}");
    assert_eq!(bot.sql("SELECT mode FROM games").await.len(), answered);
    assert_eq!(bot.discord.state().late, 0);
    assert_eq!(bot.log().matches("more is coming in").count(), 1);
    bot.discord.person("ben", 999).start().await.says("started a game");
}

#[tokio::test]
async fn it_sends_more_than_256_at_once_and_keeps_within_1024_descriptors() {
    let mut bot = Bot::new().await;
    bot.descriptors = Some(1024);
    bot.start().await;
    bot.discord.state().mishaps.extend([("callback", crate::fake::Mishap::Hang); 2000]);
    burst(&bot, 1500).await;
    assert!((257..1024).contains(&bot.discord.calls_to("callback").len()));
    assert!(!bot.log().contains("Too many open files"));
}
