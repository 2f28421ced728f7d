//! Comparing and sharing dailies.

use crate::table::*;

const DAY: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);
const MONDAY: &str = "compare-day:2026-03-02:";

#[tokio::test]
async fn friends_in_a_chat_see_each_others_guesses_with_skill_and_luck() {
    let table = Table::new().await;
    let [ana, ben, cyd] = [ANA, BEN, CYD].map(Person::in_chat);
    table.dealing("7391").say(ana, "/daily").await.says("will see your guesses");
    table.solve_daily_in(ana, 3).await;
    table.say(cyd, "/daily 4567").await.says("will see your guesses");
    table.press(cyd, &table.say(cyd, "/cowbull stop").await, "Confirm").await;
    table.wait(seconds(1)).await;
    let own = table.solve_daily_in(ben, 4).await;
    insta::assert_snapshot!(table.press(ben, &own, "Compare").await.text());
}

#[tokio::test]
async fn nobody_who_can_still_play_the_day_sees_a_guess() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin daily hour:0").await;
    table.solve_daily_in(ANA, 2).await;
    table.send(BEN, pressing(MONDAY)).await.refuses_with("refused-compare-daily");
    table.advance(minutes(11 * 60 + 55));
    table.say(BEN, "/daily 1234").await;
    let morning = table.wait(minutes(6)).await.remove(0);

    // Ben's board from yesterday is still open, and still pays.
    table.press(BEN, &morning, "Compare").await.refuses_with("refused-compare-daily").omits("7391");
    table.press(CYD, &morning, "Compare").await.says("7391").omits("1234");
    table.say(BEN, "/daily 7391").await.says("Points");
    table.press(BEN, &morning, "Compare").await.says("**#1** Ben").says("1023");

    // Monday is today again, but not for Cyd, who has seen its secret.
    table.say(MOD, "/cowbull-admin settings timezone:UTC-5").await;
    table.say(CYD, "/daily 7391").await.refuses_with("refused-daily-done");
    table.send(MOD, pressing(MONDAY)).await.refuses_with("refused-compare-daily");
    table
        .send(MOD, pressing("compare-day:2026-03-09:"))
        .await
        .refuses_with("refused-compare-daily");
}

#[tokio::test]
async fn it_pages_works_with_own_secrets_and_leaves_out_those_who_are_gone() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin settings daily-secret:own").await;
    let crowd = Vec::from_iter((0..7).map(Person::longest_named));
    for (who, secret) in crowd.iter().zip(9870..) {
        table.dealing(&secret.to_string()).say(*who, &format!("/daily {secret}")).await;
    }
    table.forget(crowd[1]).await;
    table.app.member_left(ServerId(1), crowd[2].id()).await.unwrap();
    let first = table.send(crowd[6], pressing(MONDAY)).await;
    first.says("9876 4/0 9870 4/0 9873 4/0 9874 4/0").says("all 5");
    table
        .press(crowd[6], &first, "Next")
        .await
        .says("(InPlace)")
        .says("**#5**")
        .says("9875")
        .omits("Next");
}

#[tokio::test]
async fn a_daily_whose_board_gave_no_warning_shows_only_its_scores() {
    let table = Table::new().await;
    table.dealing("7391").say(ANA, "/daily 1234").await;
    table.sql("UPDATE daily_tries SET shows_guesses = false").await;
    table.say(ANA, "/daily 7391").await;
    table.wait(DAY).await;
    let seen = table.send(BEN, pressing(MONDAY)).await;
    seen.says("???? 0/2").says("???? 4/0").omits("1234").omits("7391").omits("skill");
}

