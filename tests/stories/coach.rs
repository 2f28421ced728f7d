use futures_util::future::{join_all, select_all};
use insta::assert_snapshot;

use crate::{
    races::solve,
    table::*,
    tournaments::{Play, lobby, play_on},
};

pub fn hinted(seen: &Seen) -> String {
    let text = seen.says("(Private)").text();
    let (_, advice) = text.split_once(" guess is ").unwrap_or_else(|| panic!("no guess:\n{text}"));
    advice.split('`').nth(1).unwrap().into()
}

#[tokio::test]
async fn following_the_hints_wins_unranked_with_full_skill() {
    let table = Table::with_secret("4580").await;
    table.say(ANA, "/cowbull hint").await.says("**4536** secrets").says("The best guess is");
    let mut board = table.say(ANA, "/cowbull board").await;
    while !board.text().contains("Ana wins") {
        board = table.guess(ANA, &hinted(&table.say(ANA, "/cowbull hint").await)).await;
    }
    board.says("someone took a hint");
    table.press(ANA, &board, "Review").await.says("Average skill: **100**");
    table.say(ANA, "/leaderboard").await.says("Nobody");
}

#[tokio::test]
async fn a_hint_never_unranks_someone_elses_game() {
    let table = Table::with_secret("4580").await;
    table.say(BEN, "/cowbull hint").await.fouls(Foul::HINT_IN_COMPANY);
    table.guess(BEN, "1234").await.omits("Not for the leaderboard");
    table.say(ANA, "/cowbull hint").await.fouls(Foul::HINT_IN_COMPANY);

    table.say(ANA.in_channel(11), "/cowbull start mode:race").await;
    table.say(ANA.in_channel(11), "/cowbull hint").await.fouls(Foul::NoHintsHere);
}

#[tokio::test]
async fn a_big_variants_hint_is_open_to_all_and_not_called_best() {
    let table = Table::new().await;
    table.start(ANA, "digits:6 repeats:true rules:1a2b", "001122").await;
    table.say(BEN, "/cowbull hint").await.says("**1000000** secrets").omits("best");
}

#[tokio::test]
async fn one_person_gets_one_search_at_a_time_and_others_are_served() {
    let table = Table::new().await;
    table.start(ANA, "attempts:9", "4580").await;
    let held = table.app.hold_long_reads().await;
    let asks = [(ANA, "/stats"), (ANA, "/cowbull review")]
        .map(|(who, line)| Box::pin(table.say(who, line)));
    let (flood, _, waiting) = select_all(asks).await;
    flood.refuses(Refusal::OneAtATime);
    table.say(ANA, "/cowbull hint").await.refuses(Refusal::OneAtATime);
    let other = hinted(&table.say(BEN, "/cowbull hint").await);
    drop(held);
    join_all(waiting).await;
    assert_eq!(hinted(&table.say(ANA, "/cowbull hint").await), other);
}

#[tokio::test]
async fn the_ending_gives_credit_and_the_review_goes_guess_by_guess() {
    let table = Table::with_secret("4580").await;
    table.say(ANA, "/cowbull review").await.refuses_with("refused-nothing-to-review");
    for guess in ["1234", "5678", "1235", "4851"] {
        table.guess(ANA, guess).await;
    }
    table.guess(BEN, "4580").await.says("Ben wins").says("Ana ⭐ +54 · found out 100%");
    assert_snapshot!(table.say(CYD, "/cowbull review").await.text());
}

#[tokio::test]
async fn a_review_of_a_hundred_guesses_fits() {
    let (table, who) = (Table::new().await, Person::longest_named(1));
    table.start(who, "rules:1a2b", "9876").await;
    for miss in misses().take(100) {
        table.guess(who, &miss).await;
    }
    table.say(who, "/cowbull review").await.says("did not fit").says("What to learn from");
}

#[tokio::test]
async fn a_race_is_reviewed_for_the_caller_alone() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race rounds:5").await;
    for secret in ["9876", "9875", "9874", "9873", "9872"] {
        solve(&table, ANA, 10, secret).await;
    }
    solve(&table, BEN, 2, "8765").await;
    let ending = table.say(MOD, "/cowbull stop").await;
    table.press(ANA, &ending, "Review").await.says("round 5 of 5").omits("`8765` 4");
    table.press(CYD, &ending, "Review").await.refuses_with("refused-nothing-to-review");
}

#[tokio::test]
async fn the_bot_duels_at_every_level_and_even_in_a_direct_message() {
    let (table, ana) = (Table::new().await, ANA.in_realm(Realm::Direct, 30));
    table.say(ANA, "/cowbull duel Ben level:easy").await.refuses_with("refused-level-needs-bot");
    for level in ["easy", "normal", "perfect"] {
        let offer = table
            .dealing("9876")
            .say(ana, &format!("/cowbull duel @cowbull level:{level} rules:1a2b"))
            .await;
        let mut board = table.choose_secret(ana, &offer, "4580").await;
        for miss in misses() {
            let answer = table.guess(ana, &miss).await.answer;
            board = table.public(ana).pop().unwrap();
            assert!(!table.app.move_bot(answer.board().unwrap()).await, "it moved twice");
            if board.text().contains("[Play again]") {
                break;
            }
        }
        board.says(&format!("cowbull ({level}) wins the duel"));
    }
}

