//! Friends' own chats, where the bot can only reply.

use crate::table::*;

#[tokio::test]
async fn a_chat_is_a_place_of_its_own_with_ranked_wins() {
    let (table, ana, ben) = (Table::new().await, ANA.in_chat(), BEN.in_chat());
    let board = table.start(ana, "", "4580").await;
    table
        .guess_by_form(ben, board.omits("not allowed to post"), "4580")
        .await
        .omits("Not for the leaderboard");
    let menu = table.press(ben, &table.only_public(ana), "Menu").await;
    table.press(ben, &menu, "Leaderboard").await.says("Ben · 1 win");
    table.say(BEN, "/leaderboard").await.says("Nobody");
    table.solve_daily(ana).await.says("Solved");
    table.say(ANA, "/daily").await.says("0 used");
    table.say(MOD.in_chat(), "/cowbull-admin settings").await.refuses(Refusal::ServersOnly);

    table.wait(minutes(365 * 24 * 60)).await;
    assert_eq!(table.holders_of("-70").await, [""; 0]);
}

#[tokio::test]
async fn an_ending_shows_through_a_token_that_lives_or_at_the_next_press() {
    let (table, ana) = (Table::new().await, ANA.in_chat());
    table.start(ana, "minutes:1", "4580").await;
    table.wait(minutes(1)).await;
    table.room.remove(table.only_public(ana).says("Time is up"));

    let board = table.start(ana, "", "4580").await;
    table.room.expire_tokens();
    table.wait(minutes(60)).await;
    table.only_public(ana).omits("Time is up");
    table.press(BEN.in_chat(), &board, "Keypad").await;
    table.only_public(ana).says("Time is up");
}

#[tokio::test]
async fn a_races_last_guess_shows_its_result_even_when_every_token_has_died() {
    let (table, ana, ben) = (Table::new().await, ANA.in_chat(), BEN.in_chat());
    let race = table.say(ana, "/cowbull start mode:race").await;
    table.dealing("9876").guess_by_form(ana, &race, "9876").await;
    let own = table.dealing("9875").guess_by_form(ben, &race, "1234").await;
    table.wait(minutes(1)).await;
    table.room.expire_tokens();
    table.guess_by_form(ben, &own, "9875").await;
    table.wait(seconds(5)).await;
    assert_eq!(table.public(ana).iter().filter(|it| it.text().contains("Ana wins")).count(), 1);
}

#[tokio::test]
async fn a_friend_with_no_app_can_stop_export_and_erase_and_that_deletes_no_other_games() {
    let (table, ana, ben) = (Table::new().await, ANA.in_chat(), BEN.in_chat());
    table.win_against(ana, ben).await;
    let again = table.press(ben, &table.only_public(ana), "Play again").await;
    let rules = table.press(ben, &again, "Rules").await;
    table.press(ben, &rules, "Stop or give up").await.says("(Public)").says("stopped");
    assert!(table.press(ben, &rules, "Export my data").await.screen().file.is_some());
    table.press(ben, &table.press(ben, &rules, "Erase my data").await, "Confirm").await;

    assert_eq!(table.holders_of(&BEN.id().to_string()).await, [""; 0]);
    table.say(ana, "/leaderboard").await.says("Ana · 1 win");
    table.say(ana, "/stats").await.says("Games: **1**");
}

#[tokio::test]
async fn where_replies_are_hidden_a_shared_game_is_refused_and_solo_offered() {
    let (table, ana) = (Table::new().await, ANA.in_chat());
    let hidden =
        Person { reach: Reach { can_reply_publicly: false, ..ana.reach }, ..BEN.in_chat() };
    let refused = table.say(hidden, "/cowbull start").await;
    table
        .press(hidden, refused.refuses_with("refused-replies-hidden"), "Play solo")
        .await
        .says("Solo game");
    table.say(hidden, "/cowbull stop").await;

    table.start(ana, "", "4580").await;
    table.guess(hidden, "1234").await.says("(Private)");
    table.only_public(ana).says("`1234`");
}

#[tokio::test]
async fn a_race_that_times_out_has_a_button_for_each_racers_own_secret() {
    let table = Table::new().await;
    let [ana, ben, cyd] = [ANA, BEN, CYD].map(Person::in_chat);
    let race = table.say(ana, "/cowbull start mode:race").await;
    for (who, secret) in [(ana, "4580"), (ben, "7391")] {
        table.dealing(secret).guess_by_form(who, &race, "1234").await;
    }
    table.wait(minutes(5)).await;
    let ending = table.only_public(ana);
    let own = table.press(ben, ending.omits("7391"), "My own board").await;
    own.says("(Private)").says("secret was `7391`").omits("4580");
    table.press(cyd, &ending, "My own board").await.omits("secret was");
}
