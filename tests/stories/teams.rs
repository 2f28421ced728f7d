//! Two teams in turns, and the evening's score.

use insta::assert_snapshot;

use crate::table::*;

const DEE: Person = Person::named("Dee");

#[tokio::test]
async fn friends_in_a_chat_play_two_games_by_buttons_alone() {
    let table = Table::new().await;
    let [ana, ben, cyd, dee] = [ANA, BEN, CYD, DEE].map(Person::in_chat);
    let lobby = table.press(ana, &table.say(ana, "/cowbull menu").await, "Teams").await;
    table.press(ana, &lobby, "Start").await.fouls(Foul::TEAM_EMPTY);
    for (who, button) in
        [(ana, "Join Red"), (ben, "Join Red"), (ben, "Join Blue"), (cyd, "Join Red")]
    {
        table.press(who, &lobby, button).await;
    }
    let full = table.only_public(ana);
    table.press(dee, &lobby, "Start").await.fouls(Foul::NOT_IN_TEAM);
    let begun = table.dealing("1357").press(ben, &lobby, "Start").await;
    table.press(cyd, &lobby, "Join Blue").await.fouls(Foul::TEAMS_ARE_SET);
    table.press(dee, &begun, "Join").await.says("Team Blue** · Ben, Dee");
    table.press(dee, &begun, "Guess").await.fouls(Foul::NotYourTurn);
    table.guess_by_form(cyd, &begun, "1357").await.says("one last guess");
    let won = table.guess_by_form(dee, &begun, "1023").await;
    assert_snapshot!([&full, &begun, &won].map(Seen::text).join("\n\n---\n"));

    let again = table.press(dee, &won, "Play again").await;
    again.says("Team Red** · Ana, Cyd").says("Team Blue guesses first");
    table.press(ana, &again, "Start").await;
    table.guess(ben, "1023").await;
    table.say(cyd, "/cowbull stop").await.says("Ana, ~~Cyd~~ 🏳️");
    table.guess(ana, "1023").await;
    table.wait(minutes(3)).await;
    let shown = table.public(ana);
    assert_eq!(shown.len(), 2);
    shown[1].says("Team Blue ran out of time").says("Tonight: Ana 2 · Cyd 1");
}

#[tokio::test]
async fn a_lobby_survives_a_restart_takes_ten_a_side_and_lapses() {
    let mut table = Table::new().await;
    let lobby = table.say(ANA, "/cowbull start mode:teams").await;
    for number in 0..20 {
        table
            .press(Person::longest_named(number), &lobby, ["Join Red", "Join Blue"][number % 2])
            .await;
    }
    table.restart().await;
    table.press(BEN, &lobby, "Join Red").await.fouls(Foul::TEAM_FULL);
    table.press(Person::longest_named(0), &lobby, "Join Red").await;
    table.press(BEN, &lobby, "Join Red").await.says("Ben");
    table.guess(BEN, "1234").await.fouls(Foul::TEAMS_NOT_READY);
    table.wait(minutes(10)).await;
    table.only_public(ANA).says("Nobody pressed **Start**");
    assert_eq!(table.results().await, [""; 0]);
}

#[tokio::test]
async fn the_longest_game_of_full_teams_fits() {
    let table = Table::new().await;
    let lobby = table.say(ANA, "/cowbull start mode:teams rules:1a2b").await;
    for number in 0..20 {
        table
            .press(Person::longest_named(number), &lobby, ["Join Red", "Join Blue"][number % 2])
            .await;
    }
    table.press(ANA, &lobby, "Start").await;
    let secrets = Vec::from_iter(table.dealer.dealt().iter().map(ToString::to_string));
    for miss in misses().filter(|it| !secrets.contains(it)).take(100) {
        for number in 0..2 {
            table.guess(Person::longest_named(number), &miss).await;
        }
    }
    table.only_public(ANA).says("It is a draw");
}