#[tokio::test]
async fn the_bots_turn_survives_a_restart() {
    let mut table = Table::new().await;
    let offer = table.dealing("9876").say(ANA, "/cowbull duel").await;
    table.choose_secret(ANA, &offer, "4580").await.says("played against the bot");
    table.app.handle(table.request(ANA, guessing("1234"))).await;
    table.guess(ANA, "1235").await.fouls(Foul::NotYourTurn);
    table.restart().await;
    table.wait(seconds(3)).await[0].says("**Ana** to guess").says("1 used");
    assert!(table.wait(seconds(3)).await.is_empty());
}

#[tokio::test]
async fn a_nudge_gives_a_fact_with_its_reason_and_codes_lists_what_is_left() {
    let table = Table::with_secret("4580").await;
    table.say(ANA, "/cowbull hint kind:nudge").await.says("Nothing is known yet");
    table.guess(ANA, "4873").await;
    let first = table.say(ANA, "/cowbull hint kind:nudge").await;
    let question = table.press(ANA, first.says("no new fact"), "List the secrets").await;
    table.press(ANA, &question, "Confirm").await.says("Here are 30 of them");
    table.guess(ANA, "7312").await;
    table.guess(ANA, "4856").await;
    let nudge = table.say(ANA, "/cowbull hint kind:nudge").await;
    let codes = table.press(ANA, &nudge, "List the secrets").await;
    assert_snapshot!([nudge.text(), codes.says("`4580`").text()].join("\n\n---\n"));
}

#[tokio::test]
async fn the_last_guess_is_hinted_and_judged_by_its_chance_to_win() {
    let table = Table::new().await;
    table.dealing("253").say(ANA, "/cowbull start mode:solo rules:hitblow attempts:4").await;
    for guess in ["012", "134", "251"] {
        table.guess(ANA, guess).await;
    }
    let (hint, possible) =
        (table.say(ANA, "/cowbull hint").await, table.say(ANA, "/cowbull hint kind:codes").await);
    possible.says(hint.says("The best guess is").text().split('`').nth(1).unwrap()).omits("617");
    table.guess(ANA, "617").await;
    let review = table.say(ANA, "/cowbull review").await;
    review.says("**A mistake.** `617` could not be the secret").says("Your chance to win was");
}

#[tokio::test]
async fn the_bot_answers_a_found_secret_with_a_possible_one() {
    let table = Table::new().await;
    let duel = table.dealing("135").say(ANA, "/cowbull duel level:perfect rules:hitblow").await;
    table.choose_secret(ANA, &duel, "253").await;
    for guess in ["012", "135"] {
        table.guess(ANA, guess).await;
        table.wait(seconds(3)).await;
    }
    let ending = table.say(ANA, "/cowbull board").await;
    let clues = ending.answer.board().unwrap().sight.board_of(Side(1)).unwrap().clues();
    assert_eq!(clues[1].0.score(clues[0].0), clues[0].1);
}

#[tokio::test]
async fn a_review_of_ten_poor_guesses_shows_them_all() {
    let table = Table::with_secret("9876").await;
    for miss in misses().take(10) {
        table.guess(ANA, &miss).await;
    }
    let review = table.say(ANA, "/cowbull review").await;
    review.says("could not be the secret").says("**10** · ").omits("did not fit here");
}

#[tokio::test]
async fn someone_who_has_finished_before_the_others_is_told_what_they_wait_for() {
    let table = Table::new().await;
    table.win(ANA, 2).await;
    table.say(ANA, "/cowbull start mode:race luck:even").await;
    for who in [BEN, ANA] {
        table.guess(who, "1023").await;
    }
    play_on(&table, ANA, Play::Well).await;
    table.say(ANA, "/cowbull review").await.refuses_with("refused-review-later");
    table.say(MOD, "/cowbull stop").await;

    lobby(&table, "Cup when:in 10m rounds:1", &[ANA, BEN]).await;
    table.say(MOD, "/tournament begin").await;
    table.guess(ANA, "1023").await;
    play_on(&table, ANA, Play::Well).await;
    table.say(ANA, "/cowbull review").await.refuses_with("refused-review-later");
    table.say(ANA, "/cowbull hint").await.fouls(Foul::ROUND_DONE);
    table.guess(ANA, "9876").await.fouls(Foul::ROUND_DONE);
}

#[tokio::test]
async fn every_mistake_of_an_eight_guess_game_keeps_its_reason() {
    let table = Table::with_secret("9876").await;
    for guess in ["1234", "1235", "1236", "1237", "1238", "1239", "1230", "9876"] {
        table.guess(ANA, guess).await;
    }
    let review = table.say(ANA, "/cowbull review").await;
    review.says("**8** ·").omits("mistake.**\n").omits("better.**\n");
    assert_eq!(review.text().matches("On average, your choice").count(), 6, "{}", review.text());
}
