//! Hard mode, evasive secrets and even luck.

use cowbull::rules::Preset;
use insta::assert_snapshot;

use crate::table::*;

/// Guesses the lowest code that fits until the board has ended, with a restart after each guess.
async fn play_out(table: &mut Table, who: Person, mut shown: Seen) -> Seen {
    let mut told: Vec<Clue> = vec![];
    loop {
        let board = shown.answer.board().unwrap().sight.boards.last().unwrap().clone();
        assert!(board.clues().starts_with(&told), "a score has changed");
        told = board.clues();
        if let Some(secret) = board.secret {
            assert_eq!(Breach::find(secret, told), None);
            return shown;
        }
        table.restart().await;
        let guess = Position::after(Preset::Cowbull.shape(), &told).candidates()[0];
        shown = table.guess(who, &guess.to_string()).await;
    }
}

#[tokio::test]
async fn hard_mode_names_the_clue_that_a_guess_breaks() {
    let table = Table::new().await;
    table
        .start(ANA, "hard:true rules:1a2b", "4580")
        .await
        .says("Hard")
        .says("Not for the leaderboard");
    table.guess(ANA, "1234").await;
    assert_snapshot!(table.guess(ANA, "5678").await.text());
    table.guess(ANA, "4580").await.says("wins** in 2");
}

#[tokio::test]
async fn an_evasive_secret_survives_restarts_and_the_ending_says_what_it_was() {
    let mut table = Table::new().await;
    let started = table.say(ANA, "/cowbull start secret:evasive").await;
    play_out(&mut table, ANA, started).await.says("I kept changing the secret");
}

#[tokio::test]
async fn even_luck_deals_each_entrant_an_opener_at_no_cost_and_is_ranked() {
    let mut table = Table::new().await;
    let race = table.say(ANA, "/cowbull start mode:race luck:even rounds:2").await;
    let joined = table.press(ANA, &race, "Join").await;
    let guessed = table.guess(BEN, "9876").await;
    assert_eq!(table.press(CYD, &race, "Guess").await.form().intro.lines().count(), 1);
    let [own, other] = [&joined, &guessed].map(|it| it.answer.board().unwrap().sight.open_clues());
    assert!(own.len() == 1 && own[0].0 != other[0].0 && own[0].1 == other[0].1);
    table.press(ANA, &race, "Join").await.says("1 used");

    let first = play_out(&mut table, ANA, joined.clone()).await;
    let second = table.press(ANA, &first, "Next board").await;
    assert_snapshot!([&race, &joined, &first, &second].map(Seen::text).join("\n\n---\n"));
    play_out(&mut table, ANA, second).await.says("You have finished");
    table
        .say(MOD, "/cowbull stop")
        .await
        .says("Ana wins the race")
        .omits("Not for the leaderboard");
    table.say(ANA, "/leaderboard rules:cowbull").await.says("Ana · 1 win");
}
