//! Playing with no command but the first.

use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn a_newcomer_gets_from_the_menu_to_a_win_by_taps_alone() {
    let table = Table::new().await;
    let menu = table.say(ANA, "/cowbull menu").await;
    let lesson = table.dealing("580").press(ANA, &menu, "Learn").await;
    let mut screens = vec![menu, lesson.clone(), table.press(ANA, &lesson, "Keypad").await];
    for guess in ["123", "519", "158", "508", "590", "501", "580"] {
        screens.push(table.tap(ANA, screens.last().unwrap(), guess).await);
    }
    assert_snapshot!(Vec::from_iter(screens.iter().map(Seen::text)).join("\n\n---\n"));
    assert!(table.public(ANA).is_empty() && table.results().await.is_empty());
}

#[tokio::test]
async fn the_menu_starts_every_game_under_the_rules_picked() {
    let table = Table::new().await;
    let menu = table.say(ANA, "/cowbull menu").await;
    let menu = table.press(ANA, &menu, "1a2b (4 digits, no limit, it can start with 0)").await;
    for (label, title) in [
        ("Start a game", "Cows and Bulls"),
        ("Race", "Race"),
        ("Duel anyone", "Duel"),
        ("Duel the bot", "Duel"),
        ("Play solo", "Solo"),
    ] {
        table.press(ANA, menu.says("(InPlace)"), label).await.says(title).says("can start with 0");
        table.say(ANA, "/cowbull stop").await.omits("No game");
    }
    assert!(
        table.press(ANA, &menu, "Set a secret").await.form().fields[0]
            .hint
            .contains("can start with 0")
    );
    table.say(ANA.in_realm(Realm::Direct, 30), "/cowbull menu").await.omits("[Race]");
}

#[tokio::test]
async fn a_keypad_offers_only_keys_that_make_a_new_code_and_a_tap_writes_nothing() {
    let table = Table::with_secret("4580").await;
    table.guess(ANA, "1234").await;
    let mut keypad = table.press(BEN, &table.only_public(ANA), "Keypad").await;
    keypad.says("(Private)").says("[9] (0) (⌫) (Enter)");
    let log = || std::fs::read(table.folder.path().join("test.db-wal")).unwrap();
    let before = log();
    for key in ["1", "2", "9", "⌫", "3"] {
        keypad = table.press(BEN, &keypad, key).await;
    }
    keypad.says("`1 2 3 _`").says("(1) (2) (3) (4) [5]").says("[0] [⌫] (Enter)");
    assert!(log() == before, "a tap was written");

    table.tap(BEN, &keypad, "5").await.says("(InPlace)").says("`_ _ _ _`");
    table.only_public(ANA).says("`1235` 0 cows, 1 bull 🟡 · Ben");
}

#[tokio::test]
async fn controls_of_a_finished_game_or_of_someone_elses_change_nothing() {
    let table = Table::new().await;
    let board = table.submit(ANA, &table.say(ANA, "/cowbull host").await, "4580").await;
    table.press(ANA, &board, "Keypad").await.fouls(Foul::HOST_CANNOT_GUESS);
    table.press(ANA, &board, "Hint").await.fouls(Foul::HINT_FOR_HOST);
    table.say(ANA, "/cowbull board").await.omits("[Guess]").omits("[Hint]");
    let keypad = table.press(BEN, &board, "Keypad").await;
    table.guess(CYD, "4580").await;
    table.press(BEN, &keypad, "1").await.fouls(Foul::Over);
    for label in ["Guess", "Keypad", "Rules", "Hint"] {
        table.press(BEN, &board, label).await.fouls(Foul::Over);
    }
    table.only_public(ANA).says("Cyd wins");
}

#[tokio::test]
async fn the_form_shows_the_rows_of_the_board_that_it_is_for() {
    let table = Table::new().await;
    table.duel(ANA, BEN).await;
    table.guess(ANA, "1234").await;
    let board = table.guess(BEN, "5678").await;
    assert_eq!(table.press(ANA, &board, "Guess").await.form().intro, "`1234` 1 cow, 1 bull 🟢🟡");
}

#[tokio::test]
async fn rules_tell_what_a_live_board_leaves_out_and_hints_are_offered_only_where_allowed() {
    let table = Table::with_secret("4580").await;
    table.guess(ANA, "1234").await.says("[Guess] [Keypad] [Notes] [Rules] [Hint]");
    let crowded = table.guess(BEN, "1235").await;
    assert_snapshot!(table.press(BEN, crowded.omits("[Hint]"), "Rules").await.text());
    let daily = table.say(ANA, "/daily").await;
    table.press(ANA, daily.omits("[Hint]"), "Rules").await.omits("nobody");
}

#[tokio::test]
async fn every_topic_of_the_help_is_short() {
    let table = Table::new().await;
    let help = table.say(ANA, "/cowbull help").await;
    for topic in help.screen().rows[0].keys() {
        let page = table.press(ANA, &help, &topic.label).await;
        assert!(page.says("(InPlace)").screen().body.chars().count() < 750, "{}", page.text());
    }
}
