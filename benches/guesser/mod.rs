//! Someone who guesses while a benchmark keeps the real binary busy.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::interval;

use crate::fake::Bot;

/// Guesses twenty times a second, and notes how long each answer took.
pub async fn guess_for_ever(bot: &Bot, waits: &mut Vec<Duration>) {
    let (ana, mut clock) = (bot.discord.person("ana", 10), interval(Duration::from_millis(50)));
    loop {
        ana.slash("cowbull start", json!({"digits": 6})).await;
        for last in 6..=9 {
            clock.tick().await;
            let began = Instant::now();
            ana.guess(&format!("12345{last}")).await;
            waits.push(began.elapsed());
        }
        ana.slash("cowbull stop", json!({})).await;
    }
}
