//! The coach cannot be made to solve a daily or a race through a secret that a spare account chose.

use crate::table::*;

const REFUSED: &str = "refused-could-mirror";

/// The second guess does not fit the first one's score, so it is a mistake to practise.
async fn host(table: &Table, host: Person, guest: Person) {
    let form = table.say(host, "/cowbull host").await;
    table.submit(host, &form, "9876").await;
    table.guess(guest, "1234").await;
    table.guess(guest, "1235").await;
}

#[tokio::test]
async fn no_help_is_given_while_the_host_or_the_asker_is_in_a_daily() {
    for player in [ANA, BEN] {
        let (table, daily) = (Table::new().await, player.in_channel(7));
        table.dealing("7391").say(daily, "/daily 1234").await;
        host(&table, ANA, BEN).await;
        table.say(BEN, "/cowbull hint kind:codes").await.refuses_with(REFUSED);
        table.say(ANA, "/cowbull stop").await;
        table.say(BEN, "/cowbull review").await.refuses_with(REFUSED);
        let mistakes = table.send(BEN, pressing("go:mistakes")).await;
        table.press(BEN, &mistakes, "Practise").await.refuses_with(REFUSED);

        table.solve_daily(daily).await;
        table.say(BEN, "/cowbull review").await.says("`1235`");
    }
}

#[tokio::test]
async fn a_duel_is_not_reviewed_while_a_duellist_is_in_a_race() {
    let (table, racer) = (Table::new().await, BEN.in_channel(7));
    table.say(racer, "/cowbull start mode:race").await;
    table.guess(racer, "1023").await;
    table.duel(ANA, BEN).await;
    table.guess(ANA, "1023").await;
    table.say(ANA, "/cowbull stop").await;
    table.say(CYD, "/cowbull review").await.refuses_with(REFUSED);
}

#[tokio::test]
async fn a_game_that_began_before_the_daily_or_has_the_bots_secret_is_helped() {
    let table = Table::new().await;
    host(&table, ANA, BEN).await;
    table.advance(seconds(1));
    table.say(BEN.in_channel(7), "/daily 1234").await;
    table.say(BEN, "/cowbull hint").await.says("possible");
    table.say(ANA, "/cowbull stop").await;
    table.say(BEN, "/cowbull start mode:solo").await;
    table.guess(BEN, "1023").await;
    table.say(BEN, "/cowbull hint").await.says("possible");
}

#[tokio::test]
async fn a_host_who_erases_themselves_unlocks_nothing() {
    let table = Table::new().await;
    table.say(BEN.in_channel(7), "/daily 1234").await;
    host(&table, ANA, BEN).await;
    table.forget(ANA).await;
    table.say(BEN, "/cowbull review").await.refuses_with(REFUSED);
}
