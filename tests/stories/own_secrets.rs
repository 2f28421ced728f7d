//! Dailies in which each player has a secret of their own.

use crate::table::*;

const DAY: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);
const SAME: &str = "Everyone here has the same secret";
const OWN: &str = "Each player has a different secret";

async fn different_secrets(table: &Table, day: &str) -> usize {
    let query = format!(
        "SELECT DISTINCT secret FROM boards JOIN games ON id = game WHERE terms ->> 'day' = '{day}'"
    );
    table.sql(&query).await.len()
}

#[tokio::test]
async fn a_prize_brings_own_secrets_from_the_first_day_that_nobody_has_begun() {
    let table = Table::new().await;
    table.say(ANA, "/daily").await.says(SAME);
    table
        .say(MOD, "/contest start Cup scoring:points hours:48 prize:A mug")
        .await
        .says("a secret of their own");
    table.say(BEN, "/daily").await.says(SAME);
    assert_eq!(different_secrets(&table, "2026-03-02").await, 1);

    table.wait(DAY).await;
    for who in [ANA, BEN, CYD] {
        let board = table.say(who, "/daily").await;
        table.press(who, board.says(OWN), "Rules").await.says(OWN);
    }
    assert_eq!(different_secrets(&table, "2026-03-03").await, 3);
    table.wait(DAY).await;
    table.say(ANA, "/daily").await.says(SAME);
}

#[tokio::test]
async fn only_a_contest_that_rewards_the_daily_does_so_unless_a_manager_chooses() {
    for (commands, expected) in [
        (&["/contest start Cup scoring:points"][..], SAME),
        (&["/contest start Cup prize:A mug"], SAME),
        (&["/contest start Cup scoring:points role:1 rules:words"], SAME),
        (&["/contest start Cup scoring:points role:1"], OWN),
        (&["/cowbull-admin settings daily-secret:own"], OWN),
        (
            &[
                "/cowbull-admin settings daily-secret:same",
                "/contest start Cup scoring:points role:1",
            ],
            SAME,
        ),
    ] {
        let table = Table::new().await;
        for command in commands {
            table.say(MOD, command).await;
        }
        table.say(ANA, "/daily").await.says(expected);
    }
}

#[tokio::test]
async fn the_first_daily_of_a_season_has_own_secrets_before_the_last_season_is_closed() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup scoring:points every:week role:1").await;
    table.advance(DAY * 7);
    table.say(ANA, "/daily").await.says(OWN);
}

#[tokio::test]
async fn own_secrets_go_with_variety_replays_the_morning_post_reminders_and_a_new_time_zone() {
    let table = Table::new().await;
    table
        .say(MOD, "/cowbull-admin settings daily-secret:own variety:true")
        .await
        .says("Daily secret");
    table.say(MOD, "/cowbull-admin daily").await;
    table.press(BEN, &table.solve_daily(BEN).await, "Remind me").await;
    table.say(ANA, "/daily 1234").await;
    table.wait(seconds(1)).await;

    // Ana's board from Monday is still open, and no replay shows its secret.
    table.wait(minutes(21 * 60)).await[0].says("Each player has a different secret").says("Ben");
    table.say(CYD, "/daily day:yesterday").await;
    assert_eq!(different_secrets(&table, "2026-03-02").await, 3);
    table.say(CYD, "/daily").await.says(OWN).says("English word");

    // It is Monday again there, with the kind of secret that Monday had.
    table.say(MOD, "/cowbull-admin settings daily-secret:same timezone:UTC-11").await;
    table.say(MOD, "/daily").await.says("2026-03-02").says(OWN);
    assert_eq!(different_secrets(&table, "2026-03-02").await, 4);
    let later = table.wait(minutes(23 * 60 + 30)).await;
    assert!(later.iter().any(|it| it.text().contains("a saver is spent")));
}
