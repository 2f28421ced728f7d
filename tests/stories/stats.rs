use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn a_record_counts_unranked_games_and_falls_back_on_text_bars() {
    let table = Table::new().await;
    table.say(ANA, "/stats").await.says("has not finished a game");
    table.say(BEN, "/stats Ana").await.refuses(Refusal::UnknownPlayer);
    table.win(ANA, 2).await;
    table.win_against(BEN, ANA).await;
    table.start(ANA, "attempts:5", "9876").await;
    table.guess(ANA, "9876").await;
    table.advance(seconds(1));
    table.solve_daily(ANA).await;
    let stats = table.say(BEN, "/stats Ana").await;
    assert_eq!(stats.screen().file, None);
    assert_snapshot!(stats.text());
}

#[tokio::test]
async fn the_picture_has_alt_text_and_skill_is_kept_once_judged() {
    let table = Table::new().await;
    table.win(ANA, 1).await;
    let reach = Reach { can_show_pictures: true, ..Reach::TEXT };
    let stats = table.say(Person { reach, ..ANA }, "/stats").await;
    let picture = stats.says("1 board of `cowbull`").screen().file.clone().unwrap();
    assert!(picture.bytes.starts_with(b"\x89PNG") && picture.alt_text.unwrap().ends_with("1: 1."));
    assert_eq!(table.sql("SELECT '' || skill FROM results").await, ["100"]);
}
