use crate::{races::solve, table::*};

#[tokio::test]
async fn pace_binds_only_once_someone_else_has_guessed() {
    let table = Table::with_secret("4580").await;
    table.guess(ANA, "1234").await.says("1 used");
    table.guess(ANA, "1235").await.says("2 used");
    table.guess(BEN, "1236").await.says("3 used");
    table.advance(seconds(2));
    table.guess(ANA, "1237").await.fouls(Foul::TooSoon { wait_seconds: 3 });
    table.advance(seconds(3));
    table.guess(ANA, "1237").await.says("4 used");
}

#[tokio::test]
async fn an_idle_game_is_ended_and_announced_once() {
    let table = Table::with_secret("4580").await;
    assert!(table.wait(minutes(59)).await.is_empty());
    table.guess(ANA, "1234").await;
    assert!(table.wait(minutes(59)).await.is_empty());
    table.wait(minutes(1)).await[0].says("Time is up").says("`4580`");
    assert!(table.wait(minutes(1)).await.is_empty());
}

#[tokio::test]
async fn a_late_guess_is_refused_even_before_a_tick() {
    let table = Table::with_secret("4580").await;
    table.advance(minutes(60));
    table.guess(ANA, "4580").await.fouls(Foul::Over);
    table.deliver(Delivery::Sent(None)).await[0].says("Time is up");
}

#[tokio::test]
async fn anyone_may_stop_a_game_after_five_quiet_minutes() {
    let table = Table::with_secret("4580").await;
    let until = table.now() + minutes(5);
    table.say(BEN, "/cowbull stop").await.fouls(Foul::MayNotStop { until });
    table.advance(minutes(5));
    table.say(BEN, "/cowbull stop").await.says("stopped").says("`4580`");
}

#[tokio::test]
async fn downtime_costs_nobody_a_loss_and_a_race_keeps_its_finishers() {
    let mut table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.guess(ANA, "1234").await;
    table.say(ANA.in_channel(11), "/cowbull start mode:race").await;
    solve(&table, CYD.in_channel(11), 2, "9876").await;
    table.guess(BEN.in_channel(11), "1234").await;
    table.advance(minutes(30));
    table.restart().await;

    let announced = table.wait(seconds(0)).await;
    assert_eq!(announced.iter().filter(|it| it.text().contains("I was offline")).count(), 2);
    assert_eq!(table.results().await, ["Ana void 1", "Ben void 11 ranked", "Cyd won 2 ranked"]);
}

#[tokio::test]
async fn a_duellist_gets_back_the_time_that_the_bot_was_away() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.wait(seconds(10)).await;
    table.advance_unheard(seconds(100));
    table.app.hear(Shard::ONLY, Contact::Regained);
    table.wait(seconds(0)).await;
    table.wait(seconds(109)).await[0].says("Half of your turn");
    table.wait(seconds(1)).await[0].says("Ana ran out of time");
}

#[tokio::test]
async fn a_deadline_waits_on_its_own_shard_alone() {
    let table = Table::new().await;
    let [first, second] = [0, 1].map(|number| Shard { number, of: 2.try_into().unwrap() });
    table.app.hear(first, Contact::Regained);
    table.app.hear(second, Contact::Regained);
    let far = |who: Person| who.in_realm(Realm::Server(ServerId(1 << 22)), 20);
    table.duel(ANA, BEN).await;
    table.duel(far(CYD), far(MOD)).await;

    table.advance_unheard(minutes(3));
    table.app.hear(first, Contact::Kept);
    table.app.tick().await.unwrap();
    assert_eq!(table.results().await, ["Ana lost 0", "Ben won 0"]);
    table.app.hear(second, Contact::Regained);
    table.app.tick().await.unwrap();
    table.say(far(CYD), "/cowbull board").await.says("while I was offline");
}

const REFUSE_WRITES: &str =
    "CREATE TRIGGER broken BEFORE UPDATE ON games BEGIN SELECT raise(ABORT, 'broken'); END";

#[tokio::test]
async fn an_excuse_that_cannot_be_written_is_made_later_and_once() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.duel(ANA.in_channel(11), BEN.in_channel(11)).await;
    table.advance_unheard(seconds(100));
    table.app.hear(Shard::ONLY, Contact::Regained);
    table.sql(&REFUSE_WRITES.replace("BEGIN", "WHEN new.channel = 10 BEGIN")).await;
    table.app.tick().await.unwrap_err();
    table.sql("DROP TRIGGER broken").await;

    let endings =
        |posts: Vec<Seen>| posts.iter().filter(|it| it.text().contains("ran out")).count();
    assert_eq!(endings(table.wait(seconds(119)).await), 0);
    assert_eq!(endings(table.wait(seconds(1)).await), 2);
}

#[tokio::test]
async fn one_failed_tick_is_no_outage_but_a_run_of_them_is() {
    for (failures, ending) in [(1, "Ana ran out of time"), (3, "while I was offline")] {
        let table = Table::new().await;
        table.duel(ANA, BEN).await;
        table.wait(seconds(119)).await;
        table.sql(REFUSE_WRITES).await;
        table.sql(&REFUSE_WRITES.replace("broken", "still").replace("games", "heartbeat")).await;
        for _ in 0..failures {
            table.advance(seconds(1));
            table.app.tick().await.unwrap_err();
        }
        table.sql("DROP TRIGGER broken; DROP TRIGGER still").await;
        table.wait(seconds(1)).await[0].says(ending);
    }
}

#[tokio::test]
async fn a_failed_post_is_tried_again_and_a_refused_one_is_not() {
    let table = Table::with_secret("4580").await;
    table.advance(minutes(60));
    table.app.tick().await.unwrap();
    let nonce = table.app.announcements().await.unwrap()[0].row.nonce();
    assert_eq!(table.deliver(Delivery::Failed).await.len(), 1);
    assert!(table.deliver(Delivery::Failed).await.is_empty());
    table.advance(seconds(2));
    assert_eq!(table.app.announcements().await.unwrap()[0].row.nonce(), nonce);
    assert_eq!(table.deliver(Delivery::Refused).await.len(), 1);
    assert!(table.wait(minutes(20)).await.is_empty());

    table.say(BEN, "/cowbull board").await.says("Time is up");
    table.start(BEN, "", "1234").await;
}

#[tokio::test]
async fn old_interactions_are_forgotten() {
    let table = Table::with_secret("4580").await;
    table.wait(minutes(10)).await;
    table.guess(ANA, "1234").await;
    table.wait(minutes(6)).await;
    assert_eq!(table.sql("SELECT 'row' FROM handled").await.len(), 1);
}
