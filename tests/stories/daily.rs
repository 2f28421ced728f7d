use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn one_private_try_at_the_servers_secret_then_a_share_with_no_digits() {
    let table = Table::with_secret("4580").await;
    let opened = table.dealing("7391").say(ANA, "/daily").await;
    table.press(BEN, &opened, "Guess").await.refuses(Refusal::UnknownGame);
    table.submit(ANA, &table.press(ANA, &opened, "Guess").await, "1234").await.says("(InPlace)");
    let solved = table.say(ANA.in_channel(11), "/daily 7391").await;
    let shared = table.press(ANA, &solved, "Share").await;
    table.press(ANA, &solved, "Review").await.says("(Private)").says("`1234`");
    assert_snapshot!([opened, solved, shared].map(|seen| seen.text()).join("\n\n---\n"));

    let next = "2026-03-03T00:00Z".parse().unwrap();
    table
        .say(ANA, "/daily 1235")
        .await
        .refuses_with("refused-daily-done")
        .says(&markdown::relative(next));
    table.say(BEN, "/daily 7391").await.says("Solved");
    table.say(ANA, "/cowbull stop").await.says("`4580`");
    table.say(ANA, "/leaderboard").await.says("Nobody");
    table.say(CYD.in_realm(Realm::Direct, 30), "/daily").await;
    assert_eq!(table.sql("SELECT secret FROM daily_secrets").await.len(), 2);
}

#[tokio::test]
async fn a_board_begun_before_midnight_is_finished_against_its_own_day() {
    let mut table = Table::new().await;
    table.wait(minutes(11 * 60 + 58)).await;
    table.dealing("4580").say(ANA, "/daily 1023").await.says("2026-03-02");
    table.say(BEN, "/daily").await;
    assert!(table.wait(minutes(8 * 60)).await.is_empty());
    table.restart().await;

    table.dealing("7391").say(BEN, "/daily").await.says("2026-03-03");
    table.say(ANA, "/daily 4580").await.says("2026-03-02").says("new daily is waiting");
    table.solve_daily(ANA).await.says("2026-03-03").says("Streak: 2 days");
}

#[tokio::test]
async fn a_failed_day_or_two_missed_ones_end_a_new_streak() {
    let table = Table::new().await;
    for _ in 0..2 {
        for who in [ANA, BEN, CYD] {
            table.solve_daily(who).await;
        }
        table.wait(minutes(24 * 60)).await;
    }
    table.solve_daily(ANA).await.says("3 days");
    for miss in misses().take(10) {
        table.say(BEN, &format!("/daily {miss}")).await;
    }
    let list = table.say(ANA, "/leaderboard mode:daily").await;
    list.says("**1** · Ana · 3 days").says("**2** · Cyd · 2 days").omits("Ben");
    table.wait(minutes(48 * 60)).await;
    table.say(ANA, "/leaderboard mode:daily").await.omits("Cyd");
    table.solve_daily(CYD).await.says("Streak: 1 day");
}

#[tokio::test]
async fn a_change_of_time_zone_gives_no_second_try_at_a_day() {
    let table = Table::new().await;
    table.solve_daily(ANA).await;
    table.say(MOD, "/cowbull-admin settings timezone:Pacific/Kiritimati").await;
    table.solve_daily(ANA).await.says("2026-03-03").says("2 days");
    table.say(MOD, "/cowbull-admin settings timezone:America/Los Angeles").await;
    table.say(ANA, "/daily 1234").await.says("have played today's");
    table.say(ANA, "/leaderboard mode:daily").await.says("2 days");
    table
        .say(MOD, "/cowbull-admin settings timezone:Mars")
        .await
        .refuses_with("refused-unknown-zone");
}

#[tokio::test]
async fn a_streak_runs_through_short_and_long_days() {
    // These times are late on the evenings before New York's clocks go forward and back.
    for (evening, hours_to_next) in [("2026-03-08T04:30Z", 23), ("2026-11-01T03:30Z", 25)] {
        let table = Table::in_folder(tempfile::tempdir().unwrap(), evening).await;
        table.say(MOD, "/cowbull-admin settings timezone:America/New_York").await;
        table.solve_daily(ANA).await;
        table.wait(minutes(30)).await;
        let next = table.now() + minutes(hours_to_next * 60);
        table.solve_daily(ANA).await.says("2 days");
        table.wait(minutes(hours_to_next * 60 - 1)).await;
        table
            .say(ANA, "/daily 1234")
            .await
            .refuses_with("refused-daily-done")
            .says(&markdown::relative(next));
        table.wait(minutes(1)).await;
        table.solve_daily(ANA).await.says("3 days");
    }
}

#[tokio::test]
async fn a_day_that_a_change_of_time_zone_cuts_short_ends_no_streak() {
    let table = Table::new().await;
    for _ in 0..2 {
        table.solve_daily(ANA).await;
        table.wait(minutes(24 * 60)).await;
    }
    table.wait(minutes(4 * 60)).await;
    table.say(MOD, "/cowbull-admin settings timezone:Tokyo").await;
    table.say(ANA, "/leaderboard mode:daily").await.says("Ana · 2 days");
    table.say(ANA, "/stats").await.says("Daily streak: **2**");
    table.solve_daily(ANA).await.says("2026-03-05").says("Streak: 3 days");
    table.wait(minutes(48 * 60)).await;
    table.solve_daily(ANA).await.says("a saver kept your streak");
}

#[tokio::test]
async fn a_daily_that_is_stopped_before_a_guess_shows_no_secret_and_can_be_played() {
    let table = Table::new().await;
    table.dealing("7391").say(ANA, "/daily").await;
    let stopped = table.say(ANA, "/cowbull stop").await;
    stopped.says("put away").omits("7391").omits("secret was");
    table.say(ANA, "/cowbull board").await.omits("7391");
    table.press(ANA, &stopped, "Daily").await.says("0 used");
    table.guess(ANA, "7391").await.says("Streak: 1");
}

#[tokio::test]
async fn a_daily_that_lapses_before_a_guess_shows_no_secret() {
    let table = Table::new().await;
    table.wait(minutes(11 * 60 + 50)).await;
    let opened = table.dealing("7391").say(ANA, "/daily").await;
    table.say(MOD, "/cowbull-admin settings timezone:America/Los Angeles").await;
    table.wait(minutes(60)).await;
    table.press(ANA, &opened, "Guess").await.omits("7391");
    table.say(ANA, "/cowbull board").await.omits("7391");
    table.say(ANA, "/daily 7391").await.says("2026-03-02").says("Streak: 1");
}

#[tokio::test]
async fn a_begun_daily_waits_out_an_outage_and_keeps_its_streak_and_savers() {
    for hours_away in [23, 25, 100] {
        let mut table = Table::new().await;
        for _ in 0..7 {
            table.solve_daily(ANA).await;
            table.wait(minutes(24 * 60)).await;
        }
        table.dealing("4580").say(ANA, "/daily 1234").await;
        table.advance_unheard(minutes(hours_away * 60));
        table.restart().await;
        table.wait(minutes(2 * 60)).await;
        table.say(ANA, "/daily 4580").await.says("Solved** in 2").says("Streak: 8");
        table.solve_daily(ANA).await.says("Streak: 9").says("Savers: 2");
    }
}

#[tokio::test]
async fn results_are_those_of_the_boards_own_day() {
    let table = Table::new().await;
    let monday = table.solve_daily(ANA).await;
    table.wait(minutes(24 * 60)).await;
    table.solve_daily(BEN).await;
    table.press(ANA, &monday, "Results").await.says("2026-03-02").says("Ana").omits("Ben");
}
