//! Discord's REST API refuses, limits, dawdles or hangs.

use std::time::Duration;

use serde_json::json;
use sqlx::{Connection, Executor};

use crate::fake::{Bot, Mishap, Person};

#[tokio::test]
async fn an_answer_that_is_refused_or_hangs_is_sent_again_with_one_effect() {
    let (bot, ana) = Bot::connected().await.at_a_game().await;
    let broken = Mishap::Refuse(502, 0);
    for (digit, mishaps) in (1..).zip([&[Mishap::Limit(1)][..], &[broken; 3], &[Mishap::Hang]]) {
        bot.discord.state().mishaps.extend(mishaps.iter().map(|&mishap| ("callback", mishap)));
        ana.guess(&format!("{digit}567")).await.says(&format!("`{digit}567`"));
    }
    assert_eq!(bot.sql("SELECT code FROM guesses").await, ["1567", "2567", "3567"]);
}

#[tokio::test]
async fn after_a_lost_answer_the_same_guess_shows_the_board() {
    let (bot, ana) = Bot::connected().await.at_a_game().await;
    bot.discord.state().mishaps.push(("callback", Mishap::Refuse(404, 10062)));
    drop(ana.guess("1234"));
    bot.until_logged("could not answer").await;
    ana.guess("1234").await.says("already on the board").says("`1234` 0 cows");
}

#[tokio::test]
async fn retry_after_is_obeyed_at_the_start_in_answers_and_in_posts() {
    let mut bot = Bot::new().await;
    let routes = ["users/@me", "commands", "callback", "channels/10"];
    bot.discord.state().mishaps.extend(routes.into_iter().zip([2, 2, 1, 4].map(Mishap::Limit)));
    bot.start().await;
    bot.discord.person("ana", 10).start().await;
    bot.end_time().await;
    bot.discord.until_sent("channels/10", "Time is up").await;
    for (route, seconds) in routes.into_iter().zip([2, 2, 1, 4]) {
        let calls = bot.discord.calls_to(route);
        assert!(calls[1] - calls[0] >= Duration::from_secs(seconds), "{route}");
    }
}

