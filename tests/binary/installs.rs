//! The ways in which an app can be set up and added to a server.

use serde_json::json;

use crate::fake::Bot;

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
