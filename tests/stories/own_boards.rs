//! Which board `/guess` and similar commands act on.

use crate::table::*;

#[tokio::test]
async fn commands_follow_a_private_board_for_as_long_as_it_is_open() {
    let table = Table::new().await;
    table.dealing("7391").say(ANA, "/cowbull start mode:solo").await.says("(Private)");
    table.advance(minutes(15));
    table.guess(ANA, "1234").await.says("(Private) 🧩");
    table.say(ANA, "/cowbull board").await.says("`1234`");
    table.say(ANA, "/cowbull hint").await.says("best guess");
    table.guess(ANA.in_channel(11), "1235").await.refuses(Refusal::NoGame);

    table.wait(minutes(59)).await;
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
async fn it_asks_until_it_is_answered_and_then_only_about_a_new_game() {
    let (table, _) = torn().await;
    let question = table.guess(ANA, "1234").await;
    table.press(ANA, question.says("Which game"), "My own board").await.says("`1234`");
    table.guess(ANA, "1235").await.says("(Private) 📅").says("2 used");
    table.say(ANA, "/cowbull hint").await.fouls(Foul::NoHintsHere);
    table.say(ANA, "/cowbull stop").await.says("cannot stop that game");
    table.only_public(ANA).says("0 used");

    table.guess(BEN, "4580").await;
    table.guess(ANA, "1236").await.says("3 used");
    table.start(BEN, "", "4580").await;
    table.guess(ANA, "1237").await.says("Which game");
}

#[tokio::test]
async fn a_guess_just_after_a_friends_win_is_held_and_says_who_won() {
    for own in ["/daily", "/puzzle"] {
        let table = Table::with_secret("4580").await;
        table.say(BEN, own).await;
        table.guess(ANA, "4580").await;
        // A duel that Ben cannot join does not hide the game before it.
        table.say(ANA, "/cowbull duel").await;
        let played = table.sql("SELECT code FROM guesses").await;
        let question = table.guess(BEN, "9876").await;
        assert_eq!(table.sql("SELECT code FROM guesses").await, played);
        table.press(BEN, question.says("**Ana** has won"), "My own board").await.says("`9876`");
        table.guess(BEN, "9875").await.says("`9875`");
    }
}

#[tokio::test]
async fn long_thought_sends_no_guess_to_the_channel() {
    for (own, hours) in [("/daily", 11), ("/puzzle", 6 * 24)] {
        let table = Table::new().await;
        table.say(ANA, own).await;
        table.wait(minutes(hours * 60)).await;
        table.start(BEN, "", "4580").await;
        table.guess(ANA, "1234").await.says("Which game is that guess for?");
        table.only_public(BEN).omits("1234");
    }
}

#[tokio::test]
async fn boards_left_for_the_channels_game_are_offered_by_name() {
    let table = Table::new().await;
    let [ana, ben] = [ANA, BEN].map(Person::in_chat);
    table.dealing("7391").say(ana, "/cowbull start mode:solo").await;
    table.say(ana, "/daily").await;
    table.guess_by_form(ana, &table.start(ben, "", "4580").await, "1234").await;
    table.guess(ben, "4580").await;

    let offer = table.guess(ana, "1235").await;
    offer.says("[Daily] [Solo game]");
    let shown = table.press(ana, &table.say(ana, "/cowbull board").await, "Daily").await;
    shown.says("0 used");
    table.press(ana, &offer, "Solo game").await.says("0 used");

    table.start(ana, "", "4580").await;
    table.say(ana, "/cowbull stop").await;
    table.press(ana, &table.guess(ana, "7391").await, "Solo game").await.says("Solved** in 1");
}

#[tokio::test]
async fn a_second_solo_game_starts_only_once_the_open_one_was_offered() {
    let table = Table::new().await;
    table.dealing("7391").say(ANA, "/cowbull start mode:solo").await;
    table.guess(ANA, "1234").await;
    let offer = table.say(ANA, "/cowbull start mode:solo rules:words").await;
    table.press(ANA, offer.refuses_with("refused-solo-is-open"), "Solo game").await.says("`1234`");
    table.press(ANA, &offer, "New solo game").await.says("English word");
    table.say(ANA, "/cowbull start mode:solo").await.says("[Solo game] [Solo game 2]");
}

#[tokio::test]
async fn a_move_in_the_channels_game_comes_before_a_round_that_began_earlier() {
    let table = Table::new().await;
    crate::tournaments::lobby(&table, "Cup when:in 10m", &[ANA, BEN]).await;
    table.wait(minutes(10)).await;
    table.guess_by_form(ANA, &table.start(CYD, "", "4580").await, "1234").await;
    table.guess(ANA, "1235").await.says("(Public)").says("2 used");
    table.guess(CYD, "4580").await;
    table.guess(ANA, "1236").await.fouls(Foul::Over).says("[Tournament]");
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
