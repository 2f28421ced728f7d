//! What the bot does by the clock, and the roles that it gives.

use serde_json::json;

use crate::fake::{Bot, Mishap};

#[tokio::test]
async fn a_morning_post_that_a_kill_interrupts_is_sent_again_as_the_same_post() {
    let mut bot = Bot::connected().await;
    bot.discord
        .person("mod", 10)
        .managing()
        .slash("cowbull-admin daily", json!({"hour": 0}))
        .await
        .says("Morning post");
    bot.discord.state().mishaps.push(("channels/10/", Mishap::Slow(crate::fake::PATIENCE)));
    bot.sql("UPDATE mornings SET last_day = date('now', '-5 days'); UPDATE jobs SET due_at = 0")
        .await;
    bot.discord.until_sent("POST channels/10/", "is ready").await;
    bot.kill().await;
    bot.start().await;
    bot.until_stored("SELECT 'sent' WHERE NOT EXISTS (SELECT 1 FROM outbox)").await;

    let sent = bot.discord.state().sent.clone();
    let [(_, first), (_, second)] = &sent[..] else { panic!("{sent:?}") };
    assert!(first == second && first["enforce_nonce"] == true, "{first} {second}");
}

#[tokio::test]
async fn a_role_is_checked_against_the_servers_own_list() {
    let bot = Bot::connected().await;
    let manager = bot.discord.person("mod", 10).managing();
    for (role, told) in [(51, "Manage Roles"), (52, "moderator permissions"), (53, "cannot find")] {
        manager
            .slash("contest start", json!({"name": "Cup", "role": {"role": role}}))
            .await
            .says(told);
    }
    let asked = bot.discord.calls_to("GET guilds/").len();
    let refused = bot
        .discord
        .person("ana", 10)
        .slash("contest start", json!({"name": "Cup", "role": {"role": 51}}))
        .await;
    refused.says("Manage Server");
    assert_eq!(bot.discord.calls_to("GET guilds/").len(), asked);
}

#[tokio::test]
async fn among_roles_at_one_position_those_newer_than_the_bots_can_be_prizes() {
    const MANAGE_ROLES: u64 = 1 << 28;
    let bot = Bot::connected().await;
    bot.discord.state().bot_permissions = MANAGE_ROLES;
    let manager = bot.discord.person("mod", 10).managing();
    for (role, told) in [(49, "not below my own role"), (51, "<@&51>")] {
        let start = manager.slash("contest start", json!({"name": "Cup", "role": {"role": role}}));
        assert_eq!(start.await.says(told).is_private(), role == 49);
    }
}

#[tokio::test]
async fn only_a_closed_inbox_turns_reminders_off() {
    let cases = [("@me/channels", 400, 40003, "on"), ("channels/66", 403, 50007, "closed")];
    let cases = cases.map(|(route, status, code, state)| async move {
        let bot = Bot::connected().await;
        bot.discord.state().mishaps.push((route, Mishap::Refuse(status, code)));
        let remind = json!({"custom_id": "go:remind"});
        bot.discord.deliver(&bot.discord.person("ana", 10).interaction(3, remind)).await;
        let settled = "SELECT state || ' ' || direct_channel FROM reminders WHERE state <> 'new'";
        assert_eq!(bot.until_stored(settled).await, [format!("{state} 66")]);
    });
    futures_util::future::join_all(cases).await;
}

