//! The daily beyond today: variety, past days, milestones and days offline.

use jiff::SignedDuration;

use crate::table::*;

const DAY: SignedDuration = SignedDuration::from_hours(24);

#[tokio::test]
async fn with_variety_one_streak_covers_digits_words_and_colours() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin settings variety:true").await.says("Variety");
    let mut last = None;
    for secret in ["4580", "lamp", "RGBY", "4580", "4580", "lamp", "RGBY"] {
        last = Some(table.dealing(secret).say(ANA, &format!("/daily {secret}")).await);
        table.wait(DAY).await;
    }
    last.unwrap().says("A streak of 7 days");
    table.wait(DAY).await;
    table
        .dealing("lamp")
        .say(ANA, "/daily lamp")
        .await
        .says("a saver kept your streak")
        .says("8 days");
    table.say(ANA, "/stats").await.says("`2026-03-02` ✅✅✅✅✅✅✅\n`2026-03-09` ▫️✅\n");
}

#[tokio::test]
async fn a_past_day_has_its_own_secret_and_pays_nothing() {
    let mut table = Table::new().await;
    table.solve_daily(ANA).await;
    table.wait(DAY * 30).await;
    let missed = table.suggest(ANA, "daily", "day", "").await;
    assert_eq!((missed.len(), &*missed[0].1), (29, "Tuesday 2026-03-31"));

    table
        .say(BEN, "/daily day:2026-03-02")
        .await
        .says("Past daily")
        .says("no points and no streak");
    table.restart().await;
    table.say(BEN, "/daily number:1234 day:2 March").await.says("1 used");
    table.dealing("4580").say(BEN, "/daily number:7391").await.says("Daily").omits("Solved");
    table
        .say(BEN, "/daily number:7391 day:2026-03-02")
        .await
        .says("`1234`")
        .says("Solved")
        .omits("[Share]");
    assert_eq!(table.results().await, ["Ana won 1"]);

    table.say(BEN, "/daily day:2026-03-01").await.refuses_with("refused-day-too-old");
    table.say(BEN, "/daily day:tomorrow").await.refuses_with("refused-day-future");
    table.dealing("2468").say(BEN, "/daily day:yesterday").await.says("2026-03-31");
    table.say(CYD, "/daily number:2468 day:yesterday").await.says("Solved");
}

#[tokio::test]
async fn a_replay_never_shows_a_secret_that_can_still_pay() {
    let table = Table::new().await;
    table.dealing("7391").say(ANA, "/daily number:1234 day:today").await.says("Daily");
    table.wait(minutes(13 * 60)).await;
    table.say(ANA, "/daily day:yesterday").await.says("Daily").says("`1234`");

    table.say(BEN, "/daily number:7391 day:yesterday").await.says("Past daily").says("Solved");
    table.say(MOD, "/cowbull-admin settings timezone:America/New_York").await;
    table.say(BEN, "/daily 7391").await.says("You have played today's daily");
}

#[tokio::test]
async fn a_day_is_forgiven_if_an_outage_took_its_end_or_half_of_it() {
    // The hours count from Monday noon. Ana misses Tuesday, which runs from 12 to 36.
    for (down, up, is_forgiven) in
        [(1, 40, true), (35, 37, true), (13, 26, true), (13, 24, false), (1, 13, false)]
    {
        let mut table = Table::new().await;
        table.solve_daily(ANA).await;
        table.wait(minutes(down * 60)).await;
        table.advance_unheard(minutes((up - down) * 60));
        table.restart().await;
        table.wait(minutes((48 - up) * 60)).await;
        let solved = table.solve_daily(ANA).await;
        assert_eq!(solved.says("Streak: 2 days").text().contains("a saver kept"), !is_forgiven);
    }
}

#[tokio::test]
async fn a_daily_solved_at_once_after_an_outage_continues_its_streak() {
    let table = Table::new().await;
    table.solve_daily(ANA).await;
    table.advance_unheard(minutes(48 * 60));
    table.app.hear(Shard::ONLY, Contact::Regained);
    table.solve_daily(ANA).await.says("Streak: 2 days");
}

#[tokio::test]
async fn a_quiet_day_online_is_not_taken_for_a_day_offline() {
    let mut table = Table::new().await;
    table.solve_daily(ANA).await;
    for _ in 0..72 {
        table.wait(minutes(60)).await;
    }
    table.restart().await;
    table.solve_daily(ANA).await.says("Streak: 1 day");
}

#[tokio::test]
async fn a_past_daily_is_found_by_its_number_or_by_how_long_ago_it_was() {
    let table = Table::new().await;
    for day in ["#59", "Puzzle #59", "59", "＃５９", "2 days ago"] {
        table.say(ANA, &format!("/daily day:{day}")).await.says("Daily #59** · 2026-02-28");
    }
    table.say(ANA, "/daily day:#62").await.refuses_with("refused-day-future");
    table.say(ANA, "/daily day:#1").await.refuses_with("refused-day-too-old");
}
