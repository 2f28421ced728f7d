//! The process is killed, stopped, or kept short of disk and file descriptors.

use std::{collections::HashSet, sync::Mutex};

use futures_util::future::{join_all, select_all};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rustix::process::{Pid, Resource, Rlimit, Signal, kill_process, prlimit};
use serde_json::json;
use sqlx::{Connection, Executor};
use tokio::sync::Semaphore;

use crate::fake::{Bot, Person};

fn pid(bot: &Bot) -> Pid {
    Pid::from_raw(bot.pid().cast_signed()).unwrap()
}

fn limit(bot: &Bot, resource: Resource, most: Option<u64>) {
    let maximum = rustix::process::getrlimit(resource).maximum;
    prlimit(Some(pid(bot)), resource, Rlimit { current: most.or(maximum), maximum }).unwrap();
}

/// Plays for ever, always guessing the first code that fits. Notes each scored guess as
/// "game code", and each win as "game won".
async fn keep_playing(player: Person, told: &Mutex<Vec<String>>, answers: &Semaphore) {
    let shape = cowbull::rules::Preset::Cowbull.shape();
    loop {
        player.slash("cowbull stop", json!({})).await;
        let board = player.start().await;
        let id = board.0["data"]["components"][0]["components"][0]["custom_id"].as_str().unwrap();
        let (game, mut possible) = (id.trim_start_matches("guess:"), Vec::from_iter(shape.codes()));
        while let Some(&guess) = possible.first() {
            let answer = player.guess(&guess.to_string()).await;
            let score = answer.score_of(guess);
            possible.retain(|code| code.score(guess) == score && *code != guess);
            let mut told = told.lock().unwrap();
            told.push(format!("{game} {guess}"));
            told.extend(answer.text().contains("wins").then(|| format!("{game} won")));
            answers.add_permits(1);
        }
    }
}

#[tokio::test]
async fn kills_under_load_lose_no_answered_guess_and_double_no_win() {
    let (mut bot, mut rng, told) = (Bot::new().await, StdRng::seed_from_u64(1), Mutex::default());
    let players: Vec<_> = (10..30).map(|channel| bot.discord.person("ana", channel)).collect();
    for _ in 0..25 {
        bot.start().await;
        let answers = Semaphore::new(0);
        let playing = players.iter().map(|it| Box::pin(keep_playing(it.clone(), &told, &answers)));
        let answers_before_kill = rng.random_range(1..300);
        tokio::select! {
            _ = select_all(playing) => unreachable!(),
            () = async {
                answers.acquire_many(answers_before_kill).await.unwrap().forget();
                bot.kill().await;
            } => {}
        }
    }

    let stored = "SELECT game || ' ' || code FROM guesses
                  UNION ALL SELECT game || ' won' FROM results WHERE outcome = 'won'";
    let (stored, told) =
        (HashSet::<String>::from_iter(bot.sql(stored).await), told.into_inner().unwrap());
    assert!(told.iter().filter(|it| it.ends_with("won")).count() > 100);
    told.iter().for_each(|it| assert!(stored.contains(it), "{it} was lost"));

    let totals = "SELECT player || ' ' || wins || ' ' || attempts FROM totals ORDER BY 1";
    let of_results = "SELECT player || ' ' || count(*) || ' ' || sum(attempts) FROM results
                      WHERE outcome = 'won' GROUP BY player ORDER BY 1";
    let of_guesses = "SELECT player || ' ' || count(*) || ' ' || sum(turn + 1)
                      FROM guesses JOIN boards USING (game, board) JOIN seats USING (game, seat)
                      WHERE code = secret GROUP BY player ORDER BY 1";
    assert_eq!(bot.sql(totals).await, bot.sql(of_results).await);
    assert_eq!(bot.sql(totals).await, bot.sql(of_guesses).await);
    assert_eq!(bot.sql("PRAGMA integrity_check").await, ["ok"]);
}

#[tokio::test]
async fn a_stop_signal_finishes_what_is_in_flight() {
    for signal in [Signal::TERM, Signal::INT] {
        let mut bot = Bot::connected().await;
        let ana = bot.discord.person("ana", 10);
        let mut intruder = bot.connect().await;
        intruder.execute("BEGIN IMMEDIATE").await.unwrap();
        let in_flight = ana.start();
        // Help needs no write. Once it is answered, the start command has arrived and is waiting.
        ana.slash("cowbull help", json!({})).await;

        kill_process(pid(&bot), signal).unwrap();
        bot.until_logged("stopping").await;
        intruder.close().await.unwrap();
        let started = in_flight.await.text().contains("started a game");
        assert_eq!(bot.exit_code().await, Some(0));
        assert_eq!(bot.sql("SELECT mode FROM games").await.len(), usize::from(started));
    }
}

#[tokio::test]
async fn a_stop_signal_does_not_wait_for_a_dead_gateway() {
    let mut bot = Bot::connected().await;
    bot.discord.state().gateway.silence(0);
    kill_process(pid(&bot), Signal::TERM).unwrap();
    assert_eq!(bot.exit_code().await, Some(0));
    assert!(!bot.log().contains("cut short"), "{}", bot.log());
}

#[tokio::test]
async fn when_the_disk_is_full_or_takes_no_write_play_waits_and_then_resumes() {
    let bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    ana.start().await;
    bot.rig("9876").await;
    let log_size = || bot.database().with_extension("db-wal").metadata().unwrap().len();
    for (used, room) in [(1, Some(100)), (2, None)] {
        limit(&bot, Resource::Fsize, Some(room.map_or(0, |room| log_size() + room)));
        for lost in ["1234", "1235"] {
            assert!(ana.guess(lost).await.says("nothing was changed").is_private());
        }
        limit(&bot, Resource::Fsize, None);
        ana.guess(&format!("{used}567")).await.says(&format!("{used} used"));
    }
    assert_eq!(bot.sql("SELECT code FROM guesses").await, ["1567", "2567"]);
}

#[tokio::test]
async fn a_flood_of_hints_from_one_person_does_not_keep_another_waiting() {
    let bot = Bot::connected().await;
    let (ana, ben) = (bot.discord.person("ana", 10), bot.discord.person("ben", 11));
    ana.slash("cowbull start", json!({"digits": 6})).await;
    ben.start().await;
    let flood = join_all((0..200).map(|_| ana.slash("cowbull hint", json!({}))));
    ben.slash("cowbull hint", json!({})).await.says("The best guess is");
    assert!(flood.await.iter().any(|answer| answer.text().contains("still working on your last")));
}