#[tokio::test]
async fn a_shared_grid_has_a_mark_for_each_digit_and_no_digit() {
    let table = Table::new().await;
    for guess in ["2456", "1937", "7319", "7391"] {
        table.dealing("7391").say(ANA.in_chat(), &format!("/daily {guess}")).await;
    }
    let shared =
        table.press(ANA.in_chat(), &table.say(ANA.in_chat(), "/daily").await, "Share").await;
    assert_eq!(
        shared.screen().copyable,
        "🐮 cowbull #61 · 4 guesses\n➖➖➖➖\n🔶🔶🔶🔶\n🟢🟢🔶🔶\n🟢🟢🟢🟢"
    );
    shared.says("(Public)").says("[Play] [Compare]").omits("7391");
}

#[tokio::test]
async fn a_streak_begins_with_a_saver_and_its_end_is_told() {
    let table = Table::new().await;
    table.solve_daily(ANA).await.says("Savers: 1");
    table.advance(DAY * 2);
    table
        .solve_daily(ANA)
        .await
        .says("a saver kept your streak")
        .says("Streak: 2 days")
        .omits("ended");
    table.advance(DAY * 2);
    table.dealing("7391").say(ANA, "/daily").await.says("Your streak of 2 days has ended");
    table.solve_daily(ANA).await.says("Your streak of 2 days has ended").says("Streak: 1 day");
    table.advance(DAY);
    table.dealing("7391").say(ANA, "/daily 1234").await.omits("ended");
    table
        .press(ANA, &table.say(ANA, "/cowbull stop").await, "Confirm")
        .await
        .says("streak of 1 day has ended");
}

#[tokio::test]
async fn in_direct_messages_a_reminder_comes_before_the_saver_goes_and_before_the_end() {
    let (table, ana) = (Table::new().await, ANA.in_realm(Realm::Direct, 77));
    table.press(ana, &table.solve_daily(ana).await, "Remind me").await.omits("test");
    let mut sent = vec![];
    for hour in 13..96 {
        sent.extend(table.wait(minutes(60)).await.into_iter().map(|it| (hour, it)));
    }
    assert_eq!(Vec::from_iter(sent.iter().map(|it| it.0)), [45, 69]);
    sent[0].1.says("saver").says("this chat").says("[Play]");
    table.press(ana, sent[1].1.says("streak ends"), "Stop reminders").await;
    assert_eq!(table.sql("SELECT state FROM reminders").await, [""; 0]);
}

#[tokio::test]
async fn a_word_board_lists_its_untried_letters_and_a_bare_board_has_no_legend() {
    let table = Table::new().await;
    table
        .dealing("milk")
        .say(ANA, "/cowbull start rules:words")
        .await
        .omits("right letter")
        .omits("Not tried");
    table.guess(ANA, "barn").await;
    let board = table.guess(ANA, "cows").await;
    board.says("Not tried yet: D E F G H I J K L M P Q T U V X Y Z").says("right letter");
    assert!(table.press(BEN, &board, "Guess").await.form().intro.contains("D E F"));
    table.guess(ANA, "milk").await.omits("Not tried");
}

#[tokio::test]
async fn a_group_chat_hears_of_no_threads_and_no_moderators() {
    let table = Table::new().await;
    for ([ana, ben], is_server) in [([ANA, BEN], true), ([ANA, BEN].map(Person::in_chat), false)] {
        table.start(ana, "", "9876").await;
        assert_eq!(table.say(ben, "/cowbull start").await.text().contains("thread"), is_server);
        assert_eq!(table.say(ben, "/cowbull stop").await.text().contains("moderator"), is_server);
    }
}

#[tokio::test]
async fn the_maker_of_a_challenge_who_types_stop_is_offered_to_close_it() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:challenge").await;
    table.say(BEN, "/cowbull stop").await.refuses(Refusal::NoGame);
    table
        .press(ANA, &table.say(ANA, "/cowbull stop").await, "Close the challenge")
        .await
        .says("is closed");
}

#[tokio::test]
async fn the_menu_keeps_other_languages_word_games_one_tap_further() {
    let table = Table::new().await;
    let menu = table.say(ANA, "/cowbull menu").await;
    table
        .press(ANA, menu.omits("words-ru"), "Other word games…")
        .await
        .says("(InPlace)")
        .says("words-ru");
}
