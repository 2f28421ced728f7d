//! Discord misbehaves.

use futures_util::future::join_all;
use serde_json::json;

use crate::fake::{Bot, Mishap, Person, TOKEN};

async fn at_a_game() -> (Bot, Person) {
    let bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    ana.start().await;
    bot.rig("9876").await;
    (bot, ana)
}

#[tokio::test]
async fn an_answer_that_is_refused_or_hangs_is_sent_again_with_one_effect() {
    let (bot, ana) = at_a_game().await;
    let (limited, broken) = (Mishap::Refuse(429, 0), Mishap::Refuse(502, 0));
    for (used, mishaps) in (1..).zip([&[limited][..], &[broken, broken, broken], &[Mishap::Hang]]) {
        bot.discord.state().mishaps.extend(mishaps.iter().map(|&mishap| ("callback", mishap)));
        ana.guess(&format!("{used}567")).await.says(&format!("{used} used"));
    }
}

#[tokio::test]
async fn after_a_lost_answer_the_same_guess_shows_the_board() {
    let (bot, ana) = at_a_game().await;
    bot.discord.state().mishaps.push(("callback", Mishap::Refuse(404, 10062)));
    drop(ana.guess("1234"));
    bot.until_logged("could not answer").await;
    ana.guess("1234").await.says("already on the board").says("`1234` 0 cows");
}

#[tokio::test]
async fn a_start_that_is_delivered_again_starts_nothing() {
    let bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    let start = ana.command("cowbull start", json!({}));
    let first = bot.discord.deliver(&start);
    bot.discord.state().gateway.dispatch("INTERACTION_CREATE", start.clone());
    first.await.says("started a game");
    ana.slash("cowbull stop", json!({})).await;
    bot.discord.state().gateway.dispatch("INTERACTION_CREATE", start);
    ana.guess("1234").await.says("No game is running");
}

#[tokio::test]
async fn a_dropped_gateway_resumes_and_answers_what_it_missed() {
    let (bot, ana) = at_a_game().await;
    bot.discord.state().gateway.close(Some(4000));
    ana.guess("1234").await.says("1 used");
    let gateway = &bot.discord.state().gateway;
    assert_eq!((gateway.identifies.len(), gateway.resumes), (1, 1));
}

#[tokio::test]
async fn a_close_that_serenity_overlooks_is_noticed_and_play_goes_on() {
    let overlooked = [None, Some(4003)].map(|code| async move {
        let (bot, ana) = at_a_game().await;
        bot.discord.state().gateway.close(code);
        bot.discord.until(|state| (state.gateway.identifies.len() == 2).then_some(())).await;
        ana.guess("1234").await.says("1 used");
    });
    join_all(overlooked).await;
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_process_for_good() {
    let fatal = [4004, 4010, 4011, 4012, 4013, 4014].map(|code| async move {
        let mut bot = Bot::connected().await;
        bot.discord.state().gateway.close(Some(code));
        assert_eq!(bot.exit_code().await, Some(2), "after {code}");
        assert_eq!(bot.discord.state().gateway.identifies.len(), 1);
    });
    join_all(fatal).await;
}

#[tokio::test]
async fn it_does_not_spend_the_last_of_the_days_identifies() {
    let mut bot = Bot::new().await;
    bot.discord.state().gateway.identifies_spent = 900;
    bot.spawn();
    bot.until_logged("only 100 of today's identifies are left; waiting 60 minutes").await;
    assert!(bot.discord.state().gateway.identifies.is_empty());
}

#[tokio::test]
async fn passing_trouble_at_the_start_is_ridden_out() {
    let mut bot = Bot::new().await;
    let routes = ["users/@me", "commands", "gateway/bot", "gateway"];
    bot.discord.state().mishaps.extend(routes.map(|route| (route, Mishap::Refuse(503, 0))));
    bot.start().await;
    assert!(bot.discord.state().mishaps.is_empty());
}

#[tokio::test]
async fn no_log_at_any_level_holds_a_token_or_a_secret() {
    let mut bot = Bot::new().await;
    bot.variables.push(("RUST_LOG", "trace,serenity=trace,tungstenite=trace,sqlx=trace".into()));
    bot.start().await;
    let (ana, ben) = (bot.discord.person("ana", 10), bot.discord.person("ben", 10));
    let form = ana.slash("cowbull host", json!({"digits": 6})).await;
    bot.discord
        .state()
        .mishaps
        .extend([("callback", Mishap::Refuse(500, 0)), ("callback", Mishap::Hang)]);
    ana.submit(&form, "7 3 9 1 5 8").await.says("has set a secret");

    let mut unreadable = ben.command("guess", json!({"number": "7 3 9 1 5 8"}));
    unreadable["locale"].take();
    drop(bot.discord.deliver(&unreadable));
    bot.until_logged("could not be read").await;
    bot.discord.state().mishaps.push(("callback", Mishap::Refuse(404, 10062)));
    drop(ben.guess("123456"));
    bot.until_logged("could not answer").await;
    bot.kill().await;

    let log = bot.log();
    assert!(log.contains("DEBUG"));
    for line in log.lines().map(|line| line.split_once(' ').map_or(line, |(_time, rest)| rest)) {
        for hidden in [TOKEN, "interaction-token", "7 3 9 1 5 8", "739158"] {
            assert!(!line.contains(hidden), "{line}");
        }
    }
}

#[tokio::test]
async fn a_deadline_that_passes_while_connecting_is_no_loss() {
    let (mut bot, ana) = at_a_game().await;
    ana.guess("1234").await;
    bot.kill().await;
    let hold_up = ("commands", Mishap::Refuse(429, 0));
    bot.discord.state().mishaps.extend([hold_up; 4]);
    bot.spawn();
    bot.discord.until(|state| (state.mishaps.len() < 4).then_some(())).await;
    bot.sql("UPDATE games SET deadline = 0").await;
    bot.discord.until_sent("POST channels/10", "while I was offline").await;
    assert_eq!(bot.sql("SELECT outcome FROM results").await, ["void"]);
}
