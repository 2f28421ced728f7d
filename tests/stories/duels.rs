use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn a_duel_from_challenge_to_win() {
    let mut table = Table::new().await;
    let challenge = table.say(ANA, "/cowbull duel Ben").await;
    assert_eq!(challenge.screen().pings, [BEN.id()]);
    table.press(ANA, &challenge, "Accept").await.fouls(Foul::NOT_CHALLENGED);
    table.press(CYD, &challenge, "Decline").await.fouls(Foul::NOT_CHALLENGED);
    let accepted = table.press(BEN, &challenge, "Accept").await;
    table.press(BEN, &challenge, "Decline").await.fouls(Foul::ALREADY_ACCEPTED);

    table.press(CYD, &accepted, "Choose secret").await.fouls(Foul::NOT_IN_DUEL);
    let refused = table.choose_secret(ANA, &accepted, "12").await;
    table.choose_secret(ANA, &refused, "2468").await.says("(Private)").omits("2468");
    table.press(ANA, &accepted, "Choose secret").await.fouls(Foul::SECRET_ALREADY_CHOSEN);
    table.guess(ANA, "1234").await.fouls(Foul::DUEL_NOT_READY);
    table.restart().await;
    table.choose_secret(BEN, &accepted, "1357").await.says("**Ana** to guess");

    table.guess(BEN, "1234").await.fouls(Foul::NotYourTurn);
    table.guess(CYD, "1234").await.fouls(Foul::NOT_IN_DUEL);
    let solved = table.guess(ANA, "1357").await;
    let won = table.guess(BEN, "2486").await;
    assert_eq!(won.screen().pings, []);
    table.press(CYD, &won, "Play again").await.fouls(Foul::NOT_IN_DUEL);
    table.press(BEN, &won, "Play again").await.says("**Ben** invites **Ana**");
    assert_snapshot!([challenge, accepted, solved, won].map(|seen| seen.text()).join("\n\n---\n"));
}

#[tokio::test]
async fn equal_turns_make_draws() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.guess(ANA, "1357").await;
    table.guess(BEN, "2468").await.says("both found the secret");

    table.duel(ANA, BEN).await;
    for miss in misses().take(10) {
        table.guess(ANA, &miss).await.omits("draw");
        table.guess(BEN, &miss).await;
    }
    table.say(CYD, "/cowbull board").await.says("both ran out").says("`1357`").says("`2468`");
    assert!(table.results().await.iter().all(|result| result.contains("drawn")));
}

#[tokio::test]
async fn running_out_of_time_or_resigning_loses() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.wait(seconds(119)).await;
    table.guess(ANA, "1234").await;
    table.wait(seconds(119)).await[0].says("Half of your turn");
    table.wait(seconds(1)).await[0].says("Ben ran out of time").says("Ana wins the duel");

    table.duel(MOD, BEN).await;
    table.say(MOD, "/cowbull stop").await.says("Mod gave up").says("Ben wins the duel");
}

#[tokio::test]
async fn a_duel_that_is_declined_lapses_or_is_voided_has_no_loser() {
    let table = Table::new().await;
    let challenge = table.say(ANA, "/cowbull duel Ben").await;
    table.press(BEN, &challenge, "Decline").await.says("(InPlace)").says("Ben said no");

    let challenge = table.say(ANA, "/cowbull duel Ben").await;
    let accepted = table.press(BEN, &challenge, "Accept").await;
    table.choose_secret(BEN, &accepted, "1357").await;
    table.wait(minutes(2)).await[0].says("did not begin in time");

    table.duel(ANA, BEN).await;
    table.guess(ANA, "1234").await;
    table.say(CYD, "/cowbull stop").await.says("cannot stop that game");
    table.say(MOD, "/cowbull stop").await.says("called off");
    assert_eq!(table.results().await, ["Ana void 1"]);
}

#[tokio::test]
async fn nobody_duels_themselves() {
    Table::new().await.say(ANA, "/cowbull duel Ana").await.fouls(Foul::DUEL_WITH_SELF);
}

#[tokio::test]
async fn the_longest_duel_fits() {
    let (table, [first, second]) = (Table::new().await, [1, 2].map(Person::longest_named));
    table.say(MOD, "/cowbull-admin settings rules:1a2b wording:classic").await;
    table.duel(first, second).await;
    for miss in misses().take(100) {
        table.guess(first, &miss).await.says(&miss);
        table.guess(second, &miss).await.says(&miss);
    }
    table.say(ANA, "/cowbull board").await.says("earlier guesses did not fit").says("both ran out");
}

#[tokio::test]
async fn ratings_move_once_a_day_for_a_pair_and_only_after_a_guess() {
    let table = Table::new().await;
    let ana_wins = async || {
        table.duel(ANA, BEN).await;
        table.guess(ANA, "1357").await;
        table.guess(BEN, "1234").await
    };
    table.duel(ANA, BEN).await;
    table.say(BEN, "/cowbull stop").await.says("because nobody guessed");
    // Glicko-2 gives these figures for a first game between two newcomers.
    ana_wins()
        .await
        .says("Ana: rating **1662, provisional** (+162)")
        .says("Ben: rating **1338, provisional** (-162)");
    ana_wins().await.says("only once a day");
    table.wait(minutes(12 * 60)).await;
    ana_wins().await.says("Ana: rating **1720, provisional**");
    table
        .say(CYD, "/leaderboard mode:duel")
        .await
        .says("**1** · Ana · rating 1720, provisional · 2 duels");
    table.say(CYD, "/leaderboard").await.says("Nobody");
}

#[tokio::test]
async fn whoever_leaves_after_the_first_score_loses_rating() {
    for leaver in [ANA, BEN] {
        let table = Table::new().await;
        table.duel(ANA, BEN).await;
        table.guess(ANA, "1375").await;
        let loss = format!("{}: rating **1338", leaver.name);
        table.say(leaver, "/cowbull stop").await.says(&loss);
    }
}

#[tokio::test]
async fn a_rival_who_erased_their_rating_gives_none_away_for_thirty_days() {
    let table = Table::new().await;
    let ben_gives_up = async || {
        table.duel(ANA, BEN).await;
        table.guess(ANA, "1234").await;
        table.say(BEN, "/cowbull stop").await
    };
    ben_gives_up().await.says("Ana: rating **1662");
    table.forget(BEN).await;
    table.wait(minutes(29 * 24 * 60)).await;
    ben_gives_up().await.says("Ana: no change of rating").says("Ben: rating **");
    ben_gives_up().await.says("only once a day");
    table.wait(minutes(2 * 24 * 60)).await;
    ben_gives_up().await.says("Ana: rating **17");
}

#[tokio::test]
async fn a_duellist_who_stops_resigns_however_long_the_rival_thinks() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.sql("UPDATE games SET minutes = 60").await;
    table.guess(ANA, "1234").await;
    table.wait(minutes(10)).await;
    let ending = table.say(ANA, "/cowbull stop").await;

    table.app.member_left(ServerId(1), BEN.id()).await.unwrap();
    table.press(ANA, ending.says("Ana gave up"), "Play again").await.says("invites **Ben**");
    assert_eq!(table.sql("SELECT name FROM members WHERE gone").await, ["Ben"]);
}

#[tokio::test]
async fn namesakes_are_told_apart() {
    let (table, twin) = (Table::new().await, Person::named("Аna"));
    table.duel(ANA, twin).await.says("**Ana \\(1\\)** to guess");
    table.guess(ANA, "1234").await.says("**Аna \\(2\\)** to guess");
}
