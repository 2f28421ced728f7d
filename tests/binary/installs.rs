//! The ways in which an app can be set up and added to a server.

use serde_json::json;

use crate::fake::{Bot, Mishap};

#[tokio::test]
async fn only_a_server_that_had_the_bot_is_found_to_have_removed_it() {
    let mut bot = Bot::connected().await;
    let (member, mut guest) = (bot.discord.person("ana", 10), bot.discord.person("ben", 20));
    guest.server = 2;
    member.start().await;
    guest.start().await;
    bot.until_stored("SELECT 'member' FROM servers WHERE has_bot").await;
    bot.kill().await;
    bot.discord.state().gateway.servers.clear();
    bot.start().await;
    assert_eq!(bot.until_stored("SELECT '' || server FROM departures").await, ["1"]);

    member.slash("leaderboard", json!({})).await;
    assert_eq!(bot.sql("SELECT '' || server FROM departures").await, [""; 0]);
}

#[tokio::test]
async fn an_interactions_endpoint_url_fails_the_doctor_and_is_warned_of() {
    let mut bot = Bot::new().await;
    bot.discord.state().endpoint_url = Some("https://example.com/interactions");
    let (code, said) = bot.run(&["doctor"]).await;
    assert!(code == 1 && said.contains("FAIL  delivery  the app has an Interactions"), "{said}");
    bot.start().await;
    assert!(bot.log().contains("WARN the app has an Interactions Endpoint URL"));
}

#[tokio::test]
async fn commands_are_offered_to_accounts_only_if_the_app_allows_that() {
    for (allowed, types, said) in
        [(false, json!([0]), "tick User Install"), (true, json!([0, 1]), "integration_type=1")]
    {
        let mut bot = Bot::new().await;
        bot.discord.state().allows_user_installs = allowed;
        let (code, report) = bot.run(&["doctor"]).await;
        bot.start().await;
        assert!(code == 0 && report.contains(said) && bot.log().contains(said), "{report}");
        let commands = bot.discord.until(|state| state.commands.as_array().cloned()).await;
        let types_of =
            |name| &commands.iter().find(|it| it["name"] == name).unwrap()["integration_types"];
        assert_eq!(
            (types_of("guess"), types_of("Duel"), types_of("contest")),
            (&types, &types, &json!([0]))
        );
    }
}

#[tokio::test]
async fn as_a_guest_in_a_chat_or_a_server_it_only_ever_replies() {
    let bot = Bot::connected().await;
    let places = [
        json!({"guild_id": null, "context": 2, "authorizing_integration_owners": {"1": "5"}}),
        json!({"context": 0, "authorizing_integration_owners": {"1": "5"}}),
    ];
    for (channel, context) in (10..).zip(places) {
        let mut ana = bot.discord.person("ana", channel);
        ana.context = context;
        ana.start().await.says("Use External Apps");
        ana.context["member"] = json!({"user": {"id": "5", "username": "ana"}, "permissions": (1_u64 << 50).to_string()});
        ana.start().await.says("started a game");
    }
    bot.end_time().await;
    bot.discord.until_sent("PATCH webhooks", "Time is up").await;
    assert_eq!(bot.sql("SELECT '' || server FROM games").await, ["-10", "-11"]);
    assert!(bot.discord.calls_to("channels").is_empty());
}

#[tokio::test]
async fn an_allowed_channel_leaves_the_list_when_it_is_deleted_even_unseen() {
    let bot = Bot::connected().await;
    let allow = "INSERT INTO settings (server, rules, wording, pace, channels, limits_channels)
        VALUES (1, 'cowbull', 'auto', 5, '[21,22,23,24]', 1) RETURNING channels";
    bot.sql(allow).await;
    bot.discord.state().mishaps.push(("channels/22", Mishap::Refuse(404, 10003)));
    bot.discord.state().gateway.dispatch("CHANNEL_DELETE", json!({"id": "21", "guild_id": "1"}));
    bot.discord
        .state()
        .gateway
        .dispatch("GUILD_CREATE", json!({"id": "1", "channels": [{"id": "24"}]}));
    bot.until_stored("SELECT channels FROM settings WHERE channels = '[23,24]'").await;
    assert!(bot.discord.calls_to("channels/24").is_empty());
}

#[tokio::test]
async fn an_entry_point_command_is_kept() {
    let mut bot = Bot::new().await;
    let launch = json!({"id": "5", "type": 4, "name": "launch", "handler": 2});
    bot.discord.state().commands = json!([launch]);
    bot.start().await;
    let registered =
        bot.discord.until(|state| state.commands.as_array().filter(|it| it.len() > 1).cloned());
    assert_eq!(registered.await.last(), Some(&launch));
}

#[tokio::test]
async fn a_failed_registration_is_unhealthy_and_its_bad_field_is_named() {
    let mut bot = Bot::new().await;
    bot.variables.push(("METRICS_ADDRESS", "127.0.0.1:0".into()));
    bot.discord.state().command_errors =
        json!({"1": {"options": {"0": {"name": {"_errors": [{"code": "TOO_LONG"}]}}}}});
    bot.start().await;
    bot.until_logged("/guess: options.0.name is TOO_LONG").await;
    assert_eq!(bot.until_served("/healthz", "commands").await, 503);
    let (code, said) = bot.run(&["doctor"]).await;
    assert!(code == 1 && said.contains("FAIL  commands") && said.contains("TOO_LONG"), "{said}");

    bot.discord.state().command_errors.take();
    assert_eq!(bot.until_served("/healthz", "ok").await, 200);
    assert!(bot.run(&["doctor"]).await.1.contains("ok    commands  all are registered"));
}
