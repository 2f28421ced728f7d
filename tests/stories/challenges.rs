//! Challenges, and comparing boards.

use insta::assert_snapshot;

use crate::table::*;

const START: &str = "/cowbull start mode:challenge";

#[tokio::test]
async fn a_solo_board_becomes_a_challenge_that_friends_play_days_apart() {
    let mut table = Table::new().await;
    table.dealing("4580").say(ANA, "/cowbull start mode:solo").await;
    table.say(ANA, "/cowbull hint").await;
    table.guess(ANA, "1234").await;
    let solved = table.guess(ANA, "4580").await;
    let card = table.press(ANA, &solved, "Challenge").await;
    table.press(ANA, &solved, "Challenge").await.refuses_with("refused-already-shared");
    table.press(ANA, &card, "Play").await.says("Solved").omits("[Guess]");
    table.win(CYD, 1).await.says("Cyd wins");

    table.wait(minutes(3 * 24 * 60)).await;
    table.restart().await;
    let board = table.press(BEN, &card, "Play").await;
    table.guess(BEN, "4851").await.says("(Private)");
    table.press(BEN, &card, "Compare").await.fouls(Foul::TooEarlyToCompare);
    table.press(CYD, &card, "Compare").await.fouls(Foul::TooEarlyToCompare);
    table.guess(BEN, "4508").await;
    let done = table.guess(BEN, "4580").await;
    table.press(BEN, &done, "Review").await.omits("Deleted");
    let compared = table.press(BEN, &done, "Compare").await;

    table.wait(minutes(4 * 24 * 60)).await;
    table.press(CYD, &card, "Play").await.fouls(Foul::CHALLENGE_CLOSED);
    let closed = table.public(ANA).pop().unwrap();
    closed.omits("4580");
    table.press(CYD, &closed, "Compare").await.fouls(Foul::CHALLENGE_CLOSED);
    assert_snapshot!([card, board, done, compared, closed].map(|it| it.text()).join("\n\n---\n"));
    assert_eq!(table.results().await, ["Ana won 2", "Cyd won 1 ranked"]);
}

#[tokio::test]
async fn one_person_has_five_open_and_may_close_their_own() {
    let table = Table::new().await;
    table
        .say(ANA, &format!("{START} secret:evasive"))
        .await
        .refuses(Refusal::Clash(Clash::ChallengeWithMovingSecret));
    let card = table.say(ANA, START).await;
    for _ in 1..MOST_OPEN_CHALLENGES {
        table.say(ANA, START).await;
    }
    table.say(ANA, START).await.refuses_with("refused-too-many-challenges");
    table
        .press(BEN, &table.press(BEN, &card, "Rules").await, "Close the challenge")
        .await
        .fouls(Foul::NOT_YOUR_CHALLENGE);
    table
        .press(ANA, &table.press(ANA, &card, "Rules").await, "Close the challenge")
        .await
        .says("is closed");
    table.say(ANA, START).await.says("challenges you");
}

#[tokio::test]
async fn a_finished_challenge_leaves_guesses_to_the_channels_game() {
    let table = Table::new().await;
    let card = table.dealing("4580").say(ANA, START).await;
    table.press(BEN, &card, "Play").await;
    table.press(CYD, &card, "Play").await;
    table.guess(BEN, "4580").await;
    table.start(ANA, "", "9876").await;
    table.guess(BEN, "4580").await.fouls(Foul::CHALLENGE_DONE);
    table.guess(BEN, "1234").await.says("(Public)");
}

#[tokio::test]
async fn in_a_chat_an_old_card_is_brought_up_to_date_by_a_press() {
    let mut table = Table::new().await;
    let [ana, ben] = [ANA, BEN].map(Person::in_chat);
    let card = table.dealing("4580").say(ana, START).await;
    table.restart().await;
    table.guess_by_form(ben, &table.press(ben, &card, "Play").await, "4580").await;
    table.press(ana, &card, "Update").await;
    table.only_public(ana).says("Ben · 1 guess");
}

#[tokio::test]
async fn a_race_is_reviewed_at_once_and_compared_in_pages_when_it_is_over() {
    let table = Table::new().await;
    let race = table.say(ANA, "/cowbull start mode:race").await;
    for number in 0..5 {
        table.guess(Person::longest_named(number), "1023").await;
    }
    let solved = table.dealing("4580").guess(ANA, "4580").await;
    table.press(ANA, &solved, "Review").await.says("4580").omits("Deleted");
    table.say(ANA, "/cowbull review").await.says("4580");
    table
        .say(Person::longest_named(0), "/cowbull review")
        .await
        .refuses_with("refused-nothing-to-review");
    let early = pressing(&format!("compare:{}:", race.answer.board().unwrap().id));
    table.send(ANA, early).await.fouls(Foul::TooEarlyToCompare);

    table.wait(minutes(5)).await;
    let first = table.press(BEN, &table.only_public(ANA), "Compare").await;
    first.says("(Private)").says("**#1** Ana").says("4580 4/0").omits("[Previous]");
    table.press(BEN, &first, "Next").await.says("(InPlace)").omits("4580").omits("[Next]");
    let table_rows = first.screen().body.split("```").nth(1).unwrap();
    assert!(table_rows.lines().all(|row| row.chars().count() <= 38));
}

#[tokio::test]
async fn under_even_luck_a_review_waits_for_the_end() {
    let table = Table::new().await;
    let options = table.press(ANA, &table.say(ANA, "/cowbull menu").await, "More options").await;
    let options = table.press(ANA, &options, "Race with the same luck for everyone").await;
    let options = table.press(ANA, &options, "Rounds in the race: 2").await;
    let race = table.press(ANA, &options, "Race").await;
    race.says("2 rounds").says("Luck is the same");
    table.press(ANA, &race, "Join").await;
    table.say(ANA, "/cowbull stop").await.omits("[Review]");
    table.say(ANA, "/cowbull review").await.refuses_with("refused-review-later");
}

#[tokio::test]
async fn a_comparison_says_who_had_a_hint() {
    let table = Table::new().await;
    let card = table.dealing("4580").say(ANA, "/cowbull start mode:challenge").await;
    table.press(BEN, &table.press(BEN, &card, "Play").await, "Hint").await;
    table.press(ANA, &card, "Play").await;
    for who in [ANA, BEN] {
        table.guess(who, "4580").await;
    }
    let compared = table.press(ANA, &card, "Compare").await;
    compared.says("Ben · 1 guess · with a hint").says("Ana · 1 guess\n");
}