#[tokio::test]
async fn under_a_ban_nothing_is_sent_and_nothing_is_played() {
    let (bot, ana) = Bot::monitored().await.at_a_game().await;
    bot.discord.state().mishaps.push(("callback", Mishap::Ban(3600)));
    drop(ana.slash("cowbull help", json!({})));
    bot.until_logged("barred this address").await;
    let calls = bot.discord.calls_to("").len();
    drop(ana.guess("1234"));
    bot.until_served("/metrics", r#"result="shed"} 1"#).await;
    assert_eq!(bot.sql("SELECT code FROM guesses").await, [""; 0]);
    assert_eq!(bot.discord.calls_to("").len(), calls);
}

#[tokio::test]
async fn a_ban_in_json_that_names_no_wait_holds_until_a_call_gets_through() {
    let (bot, ana) = Bot::monitored().await.at_a_game().await;
    let bans = ["callback", "users/@me"].map(|route| (route, Mishap::EndlessBan));
    bot.discord.state().mishaps.extend(bans);
    drop(ana.slash("cowbull help", json!({})));
    assert_eq!(bot.until_served("/healthz", "barred").await, 503);
    bot.discord.until(|state| state.mishaps.is_empty().then_some(())).await;
    drop(ana.guess("1234"));
    bot.until_served("/metrics", r#"result="shed"} 1"#).await;

    bot.until_logged("lets this address in again").await;
    ana.guess("1235").await.says("1 used");
    let [_at_start, first, second] = bot.discord.calls_to("users/@me")[..] else { panic!() };
    assert!(second - first >= Duration::from_secs(10));
}

#[tokio::test]
async fn a_slow_answer_is_waited_for_and_followed_through() {
    let bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    bot.discord.state().mishaps.extend([("callback", Mishap::Slow(Duration::from_secs(4))); 2]);
    ana.slash("cowbull start", json!({"mode": "race"})).await;
    bot.until_stored("SELECT 'tracked' FROM games WHERE message").await;
    assert!(!bot.log().contains("could not answer"));
}

#[tokio::test]
async fn a_big_file_follows_a_deferral_and_gets_time_for_its_size() {
    let (bot, ana) = Bot::monitored().await.at_a_game().await;
    bot.sql(
        "WITH RECURSIVE turns(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM turns WHERE n < 20000)
         INSERT INTO guesses (game, board, turn, seat, code, at) SELECT 1, 0, n, 0, '1234', n FROM turns",
    )
    .await;
    bot.discord.state().mishaps.push(("@original", Mishap::Slow(Duration::from_secs(11))));
    assert_eq!(ana.slash("cowbull export", json!({})).await.0["type"], 5);
    bot.discord.until_sent("PATCH webhooks", "cowbull-data.json").await;
    bot.until_served("/metrics", "result=\"served\"} 2").await;
    assert_eq!(bot.discord.calls_to("@original").len(), 1);
}

/// Sends a command while the database is locked, and lets go once the bot has deferred it.
async fn deferred(bot: &Bot, who: &Person, path: &str, options: serde_json::Value) {
    // After slow calls the bot defers at 1 s, which is as long as one write waits for a lock.
    let help = || who.slash("cowbull help", json!({}));
    help().await;
    bot.discord.state().delay = Duration::from_millis(2400);
    futures_util::future::join_all((0..40).map(|_| help())).await;
    bot.discord.state().delay = Duration::ZERO;
    tokio::time::sleep(Duration::from_millis(1500)).await;

    let mut intruder = bot.connect().await;
    intruder.execute("BEGIN IMMEDIATE").await.unwrap();
    // This request uses up the first wait for the lock, and the command's own wait begins after it.
    drop(who.slash("cowbull board", json!({})));
    help().await;
    let answer = who.slash(path, options).await;
    intruder.close().await.unwrap();
    assert_eq!(answer.0["type"], 5, "{}", answer.0);
}

#[tokio::test]
async fn a_deferred_race_still_gets_its_message() {
    let bot = Bot::connected().await;
    deferred(&bot, &bot.discord.person("ana", 10), "cowbull start", json!({"mode": "race"})).await;
    bot.discord.until_sent("POST webhooks", "Race").await;
    bot.until_stored("SELECT 'tracked' FROM games WHERE message").await;
}

#[tokio::test]
async fn a_deferred_guess_is_still_followed_by_the_bots_move() {
    let bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    let offer = ana.slash("cowbull duel", json!({"level": "easy"})).await;
    ana.submit(&ana.press(&offer, "Choose secret").await, "9876").await;
    deferred(&bot, &ana, "guess", json!({"number": "1234"})).await;
    bot.discord.until_sent("PATCH webhooks", "**ana** to guess").await;
    assert_eq!(bot.sql("SELECT kind FROM outbox WHERE kind = 'game'").await, [""; 0]);
}

#[tokio::test]
async fn a_post_that_hangs_holds_up_no_other() {
    let (bot, _) = Bot::connected().await.at_a_game().await;
    bot.discord.state().mishaps.push(("channels/10", Mishap::Hang));
    bot.end_time().await;
    bot.discord.until(|state| state.mishaps.is_empty().then_some(())).await;
    bot.discord.person("ben", 11).start().await;
    bot.end_time().await;
    bot.discord.until_sent("channels/11", "Time is up").await;
    assert!(!bot.log().contains("could not post"), "the first had timed out already");
    assert_eq!(bot.discord.calls_to("channels/10").len(), 1);
}

#[tokio::test]
async fn endings_go_before_progress() {
    let mut bot = Bot::connected().await;
    for channel in 100..200 {
        let racer = bot.discord.person("ana", channel);
        racer.slash("cowbull start", json!({"mode": "race"})).await;
    }
    bot.discord.person("ben", 10).start().await;
    bot.kill().await;
    bot.sql(
        "INSERT INTO outbox (kind, subject, due_at, expires_at, priority, repost_revision)
         SELECT 'game', id, id, 1e13, mode = 'race', iif(mode = 'race', NULL, 0) FROM games",
    )
    .await;
    bot.start().await;
    let is_post =
        |(call, _): &&(String, _)| call.contains("POST channels") || call.contains("PATCH");
    let position = bot.discord.until(|state| {
        state.calls.iter().filter(is_post).position(|(call, _)| call.contains("POST channels/10/"))
    });
    assert!(position.await < 35, "it was not in the first round");
}

#[tokio::test]
async fn an_outage_at_the_start_is_waited_out() {
    let mut bot = Bot::new().await;
    let routes = ["users/@me"; 7].into_iter().chain(["applications/@me", "gateway/bot"]);
    bot.discord.state().mishaps.extend(routes.map(|route| (route, Mishap::Refuse(503, 0))));
    bot.start().await;
    assert_eq!(bot.log().matches("could not reach Discord").count(), 2);
}

#[tokio::test]
async fn it_plays_on_while_its_commands_cannot_be_registered() {
    let mut bot = Bot::new().await;
    bot.run(&["init"]).await;
    let refusals = [Mishap::Refuse(500, 0), Mishap::Refuse(400, 30034), Mishap::Refuse(403, 0)];
    bot.discord.state().mishaps.extend(refusals.map(|refusal| ("commands", refusal)));
    bot.start().await;
    bot.discord.person("ana", 10).start().await.says("started a game");
    bot.discord.until(|state| state.commands.as_array().map(drop)).await;
    assert_eq!(bot.log().matches("could not register").count(), 3, "each cause is logged once");
}

#[tokio::test]
async fn a_reply_that_automod_refuses_reaches_its_player_privately() {
    let (bot, ana) = Bot::connected().await.at_a_game().await;
    bot.discord.state().mishaps.push(("callback", Mishap::Refuse(400, 200_000)));
    let answer = ana.guess("1234").await;
    assert!(answer.says("`1234`").is_private());
    assert!(answer.0["data"]["content"].as_str().unwrap().contains("AutoMod"));
    assert!(!ana.guess("1235").await.says("2 used").is_private());

    bot.discord.state().mishaps.push(("callback", Mishap::Refuse(400, 200_000)));
    ana.slash("cowbull help", serde_json::json!({})).await.says("AutoMod");
}
