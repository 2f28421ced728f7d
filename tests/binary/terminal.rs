use std::{fs, process::Stdio};

use crate::fake::Bot;

async fn play(bot: &Bot, typed: &[u8]) -> String {
    let script = bot.home.path().join("script");
    fs::write(&script, typed).unwrap();
    let mut command = bot.command();
    command.args(["play", "--name", "ana"]).stdin(Stdio::from(fs::File::open(script).unwrap()));
    let output = command.output().await.unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[tokio::test]
async fn a_hosted_game_goes_on_from_one_run_to_the_next() {
    let bot = Bot::new().await;
    let first = play(&bot, b"/cowbull host\n4580\nbob: 4851\r\ncyd: /guess 4619\n").await;
    assert!(first.contains("`4619` 1 cow, 0 bulls") && !first.contains("4580"), "{first}");
    assert!(!first.contains('\u{1b}') && !bot.database().exists());
    let second = play(&bot, b"bob: 4580").await;
    assert!(second.contains("bob wins in 3 guesses"), "{second}");
}

#[tokio::test]
async fn a_duel_is_played_by_typing_the_buttons_labels() {
    let typed = "/cowbull duel @bob\nbob: accept\nchoose secret\n2468\nbob: [Choose secret]\n1357\n\
                 1357\nbob: 2486\nquit\n/cowbull start\n";
    let shown = play(&Bot::new().await, typed.as_bytes()).await;
    assert!(shown.contains("ana wins the duel!") && !shown.contains("started a game"), "{shown}");
}

#[tokio::test]
async fn garbage_is_refused_and_play_goes_on() {
    let typed =
        [b"/cowbull start\n\xff\xfe\n/nonsense\n", &[b'7'; 100_000][..], b"\n1234\n"].concat();
    let shown = play(&Bot::new().await, &typed).await;
    for expected in ["only the digits", "don't know that command", "more than 100", "`1234`"] {
        assert_eq!(shown.matches(expected).count(), 1, "{expected} in {shown}");
    }
}

#[tokio::test]
async fn a_bare_code_starts_a_game_and_a_bare_word_is_a_command() {
    let shown = play(&Bot::new().await, b"1234\nnumber:1235\nstop\nstart mode:solo\nhint\n").await;
    for expected in ["`1235`", "was stopped", "Solo game", "The best guess is"] {
        assert!(shown.contains(expected), "no {expected} in {shown}");
    }
    assert!(!shown.contains("number"), "{shown}");
}

#[tokio::test]
async fn the_language_follows_its_setting_there_and_back() {
    let typed = b"/cowbull-admin settings language:es\n/cowbull-admin settings language:auto\n";
    let shown = play(&Bot::new().await, typed).await;
    assert_eq!(
        (shown.matches("Español").count(), shown.matches("Time zone").count()),
        (1, 1),
        "{shown}"
    );
}
