use insta::assert_snapshot;

use crate::table::*;

/// Plays one board at one guess a second, and solves it in exactly `attempts`.
pub async fn solve(table: &Table, who: Person, attempts: usize, secret: &str) -> Seen {
    table.dealing(secret);
    for miss in misses().take(attempts - 1) {
        table.guess(who, &miss).await.says("(Private)");
        table.advance(seconds(1));
    }
    table.guess(who, secret).await
}

#[tokio::test]
async fn fewest_guesses_win_and_then_least_time_from_ones_own_start() {
    let mut table = Table::new().await;
    let started = table.say(ANA, "/cowbull start mode:race").await;
    table.dealing("9876").guess(ANA, "1234").await;
    table.advance(seconds(20));
    let own = table.guess(ANA, "9876").await;
    table.guess(ANA, "1235").await.fouls(Foul::RACE_DONE);
    solve(&table, CYD, 3, "9875").await;
    table.restart().await;
    solve(&table, BEN, 2, "9874").await;
    table.guess(MOD, "1234").await;
    let progress = table.wait(seconds(3)).await.remove(0);

    let ending = table.wait(minutes(5)).await.remove(0);
    assert_snapshot!([started, own, progress, ending].map(|seen| seen.text()).join("\n\n---\n"));
    let results =
        ["Ana lost 2 ranked", "Ben won 2 ranked", "Cyd lost 3 ranked", "Mod lost 11 ranked"];
    assert_eq!(table.results().await, results);
    table.say(ANA, "/leaderboard mode:race").await.says("Ben · 1 win");
    table.say(ANA, "/leaderboard mode:together").await.says("Nobody");
}

#[tokio::test]
async fn rounds_add_up_and_a_failed_board_costs_its_limit_plus_one() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race rounds:2 attempts:3").await;
    solve(&table, ANA, 2, "9876").await.says("next guess starts round 2");
    for miss in misses().take(3) {
        table.guess(ANA, &miss).await.says("round 2 of 2");
    }
    solve(&table, BEN, 3, "9875").await;
    table.advance(minutes(1));
    solve(&table, BEN, 2, "9874").await.says("Ben wins the race");
    assert_eq!(table.results().await, ["Ana lost 6", "Ben won 5"]);
    table.wait(seconds(0)).await[0]
        .says("(Public)")
        .says("Ana · 6 guesses · 0:01 · 1 of 2 solved")
        .says("not solved counts as 4 guesses");
}

#[tokio::test]
async fn a_race_stays_open_for_a_minute_and_a_newcomer_extends_it() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race").await;
    solve(&table, ANA, 2, "9876").await;
    table.wait(seconds(58)).await;
    table.guess(BEN, "1234").await;
    table.wait(minutes(2)).await;
    table.guess(BEN, "1235").await.says("2 used");
    table.say(BEN, "/cowbull stop").await.says("Ana wins the race");
}

#[tokio::test]
async fn a_player_resigns_their_own_part_and_a_moderator_finishes_it() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race").await;
    solve(&table, ANA, 2, "9876").await;
    table.guess(BEN, "1234").await;
    table.guess(CYD, "1234").await;
    table.say(BEN, "/cowbull stop").await.says("You have given up");
    table.guess(BEN, "1235").await.fouls(Foul::RACE_DONE);
    table.say(ANA, "/cowbull stop").await.says("the race goes on");
    table.say(MOD, "/cowbull stop").await.says("(Public)").says("Ana wins the race");
}

#[tokio::test]
async fn a_lone_racer_is_unranked_and_nobody_wins_without_a_solve() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race").await;
    solve(&table, ANA, 2, "9876").await;
    table.wait(minutes(1)).await;
    table.say(ANA, "/cowbull start mode:race").await;
    table.guess(ANA, "1234").await;
    table.wait(minutes(5)).await;
    assert_eq!(table.results().await, ["Ana won 2", "Ana lost 11"]);
}

#[tokio::test]
async fn a_full_race_fits_has_no_secret_twice_and_makes_one_edit() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race digits:3 rounds:2").await;
    for number in 0..250 {
        table.guess(Person::longest_named(number), "123").await.says("Your board");
    }
    table.guess(ANA, "123").await.fouls(Foul::Full("refused-race-full", 250));
    assert_eq!(table.sql("SELECT DISTINCT secret FROM boards").await.len(), 250);
    let edits = table.wait(seconds(3)).await;
    assert_eq!(edits.len(), 1);
    edits[0].says("did not fit");
    table.wait(minutes(10)).await[0].says("did not fit");
}

#[tokio::test]
async fn a_deleted_progress_message_is_posted_again() {
    let table = Table::new().await;
    let started = table.say(ANA, "/cowbull start mode:race").await;
    table.guess(ANA, "1234").await;
    table.wait(seconds(3)).await;
    assert_eq!(table.only_public(ANA).says("Ana · 1 guess").message, started.message);
    table.room.remove(&started);
    table.guess(ANA, "1235").await;
    table.wait(seconds(3)).await;
    table.only_public(ANA).says("Ana · 2 guesses");
}

/// A guess loads only its own player's part of the race, and reads the rest from columns kept for
/// that purpose.
#[tokio::test]
async fn the_last_entrant_to_finish_ends_a_race_of_many_rounds_with_everyones_result() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull start mode:race rounds:2").await;
    for (who, attempts, secret) in
        [(ANA, 2, "9876"), (BEN, 1, "9875"), (CYD, 3, "9874"), (BEN, 2, "9873")]
    {
        solve(&table, who, attempts, secret).await.omits("wins the race");
    }
    table.say(CYD, "/cowbull stop").await.says("You have given up");
    table.advance(minutes(1));
    table.dealing("9876").guess(ANA, "9876").await.omits("Solved");
    let secret = table.dealer.dealt().pop().unwrap().to_string();
    table.guess(ANA, &secret).await.says("Ben wins the race").says("Cyd · 3 guesses · gave up");
    assert_eq!(
        table.results().await,
        ["Ana lost 4 ranked", "Ben won 3 ranked", "Cyd lost 14 ranked"]
    );
}
