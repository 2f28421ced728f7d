//! The gateway closes, hangs, goes silent, or sends what nobody expected.

use std::time::Duration;

use futures_util::future::join_all;
use jiff::SignedDuration;
use serde_json::json;

use crate::fake::{Bot, Mishap, TOKEN};

async fn until_identifies(bot: &Bot, count: usize) {
    bot.discord.until(|state| (state.gateway.identifies.len() >= count).then_some(())).await;
}

#[tokio::test]
async fn after_any_passing_close_it_resumes_at_the_resume_address_and_answers_what_it_missed() {
    let closes = [None, Some(1000), Some(4000), Some(4003), Some(4008)].map(|code| async move {
        let (bot, ana) = Bot::connected().await.at_a_game().await;
        bot.discord.state().gateway.close(code);
        ana.guess("1234").await.says("`1234`");
        bot.until_logged("has resumed").await;
        let gateway = &bot.discord.state().gateway;
        assert_eq!((gateway.identifies.len(), &*gateway.handshakes[1].0), (1, "/resume/"));
        assert_eq!(bot.log().matches("is reconnecting").count(), 1, "after {code:?}");
    });
    join_all(closes).await;
}

#[tokio::test]
async fn it_reconnects_when_asked_to() {
    let (bot, ana) = Bot::connected().await.at_a_game().await;
    for (frame, code) in [(json!({"op": 7}), "1234"), (json!({"op": 9, "d": true}), "1235")] {
        bot.discord.state().gateway.send_away(frame);
        ana.guess(code).await.says(code);
    }
    bot.discord.state().gateway.send_away(json!({"op": 9, "d": false}));
    until_identifies(&bot, 2).await;
    assert_eq!(bot.discord.state().gateway.resumes, 2);
}

#[tokio::test]
async fn a_dead_session_is_not_resumed() {
    let dead = [4007, 4009].map(|code| async move {
        let (bot, ana) = Bot::connected().await.at_a_game().await;
        bot.discord.state().gateway.close(Some(code));
        until_identifies(&bot, 2).await;
        ana.guess("1234").await.says("`1234`");
        assert_eq!(bot.discord.state().gateway.resumes, 0);
    });
    join_all(dead).await;
}

