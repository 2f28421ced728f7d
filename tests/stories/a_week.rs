//! A week in one server's life.

use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn dailies_duels_a_contest_a_leaver_and_an_erasure() {
    let (mut table, dee) = (Table::new().await, Person::named("Dee"));
    table.say(MOD, "/cowbull-admin settings timezone:Europe/Madrid").await;
    table.say(MOD, "/contest start name:Spring Cup prize:A cowbell hours:150 daily-cap:1").await;
    let mut announced = vec![];
    for day in 0..7 {
        table.solve_daily(ANA).await;
        if day != 3 {
            table.solve_daily(BEN).await;
        }
        let winners: &[_] = if day < 3 { &[ANA, ANA, CYD, dee] } else { &[BEN] };
        for &winner in winners {
            table.win_against(winner, MOD).await;
        }
        let (winner, loser) = if day % 3 == 0 { (BEN, ANA) } else { (ANA, BEN) };
        table.duel(winner, loser).await;
        table.guess(winner, "1357").await;
        table.guess(loser, "1234").await;
        match day {
            3 => table.restart().await,
            4 => table.app.member_left(ServerId(1), CYD.id()).await.unwrap(),
            _ => {}
        }
        announced.extend(table.wait(minutes(if day < 6 { 24 * 60 } else { 7 * 60 })).await);
    }
    table.forget(dee).await;

    for line in [
        "/contest winners",
        "/leaderboard period:week",
        "/leaderboard mode:duel",
        "/leaderboard mode:daily",
    ] {
        announced.push(table.say(MOD, line).await);
    }
    assert_snapshot!(announced.iter().map(Seen::text).collect::<Vec<_>>().join("\n\n---\n"));
}
