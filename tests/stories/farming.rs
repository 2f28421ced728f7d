//! What up to five spare accounts, old and new, can add to their owner's place in each kind of
//! event. `docs/ranking.md` gives the figures, and `results/farming.rs` has the search for points.

use rand::{RngExt, SeedableRng, rngs::StdRng};

use crate::{
    table::*,
    tournaments::{Play, lobby, play, play_on},
};

const DAY: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);

fn spares(old: usize, new: usize) -> Vec<Person> {
    let named = |age: &'static str| move |number| Person::named(format!("{age}{number}").leak());
    (0..old).map(named("Old")).chain((0..new).map(named("New"))).collect()
}

fn guesses_on(seen: &Seen) -> Vec<String> {
    let board = seen.answer.board().unwrap().sight.boards.last().unwrap();
    board.guesses.iter().map(|it| it.code.to_string()).collect()
}

/// Gives Ana's line of the latest list, from her score on.
async fn score(table: &Table) -> Option<String> {
    let list = table.say(ANA, "/contest winners").await.text();
    list.lines().find_map(|it| Some(it.split_once("Ana · ")?.1.to_owned()))
}

#[tokio::test]
async fn in_a_season_of_dailies_spare_accounts_add_nothing() {
    let mut rng = StdRng::seed_from_u64(29);
    for old in 0..=5 {
        let (table, spares, mut earned) = (Table::new().await, spares(old, 5 - old), 0);
        table.say(MOD, "/contest start Season scoring:daily every:month prize:A mug").await;
        for _ in 0..2 {
            let mut learnt = vec![];
            for &spare in &spares {
                table.say(spare, "/daily").await;
                learnt.extend(guesses_on(&play_on(&table, spare, Play::Well).await).pop());
                if rng.random() {
                    table.win_against(ANA, spare).await.says("Ana wins");
                }
            }
            table.say(ANA, "/daily").await;
            for secret in learnt.iter().take(rng.random_range(1..=3)) {
                assert!(!table.guess(ANA, secret).await.answer.board().unwrap().sight.is_over());
            }
            let guesses = guesses_on(&play_on(&table, ANA, Play::Well).await).len();
            earned += 80 - 10 * guesses.saturating_sub(4);
            table.wait(DAY).await;
        }
        assert_eq!(
            score(&table).await.unwrap(),
            format!("⭐ {earned} points"),
            "{old} old accounts"
        );
    }
}

#[tokio::test]
async fn in_a_contest_of_wins_one_old_account_is_enough_and_only_the_cap_limits_it() {
    for (old, new, options, wins) in [
        (0, 5, "", None),
        (1, 0, "", Some("10 wins")),
        (1, 4, "daily-cap:3", Some("3 wins")),
        (1, 4, "players:3", None),
        (2, 0, "players:3", Some("10 wins")),
    ] {
        let (table, spares) = (Table::new().await, spares(old, new));
        table.say(MOD, &format!("/contest start Cup {options}")).await;
        for _ in 0..10 {
            table.start(ANA, "", "9876").await;
            for (&spare, miss) in spares.iter().zip(misses()) {
                table.guess(spare, &miss).await;
            }
            table.advance(seconds(5));
            table.guess(ANA, "9876").await.says("Ana wins");
        }
        let score = score(&table).await;
        assert_eq!(
            score.as_deref().map(|it| it.split(" · ").next().unwrap()),
            wins,
            "{old} old, {new} new, {options}"
        );
    }
}

#[tokio::test]
async fn in_a_tournament_spare_accounts_give_no_secret_away_but_old_ones_raise_its_pay() {
    let mut paid = vec![];
    for (old, new) in [(0, 5), (1, 0), (1, 4), (2, 0), (5, 0)] {
        let (table, spares) = (Table::new().await, spares(old, new));
        lobby(&table, "Cup when:10m rounds:1", &[&[ANA][..], &spares].concat()).await;
        table.wait(minutes(10)).await;
        let (round, mut learnt) = (table.only_public(ANA), vec![]);
        for &spare in &spares {
            table.press(spare, &round, "Guess").await.form();
            for miss in misses().take(3) {
                table.guess(spare, &miss).await;
            }
            learnt = guesses_on(&play(&table, spare, &round, Play::Well).await);
        }
        table.press(ANA, &round, "Guess").await.form();
        let tried = table.guess(ANA, learnt.last().unwrap()).await;
        assert!(tried.answer.board().unwrap().sight.open_board().is_some());
        play_on(&table, ANA, Play::Well).await;
        table.wait(minutes(1)).await;
        let query = "SELECT '' || coalesce(sum(points), 0) FROM awards JOIN members USING (server, player) WHERE name = 'Ana'";
        paid.extend(table.sql(query).await);
    }
    assert_eq!(paid, ["0", "160", "160", "160", "160"]);
}
