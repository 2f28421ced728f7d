//! A slip of the thumb costs nothing.

use crate::{puzzles::warm_up, table::*, tournaments::lobby};

/// Ana stops a game of the channel, and sends the command again. Gives the second answer.
async fn stop_twice(table: &Table) -> Seen {
    table.start(BEN, "", "4580").await;
    table.advance(minutes(5));
    table.say(ANA, "/cowbull stop").await.says("`4580`");
    table.say(ANA, "/cowbull stop").await
}

#[tokio::test]
async fn a_daily_is_given_up_only_once_its_cost_is_confirmed() {
    let table = Table::new().await;
    table.solve_daily(ANA).await;
    table.wait(minutes(24 * 60)).await;
    table.dealing("7391").say(ANA, "/daily 1234").await;
    let question = stop_twice(&table).await;
    question.says("Give up your daily").says("streak of 1 day").omits("7391");
    table.press(ANA, &question, "Keep playing").await.says("1 used");
    table.press(BEN, &question, "Confirm").await.refuses(Refusal::UnknownGame);
    table.press(ANA, &question, "Confirm").await.says("secret was `7391`");
    table.press(ANA, &question, "Confirm").await.fouls(Foul::Over);
}

#[tokio::test]
async fn the_stop_button_of_a_daily_in_a_chat_asks_too() {
    let (table, ana) = (Table::new().await, ANA.in_chat());
    let rules = table.press(ana, &table.say(ana, "/daily 1234").await, "Rules").await;
    table.press(ana, &rules, "Stop or give up").await.says("[Confirm]").omits("streak");
}

#[tokio::test]
async fn a_second_stop_gives_up_no_private_board_unasked() {
    for (own, cost) in
        [("/puzzle", "lowers your puzzle rating"), ("/cowbull start mode:solo", "private board")]
    {
        let table = Table::new().await;
        warm_up(&table).await;
        table.say(ANA, own).await;
        stop_twice(&table).await.says(cost).says("[Confirm]");
        table.say(ANA, "/cowbull board").await.says("[Guess]");
    }
}

#[tokio::test]
async fn a_round_is_given_up_only_once_confirmed() {
    let table = Table::new().await;
    lobby(&table, "Cup when:in 10m minutes:30", &[ANA, CYD]).await;
    table.wait(minutes(10)).await;
    let question = stop_twice(&table).await;
    table.press(ANA, question.says("this round"), "Confirm").await.omits("[Guess]");
}

#[tokio::test]
async fn a_nudge_with_no_fact_costs_nothing() {
    let table = Table::with_secret("4580").await;
    table.say(ANA, "/cowbull hint kind:nudge").await.says("Nothing is known").omits("leaderboard");
    table.guess(ANA, "1234").await;
    table.say(ANA, "/cowbull hint kind:nudge").await.says("no new fact").omits("leaderboard");
    table.guess(ANA, "4580").await;
    assert_eq!(table.results().await, ["Ana won 2 ranked"]);
}

#[tokio::test]
async fn the_hint_button_of_a_ranked_board_asks_first_and_only_once() {
    let table = Table::new().await;
    let board = table.start(ANA, "", "4580").await;
    let question = table.press(ANA, &board, "Hint").await;
    question.says("off the leaderboard").omits("best guess");
    table.only_public(ANA).omits("took a hint");
    table.press(ANA, &question, "Confirm").await.says("best guess");
    table.only_public(ANA).says("took a hint");
    table.press(BEN, &board, "Hint").await.says("best guess");
}

#[tokio::test]
async fn a_hint_that_may_be_meant_for_the_channel_gives_up_no_puzzle_unasked() {
    let table = Table::new().await;
    warm_up(&table).await;
    table.say(ANA, "/puzzle").await;
    table.start(BEN, "", "4580").await;
    table.say(ANA, "/cowbull hint").await.says("logic puzzle").says("[Confirm]");
}

#[tokio::test]
async fn a_refused_guess_is_filled_in_until_the_next_move() {
    let mut table = Table::new().await;
    let board = table.start(ANA, "", "4580").await;
    table.guess(ANA, "1234").await;
    table.guess(BEN, "1235").await;
    let refused = table.guess_by_form(ANA, &board, "1236").await;
    table.restart().await;
    table.advance(seconds(5));
    let form = table.press(ANA, refused.fouls(Foul::TooSoon { wait_seconds: 5 }), "Guess").await;
    assert_eq!(form.holds("code"), Some("1236"));
    assert_eq!(table.press(BEN, &board, "Guess").await.holds("code"), None);
    table.submit(ANA, &form, "12366").await;
    assert_eq!(table.press(ANA, &board, "Guess").await.holds("code"), Some("12366"));
    table.guess(ANA, "1236").await;
    assert_eq!(table.press(ANA, &board, "Guess").await.holds("code"), None);
}

#[tokio::test]
async fn a_guess_out_of_turn_waits_in_the_form() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    let early = table.press(BEN, &table.guess(BEN, "1235").await, "Guess").await;
    table.guess(ANA, "1234").await;
    let form = table.press(BEN, early.fouls(Foul::NotYourTurn), "Guess").await;
    assert_eq!(form.holds("code"), Some("1235"));
}
