//! History, progress, mistakes, retries and lessons.

use insta::assert_snapshot;

use crate::{
    release_database::make_first_move,
    releases::as_left_by,
    table::*,
    tournaments::{Play, play_on},
};

async fn open(table: &Table, who: Person, label: &str) -> Seen {
    let opened = table.press(who, &table.say(who, "/stats").await, label).await;
    opened.says("(Private)");
    opened
}

/// Presses the key whose id begins like this.
async fn press_id(table: &Table, who: Person, on: &Seen, id: &str) -> Seen {
    let key = on.screen().keys().find(|it| it.id().starts_with(id));
    table.send(who, pressing(&key.unwrap_or_else(|| panic!("no {id} on {}", on.text())).id())).await
}

/// The second guess repeats three digits that the first has ruled out.
async fn play_carelessly(table: &Table, who: Person) -> Seen {
    table.dealing("9876").say(who, "/cowbull start mode:solo").await;
    for guess in ["1234", "1235", "6789"] {
        table.guess(who, guess).await;
    }
    table.guess(who, "9876").await
}

async fn newest_secret(table: &Table) -> String {
    table.sql("SELECT secret FROM boards ORDER BY game DESC").await.remove(0)
}

#[tokio::test]
async fn with_no_games_each_screen_says_so_and_offers_one() {
    for label in ["History", "Progress", "My mistakes"] {
        let table = Table::new().await;
        table.win(BEN, 3).await;
        let empty = open(&table, ANA, label).await;
        let key = empty.says("You have no").screen().keys().next().unwrap();
        assert!(table.send(ANA, pressing(&key.id())).await.answer.board().is_some());
    }
}

#[tokio::test]
async fn history_pages_through_every_place_and_opens_a_review() {
    let table = Table::new().await;
    play_carelessly(&table, ANA.in_chat()).await;
    for _ in 0..10 {
        table.win(ANA, 2).await;
    }
    let first = open(&table, ANA, "History").await;
    let second = table.press(ANA, first.says("**10** ·").omits("4 guesses"), "Next").await;
    let review = press_id(&table, ANA, second.omits("**2** ·").says("4 guesses"), "review:").await;
    review.says("`1235`");
    let stolen = second.screen().keys().find(|it| it.id().starts_with("review:")).unwrap().id();
    table.send(BEN, pressing(&stolen)).await.refuses(Refusal::UnknownGame);
}

#[tokio::test]
async fn a_race_that_goes_on_is_in_the_history_only_where_it_can_be_reviewed() {
    for (luck, is_listed) in [("", true), ("luck:even", false)] {
        let table = Table::new().await;
        table.say(ANA, &format!("/cowbull start mode:race {luck}")).await;
        table.guess(BEN, "1023").await;
        table.guess(ANA, "1023").await;
        open(&table, ANA, "History").await.says("You have no");
        play_on(&table, ANA, Play::Well).await.says("Solved");
        let history = open(&table, ANA, "History").await;
        assert_eq!(history.text().contains("Race"), is_listed, "{}", history.text());
        table.send(BEN, pressing("retry:1:0:0")).await.refuses_with("refused-nothing-to-review");
    }
}

#[tokio::test]
async fn games_of_an_earlier_release_are_in_the_history_and_the_progress() {
    let table = as_left_by("0.3.0").await;
    let history = open(&table, ANA, "History").await;
    press_id(&table, ANA, history.says("words-ru"), "review:").await.says("🔍");
    open(&table, ANA, "Progress").await.says("Skill in the games before them");
}

#[tokio::test]
async fn progress_names_a_habit_and_a_mistake_stays_until_it_is_solved() {
    let (mut table, mut screens) = (Table::new().await, vec![]);
    play_carelessly(&table, ANA).await;
    screens.push(open(&table, ANA, "Progress").await);
    screens.push(open(&table, ANA, "My mistakes").await);
    screens.push(table.press(ANA, &screens[1], "Practise").await);
    screens.push(table.guess(ANA, "1235").await);
    table.restart().await;
    open(&table, ANA, "My mistakes").await.says("**1**");
    screens.push(table.guess(ANA, "5678").await);
    assert_snapshot!(Vec::from_iter(screens.iter().map(Seen::text)).join("\n\n---\n"));
    open(&table, ANA, "My mistakes").await.says("You have no mistakes");
    table.press(ANA, &screens[1], "Practise").await.refuses_with("refused-mistake-mended");
    assert_eq!(table.results().await.len(), 1);
    table.forget(ANA).await;
    assert_eq!(table.holders_of(&ANA.id().to_string()).await, [""; 0]);
}

