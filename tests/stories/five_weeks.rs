//! A server that is set up once and then left to itself, across the change to summer time.

use insta::assert_snapshot;

use crate::{
    table::*,
    tournaments::{Play, play},
};

#[tokio::test]
async fn a_daily_ritual_a_weekly_tournament_and_a_monthly_season() {
    let mut table = Table::new().await;
    for line in [
        "/cowbull-admin settings timezone:Madrid",
        "/cowbull-admin daily hour:8 crown:1",
        "/contest start Season scoring:points scope:server every:month winners:1 role:4 prize:A mug",
        "/tournament create Friday Cup when:fri 8pm every:week rounds:1 role:5",
    ] {
        table.say(MOD, line).await.omits("try again");
    }
    let (zone, people) = (calendar::Zone::named("Europe/Madrid").unwrap(), [ANA, BEN, CYD]);
    let mut diary = vec![];
    for hour in 0..5 * 7 * 24 {
        if hour % 53 == 0 {
            table.restart().await;
        }
        let mut posts = table.wait(minutes(60)).await;
        let (now, turn) = (zone.at(table.now()), hour / 24);
        match (now.hour(), posts.first().map(Seen::text).unwrap_or_default()) {
            (14, _) => {
                for (place, &who) in people.iter().cycle().skip(turn).take(2).enumerate() {
                    table.solve_daily_in(who, 4 + place).await.says("Solved");
                }
            }
            (19, text) if text.contains("[Join]") => {
                for who in people {
                    table.press(who, &posts[0], "Join").await;
                }
            }
            (20, text) if text.contains("[Guess]") => {
                for (place, &who) in people.iter().cycle().skip(turn).take(3).enumerate() {
                    play(
                        &table,
                        who,
                        &posts[0],
                        if place == 0 { Play::Well } else { Play::InVain },
                    )
                    .await;
                }
                posts.extend(table.wait(seconds(3)).await);
            }
            _ => {}
        }
        for post in posts {
            let text = post.text();
            let telling = ["👑", "in a row", "wins the", "🥇", "Joined", "Round 1", "next season"];
            let lines = text.lines().filter(|line| telling.iter().any(|it| line.contains(it)));
            diary.push(format!(
                "{} {}",
                now.strftime("%a %d %b %R"),
                Vec::from_iter(lines).join(" | ")
            ));
        }
    }
    assert_eq!(diary.iter().filter(|it| it.contains(" 08:00 👑")).count(), 35);
    assert_eq!(
        diary.iter().filter(|it| it.starts_with("Fri") && it.contains(" 20:00 🏆")).count(),
        5
    );
    assert_eq!([1, 4, 5].map(|role| table.room.holders(role).len()), [1, 1, 1]);
    table.say(MOD, "/cowbull-admin settings").await.omits("⚠️");
    assert_snapshot!(diary.join("\n"));
}
