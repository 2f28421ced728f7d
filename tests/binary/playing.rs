use serde_json::json;

use crate::fake::{BOT_ID, Bot, Mishap};

#[tokio::test]
async fn a_game_survives_a_kill_and_reaches_the_leaderboard() {
    let mut bot = Bot::connected().await;
    let (ana, ben) = (bot.discord.person("ana", 10), bot.discord.person("ben", 10));
    let board = ana.start().await;
    bot.rig("4580").await;
    assert!(!ana.guess("4851").await.says("`4851` 1 cow, 2 bulls").is_private());
    assert!(ana.guess("0123").await.says("cannot start with 0").is_private());

    bot.kill().await;
    bot.start().await;
    let modal = ben.press(&board, "Guess").await;
    ben.submit(&modal, "4580").await.says("`4851`").says("**ben wins** in 2 attempts");
    ana.slash("leaderboard", json!({})).await.says("ben · 1 win");
}

#[tokio::test]
async fn it_registers_its_commands_and_asks_for_no_privileged_intent() {
    let bot = Bot::connected().await;
    bot.until_logged("oauth2/authorize?client_id=100&").await;
    bot.discord.until(|state| state.commands.as_array().map(drop)).await;
    let state = bot.discord.state();
    let guess = state.commands.as_array().unwrap().iter().find(|it| it["name"] == "guess").unwrap();
    assert_eq!(
        (&guess["options"][0]["name"], &guess["options"][0]["type"]),
        (&json!("number"), &json!(3))
    );
    const GUILDS: u64 = 1;
    assert_eq!(state.gateway.identifies[0].intents, GUILDS);
}

#[tokio::test]
async fn a_challenge_pings_the_opponent_alone_and_its_lapse_is_announced() {
    let bot = Bot::connected().await;
    let (ana, ben) = (bot.discord.person("ana", 10), bot.discord.person("ben", 10));
    let against = |id| ana.slash("cowbull duel", json!({"opponent": {"user": id}}));
    assert!(against(BOT_ID - 1).await.says("That bot cannot play").is_private());

    let challenge = against(ben.id).await;
    let allowed = &challenge.0["data"]["allowed_mentions"];
    assert_eq!((&allowed["parse"], &allowed["users"]), (&json!([]), &json!([ben.id.to_string()])));
    let accepted = ben.press(&challenge, "Accept").await;
    assert_eq!((&accepted.0["type"], &accepted.0["data"]["content"]), (&json!(7), &json!("")));

    bot.discord.state().mishaps.push(("channels/10", Mishap::Refuse(500, 0)));
    bot.end_time().await;
    let lapse = bot.discord.until_sent("POST channels/10/messages", "Duel").await;
    assert_eq!(lapse["enforce_nonce"], true);
}

#[tokio::test]
async fn a_races_public_message_is_kept_current() {
    let bot = Bot::connected().await;
    let ana = bot.discord.person("ana", 10);
    ana.slash("cowbull start", json!({"mode": "race"})).await;
    assert!(ana.guess("1234").await.is_private());
    let edit = bot.discord.until_sent("PATCH channels/10/messages/555", "ana · 1 guess").await;
    assert!(!edit.to_string().contains("`1234`"));
}

#[tokio::test]
async fn a_command_that_it_does_not_know_still_gets_an_answer() {
    let bot = Bot::connected().await;
    let answer = bot.discord.person("ana", 10).slash("cowbull dance", json!({})).await;
    assert!(answer.says("don't know that command").is_private());
}

#[tokio::test]
async fn someone_who_left_is_found_out_and_a_removal_is_noted() {
    let bot = Bot::connected().await;
    let (ana, ben) = (bot.discord.person("ana", 10), bot.discord.person("ben", 10));
    ana.start().await;
    bot.rig("4580").await;
    ana.guess("4580").await;
    let stats = ben.slash("stats", json!({"player": {"user": ana.id}})).await;
    assert_eq!(stats.0["data"]["embeds"][0]["image"]["url"], "attachment://attempts.png");
    assert!(
        stats.0["data"]["attachments"][0]["description"].as_str().unwrap().contains("Bar chart")
    );

    bot.discord.state().mishaps.push(("members", Mishap::Refuse(404, 10007)));
    ben.slash("leaderboard", json!({})).await.says("ana");
    bot.until_stored("SELECT name FROM members WHERE gone").await;
    ben.slash("leaderboard", json!({})).await.says("Nobody");

    bot.discord.state().gateway.dispatch("GUILD_DELETE", json!({"id": "2", "unavailable": true}));
    bot.discord.state().gateway.dispatch("GUILD_DELETE", json!({"id": "1"}));
    assert_eq!(bot.until_stored("SELECT '' || server FROM departures").await, ["1"]);
}
