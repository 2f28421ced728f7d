use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn wins_come_first_then_attempts_and_equals_share_a_rank() {
    let table = Table::new().await;
    let marked_up = Person::named("**@everyone** `x`");
    for (who, attempts) in [(ANA, 4), (BEN, 4), (CYD, 9), (CYD, 8), (marked_up, 5), (MOD, 3)] {
        table.win(who, attempts).await;
    }
    assert_snapshot!(table.say(ANA, "/leaderboard").await.text());
}

#[tokio::test]
async fn pages_turn_in_place_and_add_the_readers_line() {
    let table = Table::new().await;
    for number in 0..21 {
        table.win(Person::longest_named(number), 1).await;
    }
    table.win(ANA, 2).await;
    let first = table.say(ANA, "/leaderboard").await;
    first.says("**22** · Ana").says("Page 1 of 3").omits("[Previous]");
    let second = table.press(BEN, &first, "Next").await;
    second.says("(InPlace)").says("[Previous] [Next]").omits("Ana");
    table.say(ANA, "/leaderboard page:99").await.says("Page 3 of 3").omits("[Next]");
}

#[tokio::test]
async fn servers_never_see_each_other() {
    let table = Table::new().await;
    table.win(ANA, 1).await;
    let elsewhere = ANA.in_realm(Realm::Server(ServerId(2)), 20);
    table.say(elsewhere, "/leaderboard").await.says("Nobody");
    table.say(ANA.in_realm(Realm::Direct, 30), "/leaderboard").await.refuses(Refusal::ServersOnly);
}

#[tokio::test]
async fn a_new_name_shows_at_once() {
    let table = Table::new().await;
    table.win(ANA, 1).await;
    let mut request = table.request(ANA, read_command("/leaderboard").unwrap());
    request.caller.name = Name::new("Anastasia");
    Seen::of(table.app.handle(request).await.unwrap()).says("Anastasia · 1 win");
}

#[tokio::test]
async fn periods_follow_the_servers_time_zone() {
    let table = Table::new().await;
    table.win(ANA, 1).await;
    table.wait(minutes(6 * 24 * 60 + 5 * 60)).await;
    table.win(BEN, 1).await;
    table.say(CYD, "/leaderboard period:today").await.says("· Today").says("Ben").omits("Ana");
    table.say(CYD, "/leaderboard period:week").await.says("Ana");
    // In Taipei it is already Monday.
    table.say(MOD, "/cowbull-admin settings timezone:Asia/Taipei").await;
    table.say(CYD, "/leaderboard period:week").await.says("Ben").omits("Ana");
    table.say(CYD, "/leaderboard period:month mode:together").await.says("Ben").says("Ana");
    table.say(CYD, "/leaderboard period:month mode:race").await.says("Nobody");
}

#[tokio::test]
async fn the_list_by_attempts_takes_five_wins() {
    let table = Table::new().await;
    for (who, wins, attempts) in [(ANA, 4, 1), (BEN, 6, 3), (CYD, 5, 2)] {
        for _ in 0..wins {
            table.win(who, attempts).await;
        }
    }
    let list = table.say(ANA, "/leaderboard sort:attempts").await;
    list.says("**1** · Cyd").says("**2** · Ben").omits("Ana");
}

#[tokio::test]
async fn someone_who_left_is_hidden_until_they_are_back() {
    let table = Table::new().await;
    table.win(ANA, 1).await;
    table.win(BEN, 2).await;
    table.app.member_left(ServerId(1), ANA.id()).await.unwrap();
    table.say(BEN, "/leaderboard").await.says("**1** · Ben").omits("Ana");
    table.say(BEN, "/leaderboard period:today").await.omits("Ana");
    table.say(ANA, "/cowbull help").await;
    table.say(BEN, "/leaderboard").await.says("**1** · Ana");
}
