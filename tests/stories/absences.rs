//! A server removes the bot, and invites it back.

use jiff::SignedDuration;

use crate::table::*;

const DAY: SignedDuration = SignedDuration::from_hours(24);
const SERVER: ServerId = ServerId(1);

async fn away_for(table: &Table, days: i32) {
    table.room.state().is_muted = true;
    table.app.removed_from(SERVER).await.unwrap();
    for _ in 0..days * 4 {
        assert_eq!(texts(table.wait(DAY / 4).await), "", "the bot cannot post there");
    }
    table.room.state().is_muted = false;
}

fn texts(posts: Vec<Seen>) -> String {
    posts.iter().map(Seen::text).collect()
}

#[tokio::test]
async fn streaks_the_morning_post_and_every_series_go_on() {
    for days in [3, 20] {
        let table = Table::new().await;
        table.app.present_in(SERVER).await.unwrap();
        table.say(MOD, "/cowbull-admin daily hour:9").await;
        table.say(MOD, "/tournament create Cup when:20:00 every:day").await;
        table.say(MOD, "/contest start Prize players:1 hours:24").await;
        table.solve_daily(ANA).await;
        table.win(ANA, 2).await;
        table.say(BEN, "/daily 1023").await;
        table.wait(minutes(1)).await;
        away_for(&table, days).await;

        table.app.present_in(SERVER).await.unwrap();
        let posts = texts(table.wait(seconds(1)).await);
        assert!(posts.contains("is ready") && posts.contains("Ana · 1 win"), "{posts}");
        assert_eq!(table.results().await.iter().filter(|it| it.contains("Ben")).count(), 0);
        table.solve_daily(ANA).await.says("2 days");
        assert!(texts(table.wait(minutes(7 * 60)).await).contains("Cup"));
    }
}

#[tokio::test]
async fn a_post_that_was_refused_before_the_removal_was_known_stops_nothing() {
    let table = Table::new().await;
    table.app.present_in(SERVER).await.unwrap();
    table.say(MOD, "/cowbull-admin daily hour:13").await;
    table.room.state().is_muted = true;
    table.wait(minutes(60)).await;
    away_for(&table, 1).await;
    table.app.present_in(SERVER).await.unwrap();
    table.wait(seconds(1)).await[0].says("is ready");
}

#[tokio::test]
async fn a_command_ends_the_absence_too() {
    let table = Table::new().await;
    table.solve_daily(ANA).await;
    away_for(&table, 5).await;
    table.solve_daily(ANA).await.says("2 days");
}
