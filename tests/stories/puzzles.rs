use insta::assert_snapshot;

use crate::table::*;

async fn secret(table: &Table) -> String {
    table.sql("SELECT secret FROM boards ORDER BY game DESC").await.remove(0)
}

/// Plays the three puzzles that move no rating.
pub async fn warm_up(table: &Table) {
    for _ in 0..3 {
        let puzzle = table.say(ANA, "/puzzle").await;
        table.press(ANA, puzzle.says("first three puzzles are practice"), "Explain").await;
    }
}

#[tokio::test]
async fn practice_moves_no_rating_and_an_explanation_goes_step_by_step() {
    let table = Table::new().await;
    warm_up(&table).await;
    let puzzle = table.say(ANA, "/puzzle practice:true level:hard").await;
    let first = table.press(ANA, puzzle.says("This puzzle is practice"), "Explain").await;
    first.says("**Step 1 of").omits("Step 2").omits(&secret(&table).await);
    table.press(ANA, &first, "Next step").await.says("(InPlace)").says("**Step 2 of");
    assert_eq!(table.sql("SELECT puzzles || ' ' || rating FROM puzzlers").await, ["0 1500.0"]);
    table.say(ANA, "/puzzle").await.says("Your rating is **1500, provisional**");
}

#[tokio::test]
async fn a_puzzle_at_each_level_is_solved_rated_and_explained() {
    let (table, mut screens) = (Table::new().await, vec![]);
    warm_up(&table).await;
    for (level, rules) in
        [("easy", "cowbull"), ("medium", "baseball"), ("hard", "colours"), ("expert", "1a2b")]
    {
        let puzzle = table.say(ANA, &format!("/puzzle level:{level} rules:{rules}")).await;
        let solved = table.guess_by_form(ANA, &puzzle, &secret(&table).await).await;
        let first = table.press(ANA, solved.says("That's it!").says("(+"), "Explain").await;
        screens.push(table.press(ANA, &first, "Show all").await.text());
    }
    assert_snapshot!(screens.join("\n\n---\n"));
    table.say(ANA, "/stats").await.says("Puzzle rating: **1969, provisional**");
    assert!(table.public(ANA).len() == 1 && table.results().await.is_empty());
}

#[tokio::test]
async fn only_the_first_answer_is_rated_and_a_wrong_one_is_told_its_clue() {
    let mut table = Table::new().await;
    table.say(ANA, "/puzzle 1234").await.refuses_with("refused-no-puzzle");
    warm_up(&table).await;
    let puzzle = table.say(ANA, "/puzzle").await;
    table.restart().await;
    table
        .say(ANA, "/puzzle level:expert")
        .await
        .says("here it is again")
        .says(&puzzle.says("**Medium**").screen().body);
    table.say(ANA, "/puzzle 12").await.says("did not use up a guess");
    table
        .guess(ANA, "9876")
        .await
        .says("`9876` cannot be the secret")
        .says("**1325, provisional** (-175)");
    table
        .say(ANA, &format!("/puzzle {}", secret(&table).await))
        .await
        .says("That's it!")
        .says("**1325, provisional** (-175)");
    table.say(ANA, "/puzzle").await.says("**Easy**");
}

#[tokio::test]
async fn a_hint_an_explanation_or_the_next_one_gives_a_puzzle_up_once_confirmed() {
    for label in ["Hint", "Explain", "New puzzle"] {
        let table = Table::new().await;
        warm_up(&table).await;
        let puzzle = table.say(ANA, "/puzzle rules:colours").await;
        table.press(BEN, &puzzle, label).await.refuses(Refusal::UnknownGame);
        let question = table.press(ANA, &puzzle, label).await;
        assert_eq!(table.sql("SELECT '' || puzzles FROM puzzlers").await, ["0"]);
        table.press(ANA, question.says("lowers your puzzle rating"), "Confirm").await.says("🟥");
        assert_eq!(
            table.sql("SELECT puzzles || ' ' || (rating < 1500) FROM puzzlers").await,
            ["1 1"],
            "{label}"
        );
        table.forget(ANA).await;
        assert_eq!(table.holders_of(&ANA.id().to_string()).await, [""; 0]);
    }
}

#[tokio::test]
async fn a_typed_hint_asks_first_unless_the_puzzle_is_practice() {
    let table = Table::new().await;
    warm_up(&table).await;
    table.say(ANA, "/puzzle practice:true").await;
    table.say(ANA, "/cowbull hint").await.says(&secret(&table).await);
    table.say(ANA, "/puzzle").await;
    let question = table.say(ANA, "/cowbull hint").await;
    assert_eq!(table.sql("SELECT '' || puzzles FROM puzzlers").await, ["0"]);
    let hint = table.press(ANA, question.says("lowers your puzzle rating"), "Confirm").await;
    hint.says(&secret(&table).await);
}

#[tokio::test]
async fn words_have_no_puzzles() {
    let table = Table::new().await;
    table.say(ANA, "/puzzle rules:words").await.says("must be one of");
    table.say(MOD, "/cowbull-admin settings rules:words").await;
    table.say(ANA, "/puzzle").await.says("4 different digits");
}

#[tokio::test]
async fn a_step_that_keeps_zero_out_of_the_first_place_names_the_rule() {
    let (table, mut steps) = (Table::new().await, vec![]);
    for _ in 0..30 {
        let puzzle = table.say(ANA, "/puzzle practice:true level:medium").await;
        let all = table.press(ANA, &table.press(ANA, &puzzle, "Explain").await, "Show all").await;
        steps.extend(all.screen().body.split("**Step").map(String::from));
    }
    let uses_rule =
        |line: &str| line.starts_with("We") && line.contains("**0** is not in any of the places 1");
    steps.retain(|step| step.lines().any(uses_rule));
    assert!(!steps.is_empty() && steps.iter().all(|it| it.contains("cannot start with 0")));
}