#[tokio::test]
async fn a_hung_handshake_is_shown_and_mended_and_costs_no_duel_and_no_guess() {
    let bot = Bot::monitored().await;
    let (ana, ben) = (bot.discord.person("ana", 10), bot.discord.person("ben", 11));
    bot.duel(&ana).await;
    bot.discord.state().gateway.handshakes_to_hang = 1;
    bot.discord.state().gateway.close(Some(4000));
    assert_eq!(bot.until_served("/healthz", "gateway").await, 503);
    bot.end_time().await;
    drop(ben.start());

    bot.discord.until_sent("channels/10", "while I was offline").await;
    assert_eq!(bot.until_served("/healthz", "ok").await, 200);
    bot.until_served("/metrics", r#"result="expired"} 1"#).await;
    assert_eq!(bot.sql("SELECT mode FROM games").await, ["duel"]);
    assert_eq!((bot.log().matches("is reconnecting").count(), bot.discord.state().late), (1, 0));
}

#[tokio::test]
async fn a_silent_shard_is_mended_and_only_its_own_deadlines_wait() {
    let mut bot = Bot::new().await;
    bot.discord.state().gateway.shards = 2;
    bot.discord.state().gateway.max_concurrency = 2;
    bot.start().await;
    let (near, mut far) = (bot.discord.person("ana", 10), bot.discord.person("ben", 20));
    far.server = 1 << 22;
    bot.duel(&near).await;
    bot.duel(&far).await;
    bot.discord.state().gateway.silence(1);
    // Time runs out only after the other shard has answered, later than the silenced shard's last
    // frame.
    near.slash("cowbull help", json!({})).await;
    bot.end_time().await;

    bot.discord.until_sent("channels/10", "ana ran out of time").await;
    bot.discord.until_sent("channels/20", "while I was offline").await;
    assert!(bot.log().contains("shard 1 is reconnecting: nothing came"));
    assert_eq!(bot.discord.state().gateway.resumes, 1);
}

#[tokio::test]
async fn refused_resumes_back_off_and_end_in_a_new_session() {
    let bot = Bot::connected().await;
    bot.discord.state().gateway.refuses_resumes = Some(4000);
    bot.discord.state().gateway.close(Some(4000));
    until_identifies(&bot, 2).await;
    let handshakes = &bot.discord.state().gateway.handshakes;
    assert_eq!(handshakes.len(), 6);
    assert!(handshakes[4].1 - handshakes[3].1 >= Duration::from_millis(750));
}

#[tokio::test]
async fn it_reshards_when_told_to_and_keeps_to_max_concurrency() {
    let bot = Bot::connected().await;
    bot.discord.state().gateway.shards = 4;
    bot.discord.state().gateway.max_concurrency = 2;
    bot.discord.state().gateway.close(Some(4011));
    until_identifies(&bot, 5).await;
    let mut far = bot.discord.person("ana", 10);
    far.server = 3 << 22;
    far.start().await.says("started a game");

    let identifies = &bot.discord.state().gateway.identifies;
    let time_of = |number| identifies.iter().find(|it| it.shard == [number, 4]).unwrap().at;
    for (first, second) in [(0, 2), (1, 3)] {
        assert!(time_of(second) - time_of(first) >= Duration::from_secs(5));
    }
    assert!(time_of(1) < time_of(2), "shards of different groups do not wait for each other");
}

#[tokio::test]
async fn a_fatal_close_code_ends_the_process_for_good() {
    let fatal = [4004, 4010, 4012, 4013, 4014].map(|code| async move {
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
    bot.discord.state().gateway.identifies_spent = 899;
    bot.start().await;
    bot.discord.state().gateway.close(Some(4009));
    bot.until_logged("only 100 of today's identifies are left; waiting 60 minutes").await;
    assert_eq!(bot.discord.state().gateway.identifies.len(), 1);
}

#[tokio::test]
async fn a_host_whose_clock_is_minutes_off_plays_and_resumes() {
    let skews = [7, -7].map(|minutes| async move {
        let mut bot = Bot::new().await;
        bot.discord.state().clock_ahead = SignedDuration::from_mins(minutes);
        bot.start().await;
        let (bot, ana) = bot.at_a_game().await;
        bot.discord.state().gateway.close(Some(4000));
        ana.guess("1234").await.says("`1234`");
    });
    join_all(skews).await;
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
    ana.slash("cowbull stop", json!({})).await.says("No game is running");
}

#[tokio::test]
async fn fields_that_the_bot_does_not_use_cannot_cost_an_answer() {
    let bot = Bot::connected().await;
    let mut start = bot.discord.person("ana", 10).command("cowbull start", json!({}));
    start["entitlements"] = json!([{"sku_id": null}]);
    start["member"]["user"]["public_flags"] = json!(1_u64 << 50);
    start["member"]["joined_at"] = json!(["changed"]);
    start["data"]["options"][0].as_object_mut().unwrap().remove("options");
    start["channel"] = json!({"id": start.as_object_mut().unwrap().remove("channel_id")});
    bot.discord.state().gateway.dispatch("SOMETHING_NEW", json!({"id": []}));
    bot.discord.deliver(&start).await.says("started a game");
}

#[tokio::test]
async fn what_cannot_be_read_gets_an_apology_and_no_log_holds_a_token_or_a_secret() {
    let mut bot = Bot::new().await;
    bot.variables
        .push(("RUST_LOG", "trace,serenity=trace,twilight_gateway=trace,sqlx=trace".into()));
    bot.start().await;
    let (ana, ben) = (bot.discord.person("ana", 10), bot.discord.person("ben", 10));
    let form = ana.slash("cowbull host", json!({"digits": 6})).await;
    bot.discord.state().mishaps.push(("callback", Mishap::Refuse(500, 0)));
    ana.submit(&form, "7 3 9 1 5 8").await.says("has chosen a secret");

    let mut unreadable = ben.command("guess", json!({}));
    unreadable["data"]["options"] = json!("7 3 9 1 5 8");
    assert!(bot.discord.deliver(&unreadable).await.says("Sorry").is_private());
    bot.until_logged("could not be read: `options` should be a sequence").await;
    bot.discord.state().mishaps.push(("callback", Mishap::Refuse(404, 10062)));
    drop(ben.guess("123456"));
    bot.until_logged("could not answer").await;
    bot.kill().await;

    let log = bot.log();
    assert!(log.contains("DEBUG"));
    for line in log.lines().map(|line| line.split_once(' ').map_or(line, |(_time, rest)| rest)) {
        for hidden in [TOKEN, "interaction-token", "7 3 9 1 5 8", " 739158"] {
            assert!(!line.contains(hidden), "{line}");
        }
    }
}

#[tokio::test]
async fn a_deadline_that_passes_while_connecting_is_no_loss() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    ana.guess("1234").await;
    bot.kill().await;
    bot.discord.state().mishaps.push(("gateway", Mishap::Limit(2)));
    bot.spawn();
    bot.discord.until(|state| state.mishaps.is_empty().then_some(())).await;
    bot.end_time().await;
    bot.discord.until_sent("channels/10", "while I was offline").await;
    assert_eq!(bot.sql("SELECT outcome FROM results").await, ["void"]);
}

#[tokio::test]
async fn an_outage_whose_excuse_cannot_be_written_is_still_no_forfeit() {
    let bot = Bot::connected().await;
    bot.duel(&bot.discord.person("ana", 10)).await;
    bot.discord.state().gateway.silence(0);
    bot.end_time().await;
    bot.sql("CREATE TRIGGER jam BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'jam'); END")
        .await;
    bot.until_logged("keeping time failed").await;
    bot.sql("DROP TRIGGER jam").await;
    bot.discord.until_sent("channels/10", "while I was offline").await;
}

#[tokio::test]
async fn a_slow_ready_is_waited_for_with_heartbeats() {
    let mut bot = Bot::new().await;
    bot.discord.state().gateway.holds_ready_back = true;
    bot.discord.state().gateway.heartbeat_interval = Duration::from_secs(12);
    bot.spawn();
    bot.discord.until(|state| (state.gateway.heartbeats >= 2).then_some(())).await;
    let ready = bot.discord.state().gateway.held_ready.take().unwrap();
    bot.discord.state().gateway.dispatch("READY", ready);
    bot.discord.person("ana", 10).start().await.says("started a game");
    assert_eq!(bot.discord.state().gateway.identifies.len(), 1);
}

#[tokio::test]
async fn an_extra_heartbeat_is_sent_only_for_a_deadline() {
    let (bot, _) = Bot::connected().await.at_a_game().await;
    tokio::time::sleep(Duration::from_secs(3)).await;
    assert_eq!(bot.discord.state().gateway.heartbeats, 0);
    bot.end_time().await;
    bot.discord.until_sent("channels/10", "Time is up").await;
    assert_eq!(bot.discord.state().gateway.heartbeats, 1);
}

#[tokio::test]
async fn an_idle_socket_that_dies_is_found_by_the_usual_heartbeat() {
    let mut bot = Bot::new().await;
    bot.discord.state().gateway.heartbeat_interval = Duration::from_secs(12);
    bot.start().await;
    bot.discord.state().gateway.silence(0);
    bot.until_logged("has resumed").await;
    assert!(bot.log().contains("nothing came for 10 seconds"));
}

#[tokio::test]
async fn a_proxy_is_named_when_requests_work_and_the_gateway_does_not() {
    let mut bot = Bot::new().await;
    // A socket that is bound but does not listen refuses every connection.
    let socket = tokio::net::TcpSocket::new_v4().unwrap();
    socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let address = socket.local_addr().unwrap();
    bot.discord.state().gateway.dead_address = Some(address);
    bot.variables.push(("HTTPS_PROXY", format!("http://me:hunter2@{address}")));
    let (code, report) = bot.run(&["doctor"]).await;
    assert!(code == 1 && report.contains("HTTPS_PROXY is set"), "{report}");
    bot.spawn();
    bot.until_logged("HTTPS_PROXY is set").await;
    assert!(!(report + &bot.log()).contains("hunter2"));
}
