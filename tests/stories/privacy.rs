use crate::table::*;

const ZOE: Person = Person { authority: MOD.authority, ..Person::named("Zoë Quixote") };
const DAY: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);

/// Leaves a trace of `who` in every table that can hold one.
async fn live_a_full_life(table: &Table, who: Person) {
    let rival = Person { place: who.place, ..BEN };
    table.say(who, "/cowbull-admin settings pace:1").await;
    table.say(who, "/contest start Cup role:1").await;
    table.win_against(who, rival).await;
    table.say(who, "/contest stop").await;
    table.say(who, "/contest start Plate rules:words").await;
    table.say(who, &format!("/contest disqualify {}", who.name)).await;
    table.press(who, &table.solve_daily(who).await, "Remind me").await;
    table.say(who, "/cowbull-admin daily hour:12").await;
    table
        .press(who, &table.say(who, "/tournament create Open when:in 80 days").await, "Join")
        .await;
    table.duel(who, rival).await;
    table.guess(who, "1357").await;
    table.guess(rival, "1234").await;
    table.say(who, "/puzzle").await;
    table.send(who, pressing("go:progress")).await;
}

#[tokio::test]
async fn an_export_holds_ones_own_data_and_no_live_secret() {
    let table = Table::new().await;
    live_a_full_life(&table, ZOE).await;
    table.start(ZOE, "", "8402").await;
    table.guess(ZOE, "5678").await;
    table.say(ZOE.in_channel(11), "/cowbull start mode:solo").await;
    let zoe = ZOE.in_channel(12);
    table
        .fill(zoe, &table.press(zoe, &table.start(zoe, "", "9876").await, "Notes").await, &[])
        .await;
    table.say(ZOE.in_channel(13), "/cowbull start").await;
    table.say(ZOE.in_channel(13), "/cowbull stop").await;
    let edit = table
        .press(
            ZOE,
            &table.press(ZOE, &table.say(ZOE, "/cowbull events").await, "Open").await,
            "Edit",
        )
        .await;
    table.fill(ZOE, &edit, &[("when", Value::Text("soon".into()))]).await;
    table.fill(ZOE, &table.say(ZOE, "/cowbull-admin setup").await, &[]).await;
    table
        .say(MOD.in_realm(Realm::Server(ServerId(2)), 20), "/cowbull-admin block Zoë Quixote")
        .await;
    let export = table.say(ZOE, "/cowbull export").await;
    let text =
        String::from_utf8(export.says("(Private)").screen().file.clone().unwrap().bytes).unwrap();
    let data: serde_json::Value = text.parse().unwrap();
    assert_eq!(
        (&data["user_id"], &data["names"][0]["name"]),
        (&ZOE.id().to_string().into(), &ZOE.name.into())
    );
    assert_eq!(
        data["games"][4]["guesses"][0],
        serde_json::json!({"guess": "5678", "at": "2026-03-02T12:00:05Z"})
    );
    for (key, part) in data.as_object().unwrap().iter().filter(|(key, _)| *key != "user_id") {
        assert!(part[0].is_object(), "{key} is {part}");
    }
    assert!(!text.contains("\"8402\"") && !text.contains("Ben") && !text.contains("\"1234\""));
}

