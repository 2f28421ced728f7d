//! Rows that no release would have written.

use crate::table::*;

const DAMAGE: [&str; 7] = [
    "UPDATE games SET rules = 'chess' WHERE channel = 10",
    "UPDATE games SET mode = 'chess' WHERE channel = 10",
    "UPDATE games SET state = 'limbo' WHERE channel = 10",
    "UPDATE games SET deadline = -9e18 WHERE channel = 10",
    "UPDATE boards SET secret = '12x' WHERE game = 1",
    "DELETE FROM seats WHERE game = 1",
    "DELETE FROM boards WHERE game = 1",
];

#[tokio::test]
async fn a_game_that_cannot_be_read_frees_its_channel() {
    for damage in DAMAGE {
        let table = Table::with_secret("4580").await;
        table.sql(damage).await;
        table.say(ANA, "/cowbull stop").await.refuses(Refusal::NoGame);
        table.win(ANA, 1).await.says("Ana wins");
        assert_eq!(
            table.sql("SELECT '' || id FROM games WHERE set_aside").await,
            ["1"],
            "{damage}"
        );
    }
}

#[tokio::test]
async fn a_game_that_cannot_be_read_holds_up_no_other_turn_or_deadline() {
    for damage in DAMAGE {
        let table = Table::new().await;
        for who in [ANA, BEN.in_channel(11)] {
            table
                .choose_secret(who, &table.dealing("9876").say(who, "/cowbull duel").await, "4580")
                .await;
            table.app.handle(table.request(who, guessing("1234"))).await;
        }
        table.sql(damage).await;
        table.wait(seconds(3)).await[0].says("**Ben** to guess");
        table.wait(minutes(60)).await[0].says("Ben ran out of time");
        assert_eq!(
            table.sql("SELECT '' || id FROM games WHERE set_aside").await,
            ["1"],
            "{damage}"
        );
    }
}

#[tokio::test]
async fn a_daily_that_cannot_be_read_is_dealt_again() {
    let table = Table::new().await;
    table.dealing("7391").say(ANA, "/daily 1234").await;
    table.sql("UPDATE guesses SET code = '?'").await;
    table.say(ANA, "/daily 7391").await.says("Solved");
}

#[tokio::test]
async fn a_stored_guess_is_not_judged_again() {
    let table = Table::with_secret("4580").await;
    table.guess(ANA, "1234").await;
    table.sql("UPDATE guesses SET code = '0044'").await;
    table.guess(ANA, "4580").await.says("`0044` 0 cows, 2 bulls");
    table.say(ANA, "/cowbull review").await.says("`0044`");
}