#[tokio::test]
async fn the_tally_counts_every_public_game_until_an_hours_pause() {
    let table = Table::new().await;
    table.win(ANA, 1).await.omits("Tonight");
    table.advance(minutes(60));
    let form = table.say(ANA, "/cowbull host").await;
    table.submit(ANA, &form, "2468").await;
    table.say(ANA, "/cowbull board").await.says("The secret that you chose is `2468`");
    table.say(BEN, "/cowbull board").await.omits("2468");
    table
        .guess(BEN, "2468")
        .await
        .says("Ben, it is your turn to choose")
        .says("Tonight: Ana 1 · Ben 1");
    table.win(BEN, 1).await.says("Tonight: Ben 2 · Ana 1");
    table.win(CYD.in_channel(11), 1).await.omits("Tonight");
    table.advance(minutes(61));
    table.win(ANA, 1).await.omits("Tonight");
}

#[tokio::test]
async fn each_duellist_is_reminded_of_their_own_secret_alone() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.say(ANA, "/cowbull board").await.says("2468").omits("1357");
    table.say(BEN, "/cowbull board").await.says("1357").omits("2468");
    table.say(CYD, "/cowbull board").await.omits("1357").omits("2468");
}

#[tokio::test]
async fn playing_again_leaves_out_whoever_was_blocked_meanwhile() {
    let table = Table::new().await;
    let lobby = table.say(ANA, "/cowbull start mode:teams").await;
    for (who, button) in [(ANA, "Join Red"), (BEN, "Join Blue"), (CYD, "Join Blue"), (ANA, "Start")]
    {
        table.press(who, &lobby, button).await;
    }
    let ended = table.say(ANA, "/cowbull stop").await;
    table.say(MOD, "/cowbull-admin block Ben").await;
    table.press(ANA, &ended, "Play again").await.says("Team Blue** · Cyd").omits("Ben");
}

#[tokio::test]
async fn a_lobby_that_came_to_nothing_does_not_silence_a_challenge_to_a_duel() {
    let table = Table::new().await;
    let lobby = table.say(ANA, "/cowbull start mode:teams").await;
    table.press(BEN, &lobby, "Join Blue").await;
    table.say(ANA, "/cowbull stop").await;
    assert_eq!(table.say(ANA, "/cowbull duel Ben").await.screen().pings, [BEN.id()]);
}

/// Ana and Cyd are Red and on turn, and Ben alone is Blue.
async fn two_against_one(options: &str) -> Table {
    let table = Table::new().await;
    let lobby = table.say(BEN, &format!("/cowbull start mode:teams {options}")).await;
    for (who, button) in [(ANA, "Join Red"), (CYD, "Join Red"), (BEN, "Join Blue"), (BEN, "Start")]
    {
        table.press(who, &lobby, button).await;
    }
    table
}

async fn goes_away(table: &Table, who: Person, how: &str) {
    match how {
        "erased" => table.forget(who).await,
        "blocked" => drop(table.say(MOD, &format!("/cowbull-admin block {}", who.name)).await),
        "left" => table.app.member_left(ServerId(1), who.id()).await.unwrap(),
        _ => drop(table.say(who, "/cowbull stop").await),
    }
    table.wait(seconds(0)).await;
}

#[tokio::test]
async fn the_card_and_the_turn_move_on_when_a_member_goes() {
    for how in ["stopped", "erased", "blocked", "left"] {
        for (options, pinged) in [("", vec![]), ("minutes:60", vec![CYD.id()])] {
            let table = two_against_one(options).await;
            goes_away(&table, ANA, how).await;
            let name = if how == "erased" { "Deleted player" } else { "Ana" };
            let card = table.only_public(CYD);
            assert_eq!(card.says(&format!("~~{name}~~ 🏳️, Cyd")).screen().pings, pinged, "{how}");
            goes_away(&table, BEN, how).await;
            table.only_public(CYD).says("Team Red wins");
        }
    }
}

#[tokio::test]
async fn a_lobby_drops_a_member_who_goes() {
    for how in ["stopped", "erased", "blocked", "left"] {
        let table = Table::new().await;
        let lobby = table.say(BEN, "/cowbull start mode:teams").await;
        table.press(ANA, &lobby, "Join Red").await.says("Ana");
        goes_away(&table, ANA, how).await;
        table.only_public(BEN).omits("Ana");
    }
}
