use cowbull::rules::CodeError;

use crate::table::*;

#[tokio::test]
async fn the_host_sets_the_secret_and_cannot_guess_it() {
    let mut table = Table::new().await;
    let form = table.say(ANA, "/cowbull host digits:3").await;
    let refused = table.submit(ANA, &form, "112").await;
    refused.fouls(Foul::BadSecret(CodeError::Repeated { digit: 1 }));
    table.restart().await;

    let board = table.choose_secret(ANA, &refused, "731").await;
    board.says("(Public)").says("a person chose the secret").omits("731");
    table.press(ANA, &board, "Guess").await.fouls(Foul::HOST_CANNOT_GUESS);
    table.guess(ANA, "731").await.fouls(Foul::HOST_CANNOT_GUESS);
    let won = table.guess(BEN, "731").await;
    assert_eq!(table.results().await, ["Ben won 1"]);

    let form = table.press(BEN, &won, "Play again").await;
    table.submit(BEN, &form, "942").await.says("Ben has chosen a secret");
}

#[tokio::test]
async fn an_open_form_does_not_hold_the_channel() {
    let table = Table::new().await;
    let form = table.say(ANA, "/cowbull host").await;
    table.start(BEN, "", "4580").await;
    table.submit(ANA, &form, "1234").await.refuses_with("refused-channel-busy");
}
