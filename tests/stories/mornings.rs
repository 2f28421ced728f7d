//! The morning post, and what a finished daily offers.

use insta::assert_snapshot;

use crate::table::*;

const DAY: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);

#[tokio::test]
async fn the_post_tells_yesterday_by_guesses_and_the_crown_moves() {
    let (table, dee) = (Table::new().await, Person::named("Dee"));
    let set_up = table.say(MOD, "/cowbull-admin daily ping:4 crown:1").await;
    let solved = table.solve_daily_in(ANA, 4).await;
    table.solve_daily_in(BEN, 1).await;
    table.solve_daily_in(CYD, 6).await;
    table.solve_daily_in(dee, 11).await;
    let results = table.press(ANA, &solved, "Results").await;
    let shared = table.press(ANA, &solved, "Share").await;
    table.press(ANA, &solved, "Share").await.says("(Private)").says("🟢🟢🟢🟢");

    assert!(table.wait(minutes(21 * 60 - 1)).await.is_empty());
    let post = table.wait(minutes(1)).await.remove(0);
    assert_eq!(
        (post.screen().ping_role, table.room.holders(1)),
        (Some(RoleId(4)), [ANA.id(), BEN.id()].into())
    );
    table.dealing("7391").press(CYD, &post, "Play").await.says("(Private)").says("#62");
    table.solve_daily(CYD).await;
    table.wait(DAY).await[0].says("2 days in a row");
    assert_eq!(table.room.holders(1), [CYD.id()].into());
    assert_snapshot!([set_up, results, shared, post].map(|seen| seen.text()).join("\n\n---\n"));

    table.say(MOD, "/cowbull-admin daily off:true").await;
    assert!(table.wait(DAY).await.is_empty() && table.room.holders(1).is_empty());
}

#[tokio::test]
async fn ten_wear_the_crown_longest_streak_first() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin daily hour:12 crown:1").await;
    table.solve_daily(ANA).await;
    table.wait(DAY).await;
    for who in (0..12).map(Person::longest_named).chain([ANA]) {
        table.solve_daily(who).await;
    }
    table.wait(DAY).await[0].says("· Ana, ").says(", +3");
    assert!(table.room.holders(1).len() == 10 && table.room.holders(1).contains(&ANA.id()));
}

#[tokio::test]
async fn it_comes_once_a_day_through_outages_and_changes_of_hour_and_zone() {
    let mut table = Table::new().await;
    table.say(MOD, "/cowbull-admin daily hour:13").await;
    table.advance_unheard(DAY * 3 + minutes(120));
    table.restart().await;
    table.wait(seconds(1)).await[0].says("#64");
    for line in ["daily hour:15", "settings timezone:UTC-5"] {
        table.say(MOD, &format!("/cowbull-admin {line}")).await;
        assert!(table.wait(minutes(6 * 60)).await.is_empty());
    }
    assert!(table.wait(minutes(17 * 60 + 59)).await.is_empty());

    // The bot is killed while it owes the post, and is back only the next day.
    table.advance(minutes(1));
    table.run_jobs().await;
    table.advance_unheard(minutes(10 * 60));
    table.restart().await;
    assert!(table.wait(seconds(1)).await.is_empty());
    table.wait(minutes(14 * 60)).await[0].says("#66");
}

#[tokio::test]
async fn it_goes_quiet_after_an_empty_week_and_stops_where_it_is_refused() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin daily hour:12").await;
    for day in 1..10 {
        assert_eq!(table.wait(DAY).await.len(), usize::from(day <= 7), "day {day}");
    }
    table.solve_daily(ANA).await;
    table.room.state().is_muted = true;
    assert_eq!((table.wait(DAY).await.len(), table.wait(DAY).await.len()), (1, 0));
    table.say(MOD, "/cowbull-admin settings").await.says("morning post has stopped");
    table.room.state().is_muted = false;
    table.say(MOD, "/cowbull-admin daily channel:11").await;
    table.wait(DAY).await;
    table.only_public(ANA.in_channel(11)).says("is ready");
    table.say(MOD, "/cowbull-admin settings").await.omits("⚠️");
}

#[tokio::test]
async fn a_reminder_comes_three_hours_before_each_saver_and_before_the_end() {
    let table = Table::new().await;
    table.press(ANA, &table.solve_daily(ANA).await, "Remind me").await.says("(Private)");
    table.wait(seconds(0)).await[0].says("Reminders are on");
    for _ in 0..6 {
        assert!(table.wait(DAY).await.is_empty());
        table.solve_daily(ANA).await;
    }
    table.say(ANA, "/daily").await.says("Savers: 2");
    assert!(table.wait(DAY + minutes(8 * 60 + 59)).await.is_empty());
    for _ in 0..2 {
        table.wait(minutes(1)).await[0].says("a saver is spent");
        assert!(table.wait(DAY - minutes(1)).await.is_empty());
    }
    let reminder = table.wait(minutes(1)).await.remove(0);
    reminder.says("7-day streak ends");
    assert!(table.wait(minutes(60)).await.is_empty());
    table.say(BEN, "/leaderboard mode:daily").await.says("Ana · 7 days");
    table.solve_daily(ANA).await.says("8 days").omits("Savers");

    table
        .press(ANA.in_realm(Realm::Direct, 30), &reminder, "Stop reminders")
        .await
        .says("will not remind you");
    assert!(table.wait(DAY).await.is_empty());
    table.solve_daily(ANA.in_chat()).await.omits("Remind me");
}

#[tokio::test]
async fn a_closed_inbox_is_tried_once() {
    let table = Table::new().await;
    table.room.state().is_muted = true;
    table.press(ANA, &table.solve_daily(ANA).await, "Remind me").await;
    assert_eq!(
        (table.wait(seconds(0)).await.len(), table.wait(minutes(34 * 60)).await.len()),
        (1, 0)
    );
    table.say(MOD, "/cowbull-admin settings").await.says("cannot message them:** 1");
}

#[tokio::test]
async fn direct_channels_are_opened_one_a_second_and_only_once() {
    let table = Table::new().await;
    for who in [ANA, BEN, CYD] {
        table.press(who, &table.solve_daily(who).await, "Remind me").await;
    }
    for pause in [0, 1, 1] {
        assert_eq!(table.wait(seconds(pause)).await.len(), 1);
    }
    assert_eq!(table.wait(minutes(33 * 60)).await.len(), 3);
}
