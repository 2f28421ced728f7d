//! Turns that nobody misses in silence.

use crate::table::*;

fn take_pings(table: &Table) -> Vec<PlayerId> {
    std::mem::take(&mut table.room.state().pings)
}

#[tokio::test]
async fn both_are_called_and_then_a_slow_player_once_in_a_server_or_a_chat() {
    for [ana, ben] in [[ANA, BEN], [ANA, BEN].map(Person::in_chat)] {
        let table = Table::new().await;
        table.duel(ana, ben).await;
        assert_eq!(take_pings(&table), [ben.id(), ana.id(), ben.id()]);
        table.wait(seconds(59)).await;
        assert_eq!(take_pings(&table), []);
        for _ in 0..30 {
            table.wait(seconds(1)).await;
        }
        assert_eq!(take_pings(&table), [ana.id()]);
        table.public(ana)[1].says("Half of your turn has gone");

        table.guess_by_form(ana, &table.public(ana)[0], "1234").await;
        table.wait(seconds(59)).await;
        table.guess_by_form(ben, &table.only_public(ana), "1234").await;
        table.wait(seconds(2)).await;
        assert_eq!(take_pings(&table), []);

        table.wait(seconds(60)).await;
        table.wait(seconds(60)).await;
        table.wait(seconds(1)).await;
        assert_eq!(take_pings(&table), [ana.id()]);
        table.only_public(ana).says("Ana ran out of time");
    }
}

#[tokio::test]
async fn in_a_server_the_ping_and_its_deletion_survive_restarts() {
    let mut table = Table::new().await;
    table.duel(ANA, BEN).await;
    take_pings(&table);
    for wait in [30, 31, 10] {
        table.restart().await;
        table.wait(seconds(wait)).await;
    }
    assert_eq!((take_pings(&table), table.public(ANA).len()), (vec![ANA.id()], 2));
    table.restart().await;
    table.guess(ANA, "1234").await;
    table.wait(seconds(1)).await;
    table.only_public(ANA).says("**Ben** to guess");
}

#[tokio::test]
async fn a_ping_that_the_move_overtakes_is_never_sent() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.advance(seconds(61));
    table.app.hear(Shard::ONLY, Contact::Kept);
    table.run_jobs().await;
    assert_eq!(table.sql("SELECT kind FROM outbox WHERE kind = 'turn-ping'").await.len(), 1);
    take_pings(&table);
    table.guess(ANA, "1234").await;
    table.wait(seconds(1)).await;
    assert_eq!(take_pings(&table), []);
}

#[tokio::test]
async fn one_player_of_a_team_is_pinged() {
    let table = Table::new().await;
    let lobby = table.say(ANA, "/cowbull start mode:teams").await;
    for (who, button) in [(BEN, "Join Blue"), (CYD, "Join Red"), (ANA, "Start")] {
        table.press(who, &lobby, button).await;
    }
    table.wait(seconds(90)).await;
    assert_eq!(take_pings(&table), [CYD.id()]);
}

#[tokio::test]
async fn a_turn_against_the_bot_lasts_an_hour_but_holds_no_channel_for_that_long() {
    let table = Table::new().await;
    table.say(ANA.in_channel(11), "/cowbull duel minutes:3").await.says("each turn: 3.");
    let offer = table.say(ANA, "/cowbull duel").await;
    table.choose_secret(ANA, offer.says("each turn: 60."), "2468").await;
    table.say(BEN, "/cowbull stop").await.says("cannot stop");
    table.wait(minutes(30)).await;
    assert_eq!(take_pings(&table), [ANA.id()]);
    table.say(BEN, "/cowbull stop").await.says("Nobody loses");
}
