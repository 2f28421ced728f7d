//! A player's own notes.

use crate::table::*;

fn answers(out: &str, ticked: &str, ideas: &str) -> [(&'static str, Value); 3] {
    [("out", out), ("in", ticked), ("ideas", ideas)]
        .map(|(name, it)| (name, Value::Text(it.into())))
}

#[tokio::test]
async fn notes_follow_their_writer_alone_and_end_with_the_board() {
    let mut table = Table::with_secret("4580").await;
    let board = table.guess(ANA, "1234").await;
    let form = table.press(BEN, &board, "Notes").await;
    assert!(form.form().intro.contains("1234"));
    let noted = table.fill(BEN, &form, &answers("41", "9", "@everyone **5** first?")).await;
    noted.says("(Private)").says("Out: 1 4").says("In: 9").says("\\*\\*5\\*\\* first?");

    table.restart().await;
    assert!(table.press(BEN, &board, "Guess").await.form().intro.contains("Out: 1 4"));
    let keypad = table.press(BEN, &board, "Keypad").await;
    let tapped = table.press(BEN, &keypad, "4 ✗").await;
    tapped.says("`4 _ _ _`").says("[9 ✓]");
    let again = table.press(BEN, &tapped, "Notes").await;
    table.fill(BEN, &again, &answers("", "9", "")).await.says("⌫").omits("Out:").omits("Ideas");
    table.press(ANA, &board, "Keypad").await.omits("📝").omits("✓");
    table.guess(BEN, "5678").await.says("(Public)").omits("📝");

    table.advance(seconds(5));
    table.guess(BEN, "4580").await.says("Ben wins");
    assert_eq!(table.sql("SELECT marks_in FROM notes").await, [""; 0]);
}

#[tokio::test]
async fn words_take_typed_letters_and_bad_notes_change_nothing() {
    let table = Table::new().await;
    let board = table.say(ANA, "/cowbull start mode:solo rules:words-es").await;
    let form = table.press(ANA, &board, "Notes").await;
    table.fill(ANA, &form, &answers("ñ, á e e", "", "")).await.says("Out: A E Ñ");
    table.fill(ANA, &form, &answers("ж", "", "")).await.says("letter Ж").says("[Notes]");
    let too_long = CATALOG.submit(&form.form().id, &answers("", "", &"x".repeat(201)));
    assert_eq!(too_long.err(), Some(Refusal::TextLength { option: "ideas", most: 200 }));
    assert_eq!(table.press(ANA, &board, "Notes").await.holds("out"), Some("AEÑ"));
}

#[tokio::test]
async fn each_round_of_a_race_starts_with_clean_notes() {
    let table = Table::new().await;
    let race = table.say(ANA, "/cowbull start mode:race rounds:2").await;
    table.fill(ANA, &table.press(ANA, &race, "Notes").await, &answers("1", "", "")).await;
    table.dealing("4580").guess(ANA, "1234").await.says("Out: 1");
    table.guess(ANA, "4580").await.omits("Out:");
}

#[tokio::test]
async fn notes_are_exported_and_erased() {
    let table = Table::with_secret("4580").await;
    let form = table.press(BEN, &table.only_public(BEN), "Notes").await;
    table.fill(BEN, &form, &answers("", "", "try a five")).await;
    let export = table.say(BEN, "/cowbull export").await.screen().file.clone().unwrap();
    assert!(String::from_utf8(export.bytes).unwrap().contains("try a five"));
    table.forget(BEN).await;
    assert_eq!(table.holders_of("try a five").await, [""; 0]);
}