#[tokio::test]
async fn erasure_leaves_no_trace_and_buys_no_second_daily() {
    let table = Table::new().await;
    live_a_full_life(&table, ZOE).await;
    table.win(ZOE.in_realm(Realm::Direct, 31_337), 1).await;
    table.win(ZOE.in_realm(Realm::Server(ServerId(2)), 20), 1).await;
    table.duel(ZOE, CYD).await;
    table.start(ZOE.in_channel(11), "", "4580").await;
    table.guess(ANA.in_channel(11), "1234").await;

    let question = table.say(ZOE, "/cowbull forget").await;
    table.say(ANA, "/leaderboard").await.says("Zoë");
    table.press(ZOE, &question, "Confirm").await.says("erased");
    for file in ["test.db", "test.db-wal"] {
        let bytes = std::fs::read(table.folder.path().join(file)).unwrap();
        assert!(!bytes.windows(7).any(|it| it == b"Quixote"), "the name is still in {file}");
    }
    // The wait lets the bot take back a role first.
    let announced = table.wait(seconds(5)).await;
    for trace in [&ZOE.id().to_string(), "31337"] {
        assert_eq!(table.holders_of(trace).await, [""; 0]);
    }

    announced
        .iter()
        .find(|it| it.answer.board().is_some())
        .unwrap()
        .says("Deleted player gave up")
        .says("Cyd wins the duel");
    table.say(ANA, "/contest winners Cup").await.says("**1** · Deleted player · 1 win");
    table.guess(ANA.in_channel(11), "4580").await.says("Ana wins");
    table.say(ZOE, "/daily").await.says("have played today's");
    table.wait(DAY).await;
    table.solve_daily(ZOE).await.says("Streak: 1 day");
    table.wait(DAY).await;
    assert_eq!(table.sql("SELECT day FROM erased_tries").await, [""; 0]);
}

#[tokio::test]
async fn a_servers_data_goes_thirty_days_after_it_removes_the_bot() {
    let table = Table::new().await;
    let [gone, back, missed] = [771, 772, 773].map(|id| ServerId(id * 1000));
    for server in [gone, back, missed] {
        table.app.present_in(server).await.unwrap();
        live_a_full_life(&table, ZOE.in_realm(Realm::Server(server), server.0 + 1)).await;
    }
    table.advance(seconds(1));
    table.app.roll_call([].into(), |_| true).await.unwrap();
    table.wait(DAY * 29).await;
    table.app.present_in(back).await.unwrap();
    table.win(ANA.in_realm(Realm::Server(missed), 5), 1).await;
    assert!(table.holders_of("771000").await.len() > 5);

    table.wait(DAY).await;
    assert_eq!(table.holders_of("771000").await, [""; 0]);
    assert_eq!(table.sql("SELECT '' || server FROM settings").await, ["772000", "773000"]);
}

#[tokio::test]
async fn a_server_with_only_the_commands_is_kept_until_a_year_after_its_last_use() {
    let table = Table::new().await;
    table.win(ANA, 1).await;
    table.app.roll_call([].into(), |_| true).await.unwrap();
    for _ in 0..2 {
        table.wait(DAY * 364).await;
        table.say(BEN, "/leaderboard").await.says("Ana · 1 win");
    }
    table.wait(DAY * 365).await;
    assert_eq!(table.holders_of("Ana").await, [""; 0]);
}

#[tokio::test]
async fn any_use_after_the_bots_removal_keeps_a_server() {
    let table = Table::new().await;
    table.win(ANA, 1).await;
    table.app.removed_from(ServerId(1)).await.unwrap();
    table.say(BEN, "/cowbull help").await;
    table.wait(DAY * 31).await;
    table.say(BEN, "/leaderboard").await.says("Ana · 1 win");
}

#[tokio::test]
async fn erasure_lifts_no_disqualification() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup players:1").await;
    table.win(ANA, 1).await;
    table.say(MOD, "/contest disqualify Ana").await;
    table.forget(ANA).await;
    table.win(ANA, 1).await.refuses_with("refused-disqualified").says("**Cup**");
    table.guess(BEN, "9876").await;
    table.say(ANA, "/cowbull start mode:race").await;
    crate::races::solve(&table, ANA, 1, "9876").await;
    crate::races::solve(&table, CYD, 2, "9875").await;
    table.wait(minutes(1)).await[0].says("Ana wins the race");
    table.say(MOD, "/contest stop").await.says("**1** · Ben").omits("Ana");
    assert_eq!(table.sql("SELECT 'kept' FROM disqualified").await, [""; 0]);
}

#[tokio::test]
async fn erasure_buys_no_second_rated_duel() {
    let table = Table::new().await;
    for (rival, expected) in
        [(CYD, "Ana: rating"), (BEN, "Ana: rating"), (BEN, "ratings did not change")]
    {
        table.duel(ANA, rival).await;
        table.guess(ANA, "1357").await;
        table.guess(rival, "1234").await.says(expected);
        if rival.id() == BEN.id() {
            table.forget(BEN).await;
        }
    }
}

