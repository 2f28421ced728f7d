//! One person or one server asks for far more than their share.

use futures_util::future::join_all;
use sqlx::{ConnectOptions, Connection, Executor, sqlite::SqliteConnectOptions};

use crate::table::*;

fn refusals(answers: &[Seen], refusal: &Refusal) -> usize {
    answers.iter().filter(|it| it.answer.reply.refusal() == Some(refusal)).count()
}

/// Sends the requests so that all have their place in the queue before any is served.
async fn at_once(table: &Table, asks: Vec<(Person, &str)>) -> Vec<Seen> {
    let busy = [table.app.hold_long_reads().await];
    let asks = join_all(asks.into_iter().map(|(who, line)| table.say(who, line)));
    let release = async {
        // Requests are admitted in order, so this answer comes after all the others have been
        // admitted.
        for _ in 0..20 {
            table.say(MOD, "/cowbull help").await.says("How to play");
        }
        table.app.tick().await.unwrap();
        drop(busy);
    };
    tokio::join!(asks, release).0
}

#[tokio::test]
async fn one_persons_flood_is_refused_to_them_alone() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup").await;
    let mut asks = vec![(ANA, "/contest winners"); 10];
    asks.push((BEN, "/contest winners"));
    let answers = at_once(&table, asks).await;
    assert_eq!(refusals(&answers, &Refusal::OneAtATime), 9);
    answers[10].says("Cup");
}

#[tokio::test]
async fn one_servers_flood_is_refused_to_it_alone() {
    let table = Table::new().await;
    let elsewhere = ANA.in_realm(Realm::Server(ServerId(2)), 20);
    for who in [MOD, elsewhere] {
        table.say(who, "/cowbull help").await;
    }
    let crowd = (0..40).map(Person::longest_named).chain([elsewhere]);
    let answers =
        at_once(&table, crowd.map(|who| (who, "/leaderboard period:month")).collect()).await;
    assert_eq!(refusals(&answers, &Refusal::Crowded), 8);
    answers[40].says("Nobody");
}

#[tokio::test]
async fn an_erasure_during_a_backup_waits_for_nothing_and_is_completed_after_it() {
    let table = Table::new().await;
    let zoe = Person::named("Zoë Quixote");
    table.win(zoe, 1).await;
    let path = table.folder.path().join("test.db");
    let mut backup = SqliteConnectOptions::new().filename(&path).connect().await.unwrap();
    backup.execute("BEGIN; SELECT count(*) FROM members").await.unwrap();
    let is_on_disk = || {
        let files = [path.clone(), path.with_extension("db-wal")].map(std::fs::read);
        files.iter().flatten().any(|bytes| bytes.windows(7).any(|it| it == b"Quixote"))
    };

    table.forget(zoe).await;
    table.win(ANA, 1).await;
    assert!(is_on_disk());
    backup.close().await.unwrap();
    table.wait(seconds(1)).await;
    assert!(!is_on_disk());
}

#[tokio::test]
async fn a_log_that_has_grown_shrinks_again() {
    let table = Table::with_secret("4580").await;
    table.wait(seconds(1)).await;
    table.sql("CREATE TABLE ballast AS SELECT zeroblob(20e6)").await;
    let size = || table.folder.path().join("test.db-wal").metadata().unwrap().len();
    assert!(size() > 20_000_000);
    table.wait(seconds(1)).await;
    assert!(size() < 100_000);
}
