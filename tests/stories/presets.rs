//! Words, colours and baseball.

use insta::assert_snapshot;

use crate::{coach::hinted, table::*};

/// Each game comes with a secret and a guess at it.
const GAMES: [(&str, &str, &str); 3] =
    [("words", "LAMP", "PALE"), ("colours", "RGBB", "BGRY"), ("baseball", "951", "152")];

#[tokio::test]
async fn each_has_its_own_board_hint_and_refusal() {
    let (table, mut screens) = (Table::new().await, vec![]);
    for (rules, secret, guess) in GAMES {
        screens.push(table.start(ANA, &format!("rules:{rules}"), secret).await);
        screens.push(table.guess(ANA, &guess.to_lowercase()).await);
        screens.push(table.guess(ANA, "0000").await);
        screens.push(table.say(ANA, "/cowbull hint").await);
        screens.push(table.guess(ANA, secret).await);
    }
    assert_snapshot!(Vec::from_iter(screens.iter().map(Seen::text)).join("\n\n---\n"));
}

#[tokio::test]
async fn each_plays_in_every_mode_as_a_servers_default() {
    for (rules, secret, guess) in GAMES {
        let table = Table::new().await;
        table.say(MOD, &format!("/cowbull-admin settings rules:{rules}")).await;
        table.dealing(secret).say(ANA, &format!("/daily {secret}")).await.says("Solved");

        table.submit(ANA, &table.say(ANA, "/cowbull host").await, secret).await;
        table.guess(BEN, secret).await.says("Ben wins");

        let offer = table.say(BEN, "/cowbull duel level:perfect").await;
        table.choose_secret(BEN, &offer, secret).await;
        table.guess(BEN, guess).await;
        table.public(BEN).last().unwrap().says("**Ben** to guess").says("1 used");
        table.say(BEN, "/cowbull stop").await;

        table.say(BEN, "/cowbull start mode:race").await;
        table.dealing(secret).guess(BEN, secret).await.says("Solved");
        table.say(MOD, "/cowbull stop").await;

        let mut board = table.say(CYD, "/cowbull start mode:solo hard:true").await;
        while !board.text().contains("Solved") {
            board = table.guess(CYD, &hinted(&table.say(CYD, "/cowbull hint").await)).await;
        }
        table.press(CYD, &board, "Review").await.says("Average skill: **100**");
    }
}

#[tokio::test]
async fn colours_are_tapped_and_words_are_not() {
    let table = Table::new().await;
    let mut keypad = table
        .press(ANA, &table.start(ANA, "rules:colours colours:8", "KKWR").await, "Keypad")
        .await;
    for key in ["⬛K", "⬛K", "⬜W", "🟥R", "Enter"] {
        keypad = table.press(ANA, &keypad, key).await;
    }
    keypad.says("Ana wins");
    table.start(ANA, "rules:words digits:5", "plant").await.omits("[Keypad]");
}

#[tokio::test]
async fn a_secret_word_must_be_common_and_options_that_clash_start_nothing() {
    let table = Table::new().await;
    table
        .submit(ANA, &table.say(ANA, "/cowbull host rules:words").await, "ibex")
        .await
        .says("everyday word");
    for (options, cause) in [
        ("rules:words digits:6", "from 4 to 5"),
        ("colours:5", "only with `rules:colours`"),
        ("luck:even", "is for races"),
        ("mode:race luck:even secret:evasive", "cannot be used together"),
        ("digits:6 secret:evasive", "136080"),
    ] {
        table.say(ANA, &format!("/cowbull start {options}")).await.says("(Private)").says(cause);
    }
    assert!(table.sql("SELECT mode FROM games").await.is_empty());
}

#[tokio::test]
async fn wins_under_every_preset_count_but_only_like_games_are_averaged() {
    let table = Table::new().await;
    table.say(MOD, "/contest start name:Diamond rules:baseball players:1").await.says("baseball");
    table.win(ANA, 4).await;
    for who in [ANA, BEN] {
        table.start(who, "rules:baseball", "951").await;
        table.guess(who, "951").await;
    }
    for period in ["all", "week"] {
        let list = table.say(ANA, &format!("/leaderboard period:{period}")).await;
        list.says("Ana · 2 wins · avg 4.00").says("Ben · 1 win\n");
        let list = table.say(ANA, &format!("/leaderboard period:{period} rules:baseball")).await;
        list.says("Ana · 1 win · avg 1.00").says("Ben · 1 win · avg 1.00");
    }
    table.say(ANA, "/stats").await.says("Games: **2**").says("average **4.00**");
    table.say(ANA, "/stats rules:baseball").await.says("Games: **1**").says("average **1.00**");
    table.say(MOD, "/contest stop").await.says("Ana · 1 win · avg 1.00");
}

#[tokio::test]
async fn the_widest_row_of_every_preset_fits_a_phone() {
    let table = Table::new().await;
    for (channel, rules) in (100..).zip(<cowbull::rules::Preset as strum::VariantNames>::VARIANTS) {
        let ana = ANA.in_channel(channel);
        let started = table.say(ana, &format!("/cowbull start rules:{rules}")).await;
        let secret = *table.dealer.dealt().last().unwrap();
        let shape = started.answer.board().unwrap().sight.setup.rules.shape;
        let near = shape
            .codes()
            .filter(|&it| it != secret)
            .max_by_key(|&it| secret.score(it).exact + secret.score(it).misplaced);
        for guess in [near.unwrap(), secret] {
            let board = table.guess(ana, &guess.to_string()).await;
            for row in board.screen().body.lines().filter(|line| line.ends_with("· Ana")) {
                let columns: usize =
                    row.replace('`', "").chars().map(|sign| if sign < '⬛' { 1 } else { 2 }).sum();
                assert!(columns <= 38, "{row}");
            }
            board.says("· Ana\n");
        }
    }
}
