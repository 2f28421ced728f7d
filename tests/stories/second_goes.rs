//! Nobody gets a second go at a secret or an event, not even by erasing themselves.

use crate::{table::*, tournaments::lobby};

const HASHES: &str = "SELECT '' FROM erased_seats UNION ALL SELECT '' FROM erased_entries";

#[tokio::test]
async fn erasure_lifts_no_disqualification_from_a_tournament() {
    let table = Table::new().await;
    let lobby = lobby(&table, "Cup when:in 10m", &[ANA, BEN, CYD]).await;
    table.say(MOD, "/contest disqualify Ana name:Cup").await;
    for who in [ANA, BEN] {
        table.forget(who).await;
    }
    table.press(ANA, &lobby, "Join").await.refuses_with("refused-no-second-go");
    table.press(BEN, &lobby, "Join").await.says("You're in");
    table.say(MOD, "/contest reinstate Ana name:Cup").await.says("is back in");
    table.press(ANA, &lobby, "Join").await.says("You're in");
}

#[tokio::test]
async fn a_round_is_not_played_again_and_the_hashes_end_with_the_tournament() {
    let table = Table::new().await;
    let lobby = lobby(&table, "Cup when:in 10m rounds:1", &[ANA, BEN, CYD]).await;
    table.wait(minutes(10)).await;
    table.guess(ANA, "1234").await;
    table.forget(ANA).await;
    table.press(ANA, &lobby, "Join").await.refuses_with("refused-no-second-go");
    table.say(MOD, "/contest reinstate Ana name:Cup").await;
    table.press(ANA, &lobby, "Join").await.refuses_with("refused-lobby-closed");

    table.forget(BEN).await;
    assert_eq!(table.sql(HASHES).await.len(), 2);
    table.wait(minutes(10)).await;
    assert_eq!(table.sql(HASHES).await, [""; 0]);
}

#[tokio::test]
async fn a_race_a_challenge_or_a_team_game_is_not_entered_again() {
    for mode in ["race", "challenge", "teams"] {
        let mut table = Table::new().await;
        let start = table.say(BEN, &format!("/cowbull start mode:{mode}")).await;
        let presses = match mode {
            "teams" => {
                &[(ANA, "Join Red"), (CYD, "Join Red"), (BEN, "Join Blue"), (BEN, "Start")][..]
            }
            "challenge" => &[(ANA, "Play")],
            _ => &[],
        };
        for &(who, label) in presses {
            table.press(who, &start, label).await;
        }
        table.guess(ANA, "1234").await;
        table.guess(BEN, "1234").await;
        table.forget(ANA).await;
        table.restart().await;
        let (public, label) =
            (table.only_public(BEN), if mode == "challenge" { "Play" } else { "Guess" });
        table.press(ANA, &public, label).await.refuses_with("refused-no-second-go");
        assert!(table.press(CYD, &public, label).await.answer.reply.refusal().is_none());
    }
}

#[tokio::test]
async fn a_solo_board_becomes_a_challenge_only_once() {
    let table = Table::new().await;
    table.dealing("4580").say(ANA, "/cowbull start mode:solo").await;
    let solved = table.guess(ANA, "4580").await;
    table.press(ANA, &solved, "Challenge").await.says("challenges you");
    table.wait(minutes(8 * 24 * 60)).await;
    table.press(ANA, &solved, "Challenge").await.refuses_with("refused-already-shared");
}
