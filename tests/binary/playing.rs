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
    ben.submit(&modal, "4580").await.says("`4851`").says("**ben wins** in 2 guesses");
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
    let edit = bot.discord.until_sent("PATCH webhooks", "ana · 1 guess").await;
    assert!(!edit.to_string().contains("`1234`"));
}

#[tokio::test]
async fn a_replaced_board_is_deleted_by_its_token_or_after_a_restart_through_its_channel() {
    let (mut bot, ana) = Bot::connected().await.at_a_game().await;
    let second = ana.guess("1234").await;
    bot.discord.until_sent("DELETE webhooks", "").await;
    let id = second.0["message"]["id"].as_str().unwrap();
    bot.until_stored(&format!("SELECT 'noted' FROM games WHERE message = {id}")).await;
    bot.kill().await;
    bot.start().await;
    ana.guess("1235").await;
    bot.discord.until_sent(&format!("DELETE channels/10/messages/{id}"), "").await;
}

#[tokio::test]
async fn a_form_shows_the_rows_and_edits_its_board_or_posts_one_if_that_is_gone() {
    let (bot, ana) = Bot::connected().await.at_a_game().await;
    let form = ana.press(&ana.guess("1234").await, "Guess").await;
    assert_eq!(form.0["data"]["components"][0]["content"], "`1234` 0 cows, 0 bulls");
    assert_eq!(ana.submit(&form, "1235").await.0["type"], 7);
    bot.discord.state().mishaps.push(("callback", Mishap::Refuse(404, 10008)));
    assert_eq!(ana.submit(&form, "1236").await.says("3 used").0["type"], 4);
}

#[tokio::test]
async fn a_button_or_a_form_that_is_too_old_gets_the_menu() {
    let (bot, ana) = Bot::connected().await.at_a_game().await;
    let row =
        json!([{"type": 1, "components": [{"type": 4, "custom_id": "code", "value": "9876"}]}]);
    for old in [
        ana.interaction(3, json!({"custom_id": "host:1a2b:6:true:100:1440"})),
        ana.interaction(3, json!({"custom_id": "go:results"})),
        ana.interaction(5, json!({"custom_id": "guess:1", "components": row})),
    ] {
        let answer = bot.discord.deliver(&old).await;
        assert!(answer.says("too old").is_private());
        assert!(ana.press(&answer, "Menu").await.0["data"]["components"].is_array());
    }
}

#[tokio::test]
async fn help_links_its_commands_and_its_menu_and_user_commands_are_understood() {
    let bot = Bot::connected().await;
    let (ana, ben) = (bot.discord.person("ana", 10), bot.discord.person("ben", 10));
    while !ana.slash("cowbull help", json!({})).await.text().contains("</cowbull menu:77>") {
        assert!(bot.discord.calls_to("callback").len() < 500, "no command is linked");
    }
    let pick = ana.interaction(3, json!({"custom_id": "pick", "values": ["help:coach"]}));
    bot.discord.deliver(&pick).await.says("</cowbull hint:77>");

    let mut duel = ana.command("Duel", json!({"": {"user": ben.id}}));
    duel["data"]["target_id"] = ben.id.to_string().into();
    bot.discord.deliver(&duel).await.says("invites **rival**");
}

#[tokio::test]
async fn a_game_speaks_its_starters_language_unless_the_server_chose_one() {
    let bot = Bot::connected().await;
    for (channel, features, word) in [(10, json!([]), "fija"), (11, json!(["COMMUNITY"]), "cow")] {
        let (mut ana, mut ben) =
            (bot.discord.person("ana", channel), bot.discord.person("ben", channel));
        ana.context = json!({"locale": "es-ES", "guild": {"features": features}});
        ben.context = json!({"locale": "ja", "guild": {"features": features}});
        ana.start().await;
        ben.guess("1234").await.says(word);
    }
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
        stats.0["data"]["attachments"][0]["description"].as_str().unwrap().contains("bar chart")
    );

    let answers = [Mishap::Limit(1), Mishap::Refuse(404, 10007)];
    bot.discord.state().mishaps.extend(answers.map(|answer| ("members", answer)));
    ben.slash("leaderboard", json!({})).await.says("ana");
    bot.until_stored("SELECT name FROM members WHERE gone").await;
    ben.slash("leaderboard", json!({})).await.says("Nobody");

    bot.discord.state().gateway.dispatch("GUILD_DELETE", json!({"id": "2", "unavailable": true}));
    bot.discord.state().gateway.dispatch("GUILD_DELETE", json!({"id": "1"}));
    assert_eq!(bot.until_stored("SELECT '' || server FROM departures").await, ["1"]);
}

#[tokio::test]
async fn each_opening_of_a_form_has_its_own_id() {
    let (_bot, ana) = Bot::connected().await.at_a_game().await;
    let board = ana.guess("1234").await;
    for label in ["Guess", "Notes"] {
        let (first, second) = (ana.press(&board, label).await, ana.press(&board, label).await);
        assert_ne!(first.0["data"]["custom_id"], second.0["data"]["custom_id"]);
    }
}

#[tokio::test]
async fn help_explains_blank_messages_outside_its_embed() {
    let bot = Bot::connected().await;
    let help = bot.discord.person("ana", 10).slash("cowbull help", json!({})).await;
    assert!(help.0["data"]["content"].as_str().unwrap().contains("embeds"));
}