#[tokio::test]
async fn someone_who_is_erased_and_comes_back_is_not_two_people() {
    let table = Table::new().await;
    table.say(BEN, "/cowbull start mode:race").await;
    table.guess(ANA, "1234").await;
    table.forget(ANA).await;
    table.guess(ANA, "1234").await;
    table.press(ANA, &table.only_public(ANA), "Rules").await.says("at least two people");

    let (host, guest) = (ANA.in_channel(11), BEN.in_channel(11));
    table.submit(host, &table.say(host, "/cowbull host").await, "4580").await;
    table.guess(guest, "1234").await;
    table.forget(host).await;
    table.guess(host, "4580").await.fouls(Foul::Over);
}

#[tokio::test]
async fn games_in_direct_messages_are_nobody_elses_to_see() {
    let table = Table::new().await;
    table.win(ANA.in_realm(Realm::Direct, 30), 1).await;
    table.say(BEN.in_realm(Realm::Direct, 31), "/stats Ana").await.refuses(Refusal::ServersOnly);
    table.say(ANA.in_realm(Realm::Direct, 30), "/stats").await.says("Games: **1**");
}

/// Makes this many copies of the only game so far, each with twenty guesses.
async fn multiply_history(table: &Table, games: usize) {
    let twins = format!(
        "WITH RECURSIVE twins(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM twins WHERE n <= {games})"
    );
    for (into, key) in [("games", "id"), ("seats", "game"), ("boards", "game"), ("results", "game")]
    {
        let columns = table.sql(&format!("SELECT name FROM pragma_table_info('{into}')")).await;
        let columns: Vec<_> = columns.iter().map(|it| if it == key { "n" } else { it }).collect();
        table
            .sql(&format!(
                "{twins} INSERT INTO {into} SELECT {} FROM {into}, twins",
                columns.join(", ")
            ))
            .await;
    }
    let turns = format!("{:?}", Vec::from_iter(0..20));
    table.sql(&format!("{twins} INSERT INTO guesses SELECT n, 0, value, 0, '9876', n FROM twins, json_each('{turns}')")).await;
}

#[tokio::test]
async fn a_long_history_is_hidden_at_once_and_cleared_even_after_a_kill() {
    for comes_back in [false, true] {
        let mut table = Table::new().await;
        table.say(MOD, "/contest start Cup players:1").await;
        table.win(ZOE, 1).await;
        multiply_history(&table, 700).await;
        table.forget(ZOE).await;
        table.restart().await;
        assert_ne!(table.holders_of(&ZOE.id().to_string()).await, [""; 0], "it took one slice");
        assert_eq!(table.holders_of(ZOE.name).await, [""; 0]);
        table.say(ANA, "/leaderboard period:today").await.says("Nobody");
        table.say(ANA, "/contest winners").await.says("No game has counted");
        table.say(ANA, "/stats Zoë Quixote").await.refuses(Refusal::UnknownPlayer);

        if comes_back {
            table.win(ZOE, 2).await;
            table.wait(seconds(1)).await;
            table.say(ZOE, "/stats").await.says("Games: **1**");
        } else {
            table.wait(seconds(1)).await;
            assert_eq!(table.holders_of(&ZOE.id().to_string()).await, [""; 0]);
        }
    }
}

#[tokio::test]
async fn an_export_too_big_for_discord_is_compressed() {
    let table = Table::new().await;
    table.win(ZOE, 1).await;
    multiply_history(&table, 10_000).await;
    let file = table.say(ZOE, "/cowbull export").await.screen().file.clone().unwrap();
    assert_eq!(file.name, "cowbull-data.json.gz");
    let json = std::io::read_to_string(flate2::read::GzDecoder::new(&file.bytes[..])).unwrap();
    let data: serde_json::Value = json.parse().unwrap();
    let games = data["games"].as_array().unwrap().iter().map(|game| game["game"].as_u64().unwrap());
    assert!(games.eq(1..=10_001));
    assert_eq!(data["names"][0]["name"], ZOE.name);
}