#[tokio::test]
async fn each_mistake_is_a_guess_that_no_secret_left_by_its_rows_could_be() {
    for rules in ["cowbull", "colours", "words", "baseball"] {
        let table = Table::new().await;
        table.say(ANA, &format!("/cowbull start mode:solo rules:{rules} attempts:6")).await;
        make_first_move(&table, ANA).await;
        let ended = play_on(&table, ANA, Play::InVain).await;
        let played = &ended.answer.board().unwrap().sight;
        let practice = table.press(ANA, &open(&table, ANA, "My mistakes").await, "Practise").await;
        let (rows, all) =
            (practice.answer.board().unwrap().sight.boards[0].clues(), played.boards[0].clues());
        assert_eq!(rows, all[..rows.len()]);
        let fits = |code: &_| {
            rows.iter().all(|&(guess, score)| cowbull::rules::Code::score(*code, guess) == score)
        };
        assert!(!fits(&all[rows.len()].0), "{}", practice.text());
        let answer = played.setup.rules.shape.codes().find(fits).unwrap();
        table.guess(ANA, &answer.to_string()).await.says("That fits every score");
    }
}

#[tokio::test]
async fn a_puzzle_that_was_got_wrong_comes_back_and_moves_no_rating() {
    let table = Table::new().await;
    crate::puzzles::warm_up(&table).await;
    table.say(ANA, "/puzzle").await;
    let secret = newest_secret(&table).await;
    table.guess(ANA, "9876").await.says("cannot be the secret");
    table.guess(ANA, &secret).await;
    let rating = table.sql("SELECT '' || rating FROM puzzlers").await;
    table.press(ANA, &open(&table, ANA, "My mistakes").await, "Practise").await.says("got wrong");
    table.guess(ANA, &secret).await.says("no longer among your mistakes");
    assert_eq!(table.sql("SELECT '' || rating FROM puzzlers").await, rating);
}

#[tokio::test]
async fn a_retry_judges_each_guess_at_once_and_counts_for_nothing() {
    let table = Table::new().await;
    let review = table.press(ANA, &play_carelessly(&table, ANA).await, "Review").await;
    table.press(BEN, &review, "Retry").await.refuses(Refusal::UnknownGame);
    let back = table.press(ANA, &review, "Retry").await;
    let again = table.guess(ANA, "5678").await;
    assert_snapshot!([review.text(), back.text(), again.text()].join("\n\n---\n"));
    play_on(&table, ANA, Play::Well).await.says("Solved");
    assert_eq!(table.results().await.len(), 1);
}

#[tokio::test]
async fn each_lesson_has_an_example_and_three_puzzles() {
    let (table, mut screens) = (Table::new().await, vec![]);
    let list = table.press(ANA, &table.say(ANA, "/cowbull menu").await, "Lessons").await;
    for key in list.screen().keys() {
        let lesson = table.send(ANA, pressing(&key.id())).await;
        screens.push(lesson.screen().body.clone());
        let mut board = table.press(ANA, &lesson, "Practise").await;
        for number in 1..=3 {
            board.says(&format!("puzzle {number} of 3"));
            let solved = table.guess_by_form(ANA, &board, &newest_secret(&table).await).await;
            table.press(ANA, solved.says("That's it!"), "Explain").await.says("Step 1");
            board =
                table.press(ANA, &solved, if number < 3 { "New puzzle" } else { "Lessons" }).await;
        }
    }
    assert_snapshot!(screens.join("\n\n---\n"));
}

/// Opens Progress while the clock runs so fast that there is no time to judge a game.
async fn progress_in_a_hurry(table: &Table, who: Person) -> Seen {
    let hurry = async {
        loop {
            table.advance(seconds(2));
            tokio::task::yield_now().await;
        }
    };
    tokio::select! {
        seen = table.send(who, pressing("go:progress")) => seen,
        seen = hurry => seen,
    }
}

#[tokio::test]
async fn games_that_there_is_no_time_for_are_judged_in_the_background() {
    let mut table = Table::new().await;
    for _ in 0..12 {
        table.win(ANA, 2).await;
    }
    progress_in_a_hurry(&table, ANA).await.says("still judging: 12");
    open(&table, ANA, "My mistakes").await.says("still judging: 12");
    table.restart().await;
    table.run_jobs().await;
    open(&table, ANA, "Progress").await.says("still judging: 2");
    table.run_jobs().await;
    open(&table, ANA, "Progress").await.omits("still judging");
    table.win(ANA, 2).await;
    open(&table, ANA, "Progress").await.omits("still judging");
}

#[tokio::test]
async fn an_erasure_calls_the_judging_off() {
    let table = Table::new().await;
    table.win(ANA, 2).await;
    progress_in_a_hurry(&table, ANA).await.says("still judging: 1");
    table.forget(ANA).await;
    assert_eq!(table.holders_of(&ANA.id().to_string()).await, [""; 0]);
}
