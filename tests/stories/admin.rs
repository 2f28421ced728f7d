use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn settings_shape_the_servers_games() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull-admin settings pace:0").await.refuses(Refusal::ManagersOnly);
    table.say(MOD, "/cowbull-admin settings rules:1a2b wording:classic pace:0").await;
    assert_snapshot!(table.say(MOD, "/cowbull-admin settings").await.text());

    table.start(ANA, "", "0458").await;
    table.guess(BEN, "0123").await.says("1 bull, 0 cows").says("bull: right digit, right place");
    table.guess(CYD, "4501").await.says("0 bulls, 3 cows");
    table.say(MOD, "/cowbull-admin settings wording:auto").await;
    table.say(ANA, "/cowbull board").await.says("`4501` 0A3B");
}

#[tokio::test]
async fn games_start_only_in_allowed_channels_and_their_threads() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin settings allow-channel:11").await;
    table.say(ANA, "/cowbull start").await.refuses(Refusal::ChannelNotAllowed).says("<#11>");
    table.start(Person { parent: Some(ChannelId(11)), ..ANA.in_channel(12) }, "", "4580").await;
    table
        .say(MOD, "/cowbull-admin settings remove-channel:13")
        .await
        .refuses_with("refused-channel-not-listed");
    table.say(MOD, "/cowbull-admin settings remove-channel:11").await;
    table.start(ANA, "", "4580").await;
}

#[tokio::test]
async fn the_list_of_channels_has_a_limit_and_fits() {
    let table = Table::new().await;
    let allow = |number| format!("/cowbull-admin settings allow-channel:{}", u64::MAX - number);
    for number in 0..100 {
        table.say(MOD, &allow(number)).await.says("Settings");
    }
    table.say(MOD, &allow(100)).await.refuses_with("refused-too-many-channels");
    table.say(ANA, "/cowbull start").await.refuses(Refusal::ChannelNotAllowed);
    table.say(MOD, "/cowbull-admin settings all-channels:true").await.says("**Channels:** all");
}

#[tokio::test]
async fn a_reset_waits_for_a_manager_to_confirm() {
    let table = Table::new().await;
    let elsewhere = ANA.in_realm(Realm::Server(ServerId(2)), 20);
    for who in [ANA, BEN, elsewhere] {
        table.win(who, 1).await;
    }
    let question = table.say(MOD, "/cowbull-admin reset player:Ana").await;
    table.press(BEN, &question, "Confirm").await.refuses(Refusal::ManagersOnly);
    table.say(CYD, "/leaderboard").await.says("Ana");
    table.press(MOD, &question, "Confirm").await.says("cleared");
    table.say(CYD, "/leaderboard").await.says("Ben").omits("Ana");

    table.press(MOD, &table.say(MOD, "/cowbull-admin reset").await, "Confirm").await;
    table.say(CYD, "/leaderboard").await.says("Nobody");
    table.say(elsewhere, "/leaderboard").await.says("Ana · 1 win");
}

#[tokio::test]
async fn a_reset_reaches_every_list_at_once_and_later_wins_count_again() {
    let mut table = Table::new().await;
    table.say(MOD, "/contest start Cup players:1").await;
    for (reset, wins) in [(" Ana", [1, 2]), ("", [1, 1]), (" Ben", [3, 1])] {
        for who in [ANA, BEN] {
            table.win(who, 1).await;
        }
        let question = table.say(MOD, &format!("/cowbull-admin reset{reset}")).await;
        table.press(MOD, &question, "Confirm").await;
        table.restart().await;
        for who in [ANA, BEN] {
            table.win(who, 1).await;
        }
        for list in ["/leaderboard", "/leaderboard period:today", "/contest winners"] {
            let [ana, ben] = wins;
            table
                .say(CYD, list)
                .await
                .says(&format!("Ana · {ana} win"))
                .says(&format!("Ben · {ben} win"));
        }
    }
}

#[tokio::test]
async fn deleting_the_only_allowed_channel_allows_none() {
    for mending in ["allow-channel:10", "all-channels:true"] {
        let mut table = Table::new().await;
        table.say(MOD, "/cowbull-admin settings allow-channel:11").await;
        table.app.channel_deleted(ServerId(1), ChannelId(11)).await.unwrap();
        table.restart().await;
        table.say(MOD, "/cowbull-admin settings pace:3").await.says("**Channels:** none, because");
        table.say(ANA, "/cowbull start").await.refuses(Refusal::ChannelNotAllowed).says("deleted");
        table.say(MOD, &format!("/cowbull-admin settings {mending}")).await;
        table.start(ANA, "", "4580").await;
    }
}
