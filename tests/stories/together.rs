use cowbull::rules::CodeError;
use futures_util::future::join_all;
use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn a_game_from_start_to_win() {
    let table = Table::new().await;
    let started = table.start(ANA, "", "4580").await;
    table.guess(ANA, "4619").await;
    let middle = table.guess(BEN, "4 8 5 1").await;
    table.advance(seconds(5));
    let won = table.submit(BEN, &table.press(BEN, &middle, "Guess").await, "4580").await;
    assert_snapshot!([started, middle, won].map(|seen| seen.text()).join("\n\n---\n"));
    assert_eq!(table.results().await, ["Ana helped 3 ranked", "Ben won 3 ranked"]);
}

#[tokio::test]
async fn the_tenth_guess_can_win_and_the_tenth_miss_loses() {
    let table = Table::new().await;
    table.win(ANA, 10).await.says("**Ana wins** in 10 guesses");
    table.start(ANA, "", "9876").await;
    for miss in misses().take(9) {
        table.guess(ANA, &miss).await.omits("9876");
    }
    table.guess(ANA, "5678").await.says("No guesses are left").says("`9876`");
    table.guess(ANA, "9876").await.fouls(Foul::Over).says("[Play again]");
    table.advance(minutes(1));
    table.guess(ANA, "9876").await.refuses(Refusal::NoGame).says("[Start a game]");
    assert_eq!(table.results().await, ["Ana won 10 ranked", "Ana lost 10 ranked"]);
}

#[tokio::test]
async fn a_refused_guess_is_private_explained_and_free() {
    let table = Table::with_secret("4580").await;
    table.guess(ANA, "1234").await;
    let mut refusals = vec![];
    for typed in ["0234", "3445", "123", "@everyone", &"1".repeat(101), "1234"] {
        refusals.push(table.guess(ANA, typed).await.says("(Private)").text());
    }
    assert_snapshot!(refusals.join("\n\n"));
    table.guess(ANA, "4580").await.says("in 2 guesses");
}

#[tokio::test]
async fn one_a_two_b_allows_a_leading_zero_and_a_hundred_guesses_by_anyone() {
    let table = Table::new().await;
    table.start(ANA, "rules:1a2b", "0987").await.says("no limit");
    table.guess(ANA, "0123").await.says("`0123` 1A0B");
    for (number, miss) in misses().take(98).enumerate() {
        table.advance(seconds(5));
        table.guess(Person::longest_named(number), &miss).await.says(&miss);
    }
    table.advance(seconds(5));
    table.guess(ANA, "5678").await.says("This board is long").says("`0123`").says("`0987`");
}

#[tokio::test]
async fn a_variant_changes_the_code_and_is_not_ranked() {
    let table = Table::new().await;
    let started = table.start(ANA, "digits:6 repeats:true attempts:2", "112233").await;
    started.says("6 digits that can repeat").says("the rules were changed");
    table
        .guess(ANA, "1234")
        .await
        .fouls(Foul::BadGuess(CodeError::Length { expected: 6, found: 4 }));
    table.guess(ANA, "111122").await.says("2 cows, 2 bulls");
    let won = table.guess(ANA, "112233").await;
    table.press(BEN, &won, "Play again").await.says("6 digits that can repeat").says("2 left");
    assert_eq!(table.results().await, ["Ana won 2"]);
}

#[tokio::test]
async fn naming_a_presets_own_values_keeps_it_ranked() {
    let table = Table::new().await;
    table
        .start(ANA, "digits:4 repeats:false attempts:10 minutes:3", "4580")
        .await
        .omits("Not for the leaderboard");
}

#[tokio::test]
async fn a_channel_holds_one_game_and_a_direct_message_is_unranked() {
    let table = Table::with_secret("4580").await;
    table.say(BEN, "/cowbull start").await.refuses_with("refused-channel-busy");
    table.win(BEN.in_channel(11), 1).await.omits("Not for the leaderboard");
    table
        .say(BEN.in_realm(Realm::Direct, 12), "/cowbull start")
        .await
        .says("this is a direct message");
    table.guess(ANA, "4580").await.says("Ana wins");
}

#[tokio::test]
async fn twenty_at_once_make_one_win() {
    let table = Table::with_secret("4580").await;
    join_all((0..20).map(|number| table.guess(Person::longest_named(number), "4580"))).await;
    assert_eq!(table.results().await.len(), 1);
}

#[tokio::test]
async fn a_second_delivery_has_no_effect_even_after_a_restart() {
    let mut table = Table::new().await;
    let start = table.request(ANA, read_command("/cowbull start").unwrap());
    assert!(table.app.handle(start.clone()).await.is_some());
    table.say(ANA, "/cowbull stop").await;
    table.restart().await;
    assert!(table.app.handle(start).await.is_none());
    table.say(ANA, "/cowbull stop").await.refuses(Refusal::NoGame);
}

#[tokio::test]
async fn an_old_button_cannot_reach_a_new_game_or_another_channel() {
    let mut table = Table::new().await;
    let first = table.start(ANA, "", "4580").await;
    let form = table.press(ANA, &first, "Guess").await;
    table.press(BEN.in_channel(11), &first, "Guess").await.refuses(Refusal::UnknownGame);
    table.say(ANA, "/cowbull stop").await.says("`4580`");
    table.start(ANA, "", "1234").await;
    table.restart().await;
    table.press(ANA, &first, "Guess").await.fouls(Foul::Over);
    table.submit(ANA, &form, "1234").await.fouls(Foul::Over);
    table.say(ANA, "/cowbull board").await.says("0 used");
}

#[tokio::test]
async fn help_teaches_by_example() {
    assert_snapshot!(Table::new().await.say(ANA, "/cowbull help").await.text());
}
