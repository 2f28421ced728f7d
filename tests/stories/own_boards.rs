//! Which board `/guess` and similar commands act on.

use crate::table::*;

#[tokio::test]
async fn commands_follow_a_private_board_for_fifteen_minutes() {
    let table = Table::new().await;
    table.dealing("7391").say(ANA, "/cowbull start mode:solo").await.says("(Private)");
    table.advance(minutes(15));
    table.guess(ANA, "1234").await.says("(Private) 🧩");
    table.say(ANA, "/cowbull board").await.says("`1234`");
    table.say(ANA, "/cowbull hint").await.says("best guess");
    table.guess(ANA.in_channel(11), "1235").await.refuses(Refusal::NoGame);

    table.advance(minutes(16));
    let refused = table.guess(ANA, "1235").await;
    table.press(ANA, refused.refuses(Refusal::NoGame), "My own board").await.says("1 used");
    table.guess(ANA, "7391").await.says("Solved");
    table.say(ANA, "/cowbull review").await.says("`7391`");
    assert_eq!(table.results().await, ["Ana won 2"]);
    assert!(table.public(ANA).is_empty());
}

/// Ben has the channel's game, and Ana is on her daily. Gives the question that her guess gets.
async fn torn() -> (Table, Seen) {
    let mut table = Table::new().await;
    table.start(BEN, "", "4580").await;
    table.dealing("7391").say(ANA, "/daily").await;
    let question = table.guess(ANA, "7391").await;
    question.says("(Private)").says("Which game is that guess for?");
    assert_eq!(table.sql("SELECT code FROM guesses").await, [""; 0]);
    table.restart().await;
    (table, question)
}

#[tokio::test]
async fn with_two_boards_it_asks_and_plays_the_guess_on_ones_own() {
    let (table, question) = torn().await;
    table.press(ANA, &question, "My own board").await.says("Solved");
    table.guess(ANA, "7391").await.fouls(Foul::Over);
    table.only_public(ANA).omits("7391");
    table.guess(ANA, "1234").await.says("(Public)");
}

#[tokio::test]
async fn for_the_channels_game_the_guess_is_only_filled_in() {
    let (table, question) = torn().await;
    let form = table.press(ANA, &question, "The channel's game").await;
    assert_eq!(form.holds("code"), Some("7391"));
    table.only_public(ANA).omits("7391");
    table.submit(ANA, &form, "1234").await;
    table.only_public(ANA).says("`1234`");
    table.guess(ANA, "1235").await.says("(Public)");
}

#[tokio::test]
async fn it_asks_only_once_and_then_stays_private() {
    let (table, _) = torn().await;
    table.guess(ANA, "1234").await.says("(Private) 📅");
    table.say(ANA, "/cowbull hint").await.fouls(Foul::NoHintsHere);
    table.say(ANA, "/cowbull stop").await.says("cannot stop that game");
    table.only_public(ANA).says("0 used");
}

#[tokio::test]
async fn a_late_guess_for_the_channels_game_never_lands_on_an_open_daily() {
    let table = Table::new().await;
    table.say(ANA, "/daily").await;
    let board = table.start(BEN, "", "4580").await;
    table.guess_by_form(ANA, &board, "1234").await;
    table.guess(BEN, "4580").await;
    table.guess(ANA, "1235").await.fouls(Foul::Over);
    table.say(ANA, "/daily").await.says("0 used");
}

#[tokio::test]
async fn a_guess_that_fits_only_ones_own_board_needs_no_question() {
    let table = Table::with_secret("4580").await;
    table.dealing("lamp").say(BEN, "/cowbull start mode:solo rules:words").await;
    table.guess(BEN, "most").await.says("(Private)").says("`MOST`");
    table.guess(BEN, "1234").await.says("Which game is that guess for?");
}

#[tokio::test]
async fn a_lesson_that_is_stopped_is_not_called_finished() {
    let table = Table::new().await;
    table.press(ANA, &table.say(ANA, "/cowbull menu").await, "Learn").await;
    table.say(ANA, "/cowbull stop").await.says("stopped").omits("the whole game");
}