#[tokio::test]
async fn no_post_is_promised_in_a_forum_a_muted_channel_or_a_private_thread() {
    let bot = Bot::connected().await;
    let mut manager = bot.discord.person("mod", 10).managing();
    bot.discord.state().mishaps.push(("channels/11", Mishap::Refuse(403, 50001)));
    for (channel, told) in [
        (json!({"id": "11", "type": 15}), "forum"),
        (json!({"id": "11", "type": 16}), "forum"),
        (json!({"id": "11", "type": 12}), "private thread"),
        // The bot has been added since.
        (json!({"id": "11", "type": 12}), "Morning post"),
        (json!({"id": "11", "type": 11, "thread_metadata": {"locked": true}}), "is locked"),
        (json!({"id": "11", "type": 0, "app_permissions": "1024"}), "Send Messages"),
        (json!({"id": "11", "type": 0}), "Morning post"),
    ] {
        let mut daily = manager.command("cowbull-admin daily", json!({"channel": "11"}));
        daily["data"]["options"][0]["options"][0]["type"] = 7.into();
        daily["data"]["resolved"]["channels"] = json!({"11": channel});
        bot.discord.deliver(&daily).await.says(told);
    }

    let cup = json!({"name": "Cup", "when": "in 10m"});
    manager.context["channel"] =
        json!({"id": "10", "type": 12, "parent_id": "9", "thread_metadata": {}});
    manager.slash("tournament create", cup.clone()).await.says("private thread");
    manager.slash("contest start", json!({"name": "Prize"})).await.says("not allowed to post here");
    manager.context["channel"]["member"] = json!({});
    manager.slash("tournament create", cup).await.says("Joined");
}

#[tokio::test]
async fn a_card_in_an_archived_thread_is_posted_again_and_the_old_one_deleted() {
    let mut bot = Bot::connected().await;
    let manager = bot.discord.person("mod", 10).managing();
    let lobby = manager.slash("tournament create", json!({"name": "Cup", "when": "in 10m"})).await;
    bot.until_stored("SELECT name FROM tournaments WHERE message IS NOT NULL").await;
    bot.kill().await;
    bot.start().await;
    let card = format!("channels/10/messages/{}", lobby.0["message"]["id"].as_str().unwrap());
    bot.discord.state().mishaps.push(("channels/10/messages/", Mishap::Refuse(400, 50083)));
    bot.discord.person("ana", 10).press(&lobby, "Join").await;
    bot.discord.until_sent("POST channels/10/messages", "ana").await;
    bot.discord.until_sent(&format!("DELETE {card}"), "").await;
}

#[tokio::test]
async fn a_ping_role_that_would_notify_nobody_is_pointed_out() {
    const MENTION_EVERYONE: u64 = 1 << 17;
    const USUAL: u64 = 274_877_959_168;
    let bot = Bot::connected().await;
    let manager = bot.discord.person("mod", 10).managing();
    let cases =
        [(false, USUAL, true), (true, USUAL, false), (false, USUAL | MENTION_EVERYONE, false)];
    for (number, (mentionable, permissions, is_silent)) in cases.into_iter().enumerate() {
        let cup = json!({"name": format!("Cup {number}"), "when": "in 2h", "ping": {"role": 51}});
        for (path, options) in
            [("cowbull-admin daily", json!({"ping": {"role": 51}})), ("tournament create", cup)]
        {
            let mut command = manager.command(path, options);
            command["data"]["resolved"]["roles"] = json!({"51": {"mentionable": mentionable}});
            command["app_permissions"] = permissions.to_string().into();
            let answer = bot.discord.deliver(&command).await;
            assert_eq!(answer.text().contains("will notify nobody"), is_silent, "{}", answer.0);
        }
    }
}

#[tokio::test]
async fn a_new_invitation_is_welcomed_once_in_the_best_open_channel() {
    let mut bot = Bot::connected().await;
    let (now, long_ago) = (bot.discord.now(), "2024-01-01T00:00Z".parse().unwrap());
    let invitations = [(700, long_ago, 3), (701, now, 3), (702, now, 1)];
    let invite =
        |bot: &Bot, (server, at, system)| bot.discord.state().gateway.invite(server, at, system);
    invitations.into_iter().for_each(|it| invite(&bot, it));
    bot.discord.until_sent("POST channels/3701/", "Set up").await;
    bot.discord.until_sent("POST channels/2702/", "Set up").await;
    bot.until_stored("SELECT 'sent' WHERE NOT EXISTS (SELECT 1 FROM outbox)").await;
    bot.kill_when_settled().await;

    bot.discord.state().gateway.servers.extend([700, 701, 702]);
    bot.start().await;
    invitations.into_iter().chain([(703, now, 3)]).for_each(|it| invite(&bot, it));
    bot.discord.until_sent("POST channels/3703/", "Set up").await;
    assert_eq!(bot.discord.calls_to("POST channels/").len(), 3);
}
