//! What keeps a troll from spoiling a channel.

use crate::{races::solve, table::*};

#[tokio::test]
async fn a_block_outlasts_erasure_and_ends_in_time_or_when_lifted() {
    let table = Table::with_secret("4580").await;
    table.say(BEN, "/cowbull-admin block Ana").await.refuses(Refusal::ManagersOnly);
    table.say(MOD, "/cowbull-admin block Ben hours:2").await.says("Ben cannot play");
    table.say(MOD, "/cowbull-admin block Cyd").await;
    table.say(MOD, "/cowbull-admin settings").await.says("**Blocked (2):**");
    let until = Some(table.now() + minutes(120));
    for line in ["/guess 1234", "/daily", "/cowbull hint", "/cowbull stop", "/cowbull duel Ana"] {
        table.say(BEN, line).await.refuses(Refusal::Blocked { until });
    }
    table.say(BEN.in_realm(Realm::Server(ServerId(2)), 20), "/cowbull start").await.says("started");
    table.forget(CYD).await;
    assert_eq!(table.holders_of(&CYD.id().to_string()).await, [""; 0]);

    table.wait(minutes(120)).await;
    table.start(BEN, "", "4580").await;
    table.guess(CYD, "4580").await.refuses(Refusal::Blocked { until: None });
    table.say(MOD, "/cowbull-admin unblock Cyd").await;
    table.guess(CYD, "4580").await.says("Cyd wins");
}

#[tokio::test]
async fn with_turns_nobody_guesses_twice_running_in_company() {
    let table = Table::with_secret("4580").await;
    table.say(MOD, "/cowbull-admin settings turns:on pace:0").await;
    for (who, guess) in [(ANA, "1234"), (ANA, "1235"), (BEN, "1236")] {
        table.guess(who, guess).await.says(guess);
    }
    table.guess(BEN, "1237").await.fouls(Foul::OthersTurn { until: table.now() + seconds(30) });
    table.advance(seconds(30));
    table.guess(BEN, "1237").await.says("`1237`");
    table.guess(ANA, "4580").await.says("Ana wins");
    table.say(BEN, "/stats").await.says("Helped someone else to win: **1**").omits("Games:");
}

#[tokio::test]
async fn only_a_moderator_starts_a_game_longer_than_the_limit() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin settings max-minutes:10").await.says("10 min");
    table
        .say(ANA, "/cowbull start minutes:11")
        .await
        .refuses_with("refused-too-long")
        .says("10 min at most");
    table.start(MOD.in_channel(11), "minutes:11", "4580").await;
    table.start(ANA, "", "4580").await;
    assert_eq!(table.wait(minutes(10)).await.len(), 1);
    table.say(MOD, "/cowbull-admin settings max-minutes:1440").await.omits("Longest");
}

#[tokio::test]
async fn a_race_with_minutes_stays_open_until_a_moderator_ends_it() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race minutes:45").await;
    let until = table.now() + minutes(30);
    solve(&table, BEN, 2, "9876").await;
    table.wait(minutes(29)).await;
    table.say(BEN, "/cowbull stop").await.fouls(Foul::Until("refused-race-goes-on", until));
    solve(&table, CYD, 1, "9875").await;
    table.wait(minutes(1)).await[0].says("Cyd wins the race");

    table.say(ANA, "/cowbull start mode:race minutes:45").await;
    solve(&table, BEN, 2, "9876").await;
    table.say(MOD, "/cowbull stop").await.says("Ben wins the race");
}

#[tokio::test]
async fn a_challenge_that_came_to_nothing_buys_ten_minutes_of_peace() {
    let table = Table::new().await;
    for (wait, challenger, pings) in [(0, ANA, 1), (9, ANA, 1), (0, CYD, 2), (10, ANA, 3)] {
        table.wait(minutes(wait)).await;
        table.say(challenger, "/cowbull duel Ben").await;
        table.say(challenger, "/cowbull stop").await;
        assert_eq!(table.room.state().pings, vec![BEN.id(); pings]);
    }
}

#[tokio::test]
async fn organisers_run_events_and_nothing_else() {
    let (table, host) = (Table::new().await, Person { role: Some(RoleId(5)), ..ANA });
    table.say(MOD, "/cowbull-admin settings organisers:5").await.says("<@&5>");
    table.say(BEN, "/contest start Cup").await.refuses(Refusal::OrganisersOnly(RoleId(5)));
    table.say(host, "/contest start Cup").await.says("A contest begins");
    table.say(host, "/cowbull-admin settings").await.refuses(Refusal::ManagersOnly);
    table.say(MOD, "/cowbull-admin settings organisers:@everyone").await;
    table.say(host, "/contest stop").await.refuses(Refusal::ManagersOnly);
}

#[tokio::test]
async fn outside_the_allowed_channels_every_reply_is_private() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup").await;
    table.say(MOD, "/cowbull-admin settings allow-channel:11").await;
    for line in ["/leaderboard", "/stats", "/contest winners", "/contest stop"] {
        table.say(MOD, line).await.says("(Private)");
    }
    table.say(ANA.in_channel(11), "/leaderboard").await.says("(Public)");
}
