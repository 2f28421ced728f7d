//! The real binary under load from the tests' fake Discord. Run with `cargo bench --bench load`,
//! and add `-- --help` for the options. It reads the bot's CPU time and memory from Linux's `/proc`.

#[expect(dead_code, reason = "the tests use more of it")]
#[path = "../tests/binary/fake/mod.rs"]
mod fake;
mod history;

use std::{
    cell::RefCell,
    collections::HashMap,
    fs,
    time::{Duration, Instant},
};

use clap::Parser;
use cowbull::{
    internals::{Clue, Position},
    rules::{Code, Preset},
};
use fake::{Bot, Person};
use futures_util::future::join_all;

/// The CPU times in `/proc` use this unit on every common system.
const TICKS_PER_SECOND: f64 = 100.0;

#[derive(Parser)]
struct Options {
    /// Channels playing at once, each as fast as it is answered
    #[arg(long, default_value_t = 200)]
    tables: u64,
    /// Interactions for each line of the report
    #[arg(long, default_value_t = 50_000)]
    interactions: usize,
    /// Lines of the report
    #[arg(long, default_value_t = 4)]
    laps: usize,
    /// Finished games to put in the database first
    #[arg(long, default_value_t = 0)]
    stored_games: u32,
    /// Milliseconds that each call to Discord takes
    #[arg(long, default_value_t = 0)]
    delay: u64,
    /// Passed by cargo
    #[arg(long, hide = true)]
    bench: bool,
}

#[derive(Default)]
struct Crowd {
    latencies: RefCell<Vec<Duration>>,
    /// The solver's advice is remembered, so that choosing a guess costs nothing.
    guesses: RefCell<HashMap<Vec<Clue>, Code>>,
}

impl Crowd {
    async fn play(&self, player: &Person, interactions: usize) {
        while self.latencies.borrow().len() < interactions {
            self.timed(player.start()).await.says("started a game");
            let mut clues: Vec<Clue> = vec![];
            while clues.last().is_none_or(|(_, score)| score.exact < 4) {
                let advise =
                    || Position::after(Preset::Cowbull.shape(), &clues).advice().unwrap().guess;
                let guess = *self.guesses.borrow_mut().entry(clues.clone()).or_insert_with(advise);
                clues.push((
                    guess,
                    self.timed(player.guess(&guess.to_string())).await.score_of(guess),
                ));
            }
        }
    }

    async fn timed<T>(&self, answer: impl Future<Output = T>) -> T {
        let began = Instant::now();
        let answer = answer.await;
        self.latencies.borrow_mut().push(began.elapsed());
        answer
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let (options, mut bot) = (Options::parse(), Bot::new().await);
    history::write(&bot.database(), options.stored_games, jiff::Timestamp::now()).await;
    let began = Instant::now();
    bot.start().await;
    bot.discord.person("ana", u64::from(u32::MAX)).start().await.says("started a game");
    println!("first answered in {:.2?}, using {:.1} MB", began.elapsed(), megabytes(&bot));

    bot.discord.state().delay = Duration::from_millis(options.delay);
    let players: Vec<_> =
        (1..=options.tables).map(|channel| bot.discord.person("ana", channel)).collect();
    let (crowd, mut in_all) = (Crowd::default(), 0);
    println!("interactions  per second  CPU µs each  p50 ms  p99 ms  memory MB");
    for _ in 0..options.laps {
        let (cpu_before, began) = (cpu_seconds(&bot), Instant::now());
        join_all(players.iter().map(|player| crowd.play(player, options.interactions))).await;
        let (mut latencies, elapsed) = (crowd.latencies.take(), began.elapsed());
        latencies.sort();
        let percentile = |nth: usize| latencies[latencies.len() * nth / 100].as_secs_f64() * 1e3;
        in_all += latencies.len();
        println!(
            "{in_all:12}  {:10.0}  {:11.0}  {:6.1}  {:6.1}  {:9.1}",
            latencies.len() as f64 / elapsed.as_secs_f64(),
            (cpu_seconds(&bot) - cpu_before) * 1e6 / latencies.len() as f64,
            percentile(50),
            percentile(99),
            megabytes(&bot),
        );
    }
}

fn cpu_seconds(bot: &Bot) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{}/stat", bot.pid())).unwrap();
    let user_and_system = stat.rsplit(')').next().unwrap().split_whitespace().skip(11).take(2);
    user_and_system.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / TICKS_PER_SECOND
}

fn megabytes(bot: &Bot) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", bot.pid())).unwrap();
    let kibibytes = status.split("VmRSS:").nth(1).unwrap().split_whitespace().next().unwrap();
    kibibytes.parse::<f64>().unwrap() * 1024.0 / 1e6
}
