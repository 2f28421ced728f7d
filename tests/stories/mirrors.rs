//! The coach cannot be made to solve a board that allows no hints through a game with a known secret.

use crate::table::*;

const OWN: &str = "refused-mirror-own";
const CHOOSERS: &str = "refused-mirror-chooser";

/// Ben's second guess does not fit the first one's score, so it is a mistake to practise.
async fn ana_hosts_ben(table: &Table) {
    let form = table.say(ANA, "/cowbull host").await;
    table.submit(ANA, &form, "9876").await;
    table.guess(BEN, "1234").await;
    table.guess(BEN, "1235").await;
}

async fn begin_daily(table: &Table, who: Person) {
    table.dealing("7391").say(who.in_channel(7), "/daily 1234").await;
}

#[tokio::test]
async fn no_help_is_given_while_the_host_or_the_asker_is_in_a_daily() {
    for (player, refusal) in [(ANA, CHOOSERS), (BEN, OWN)] {
        let table = Table::new().await;
        begin_daily(&table, player).await;
        ana_hosts_ben(&table).await;
        table.say(BEN, "/cowbull hint kind:codes").await.refuses_with(refusal);
        table.say(ANA, "/cowbull stop").await;
        table.say(BEN, "/cowbull review").await.refuses_with(refusal);
        let mistakes = table.send(BEN, pressing("go:mistakes")).await;
        table.press(BEN, &mistakes, "Practise").await.refuses_with(refusal);

        table.solve_daily(player.in_channel(7)).await;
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
    table.say(CYD, "/cowbull review").await.refuses_with(CHOOSERS);
}

#[tokio::test]
async fn a_rated_duel_is_guarded_while_the_rival_thinks() {
    let table = Table::new().await;
    table.duel(BEN.in_channel(7), CYD.in_channel(7)).await;
    table.guess(BEN.in_channel(7), "1234").await;
    ana_hosts_ben(&table).await;
    table.say(BEN, "/cowbull hint").await.refuses_with(OWN);
}

#[tokio::test]
async fn a_past_daily_and_a_challenge_give_no_hint_to_someone_in_a_daily() {
    let table = Table::new().await;
    table.solve_daily(ANA).await;
    table.wait(minutes(24 * 60)).await;
    begin_daily(&table, BEN).await;
    table.say(BEN, "/daily day:yesterday").await;
    table.guess(BEN, "1023").await;
    table.say(BEN, "/cowbull hint").await.refuses_with(OWN);

    let card = table.say(ANA, "/cowbull start mode:challenge").await;
    table.press(BEN, &card, "Play").await;
    table.guess(BEN, "1023").await;
    table.say(BEN, "/cowbull hint").await.refuses_with(OWN);
}

#[tokio::test]
async fn a_game_from_before_the_daily_is_helped_until_its_next_guess() {
    let table = Table::new().await;
    ana_hosts_ben(&table).await;
    table.advance(seconds(1));
    begin_daily(&table, BEN).await;
    table.say(BEN, "/cowbull hint").await.says("possible");
    table.guess(BEN, "1236").await;
    table.say(BEN, "/cowbull hint").await.refuses_with(OWN);
}

#[tokio::test]
async fn a_game_of_words_or_with_an_unknown_secret_is_helped() {
    let table = Table::new().await;
    begin_daily(&table, BEN).await;
    let form = table.say(ANA, "/cowbull host rules:words").await;
    table.submit(ANA, &form, "lamp").await;
    table.guess(BEN, "lime").await;
    table.say(BEN, "/cowbull hint").await.says("possible");
    table.say(ANA, "/cowbull stop").await;
    table.say(BEN, "/cowbull start mode:solo").await;
    table.guess(BEN, "1023").await;
    table.say(BEN, "/cowbull hint").await.says("possible");
}

#[tokio::test]
async fn a_host_who_erases_themselves_unlocks_nothing() {
    let table = Table::new().await;
    begin_daily(&table, BEN).await;
    ana_hosts_ben(&table).await;
    table.forget(ANA).await;
    table.say(BEN, "/cowbull review").await.refuses_with(OWN);
}
