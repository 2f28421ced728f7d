//! The real binary, when 10,000 servers' morning posts fall due at once. Meanwhile another server
//! guesses twenty times a second, and one of its games ends by time every ten seconds. Run with
//! `cargo bench --bench mornings`. It takes five minutes.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/binary/fake/mod.rs"]
mod fake;
mod guesser;

use std::time::{Duration, Instant};

use fake::Bot;
use guesser::guess_for_ever;
use jiff::Timestamp;
use tokio::time::sleep;

const SERVERS: usize = 10_000;
/// Each server posts in the channel with its own id, and all of those begin with these digits.
const POSTS: &str = "POST channels/777";

async fn end_games_for_ever(bot: &Bot, waits: &mut Vec<Duration>) {
    for channel in 100.. {
        sleep(Duration::from_secs(10)).await;
        bot.discord.person("ben", channel).start().await;
        let (began, now) = (Instant::now(), Timestamp::now().as_millisecond());
        bot.sql(&format!("UPDATE games SET deadline = {now} WHERE channel = {channel}")).await;
        bot.discord.until_sent(&format!("POST channels/{channel}/"), "The secret was").await;
        waits.push(began.elapsed());
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let bot = Bot::connected().await;
    bot.sql(&format!(
        "WITH RECURSIVE servers(id) AS (SELECT 77700001 UNION ALL SELECT id + 1 FROM servers LIMIT {SERVERS})
         INSERT INTO mornings SELECT id, id, 'en', 0, NULL, NULL, date(), date('now', '-1 day'), 0 FROM servers;
         INSERT INTO jobs (kind, subject, server, due_at, is_bulk) SELECT 'morning', server, server, 0, 1 FROM mornings"
    ))
    .await;
    let (began, mut guesses, mut endings) = (Instant::now(), vec![], vec![]);
    let all_posted = async {
        while bot.discord.calls_to(POSTS).len() < SERVERS {
            sleep(Duration::from_secs(2)).await;
        }
    };
    tokio::select! {
        () = all_posted => {}
        () = guess_for_ever(&bot, &mut guesses) => {}
        () = end_games_for_ever(&bot, &mut endings) => {}
    }

    let calls = bot.discord.calls_to(" channels/");
    let within_a_second = |(first, &at): (usize, &Instant)| {
        calls[first..].partition_point(|&it| it - at < Duration::from_secs(1))
    };
    guesses.sort();
    println!("{} posts in {:.0?}", bot.discord.calls_to(POSTS).len(), began.elapsed());
    println!(
        "calls in the busiest second: {:?}",
        calls.iter().enumerate().map(within_a_second).max()
    );
    println!(
        "guesses: median {:.1?}, p99 {:.1?}",
        guesses[guesses.len() / 2],
        guesses[guesses.len() * 99 / 100]
    );
    println!("the slowest of {} endings: {:.1?}", endings.len(), endings.iter().max());
}
