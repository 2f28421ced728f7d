//! Points, and those who would get them cheaply.

use std::collections::HashMap;

use cowbull::rules::{Code, Preset};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use crate::{races::solve, table::*};

#[tokio::test]
async fn a_board_pays_by_narrowing_a_race_by_place_and_the_daily_by_guesses() {
    let table = Table::new().await;
    table.win(ANA, 3).await.omits("⭐");
    table.win_against(ANA, BEN).await.says("Ben ⭐ +54").says("Ana ⭐ +6");
    table
        .win_against(ANA, BEN)
        .await
        .says("Ben ⭐ +38 (lowered from 54)")
        .says("already played together");
    table.start(ANA, "digits:3", "987").await;
    table.guess(BEN, "123").await;
    table.guess(ANA, "987").await.omits("⭐");

    table.wait(minutes(24 * 60)).await;
    table.say(ANA, "/cowbull start mode:race").await;
    for (who, guesses, secret) in [(ANA, 2, "9876"), (BEN, 3, "9875"), (CYD, 4, "9874")] {
        solve(&table, who, guesses, secret).await;
    }
    table.wait(minutes(1)).await[0].says("+80").says("+50").says("+20");
    table.solve_daily(CYD).await.says("Points: +80");

    let list = |options: &str| {
        let (table, line) = (&table, format!("/leaderboard mode:points {options}"));
        async move { table.say(ANA, &line).await }
    };
    list("")
        .await
        .says("**1** · Ben · ⭐ 142")
        .says("**2** · Cyd · ⭐ 100")
        .says("**3** · Ana · ⭐ 90");
    list("period:today").await.says("Ben · ⭐ 50");
    list("period:week").await.says("Ben · ⭐ 142");
    list("rules:words").await.says("Nobody");
    table.wait(minutes(6 * 24 * 60)).await;
    list("period:week").await.says("Nobody");
    table.press(MOD, &table.say(MOD, "/cowbull-admin reset Ben").await, "Confirm").await;
    list("period:month").await.says("Cyd · ⭐ 100").omits("Ben");
}

#[tokio::test]
async fn a_lost_board_credits_nobody() {
    let table = Table::with_secret("9876").await;
    for (who, miss) in [ANA, BEN].into_iter().cycle().zip(misses()).take(10) {
        table.advance(seconds(5));
        table.guess(who, &miss).await.omits("⭐").omits("found out");
    }
    table.say(BEN, "/stats").await.says("Games: **1** · won: **0**");
}

/// A day in a server. Honest players guess any code that fits every score.
struct Day {
    table: Table,
    rng: StdRng,
    guesses: HashMap<&'static str, u32>,
}

impl Day {
    /// Plays one shared board. `next` is given the turn and the codes left, and names who guesses.
    async fn board(&mut self, next: impl Fn(usize, usize) -> Person) {
        let all = Vec::from_iter(Preset::Cowbull.shape().codes());
        let (secret, mut left) = (*all.choose(&mut self.rng).unwrap(), all.clone());
        let mut made: Vec<Code> = vec![];
        self.table.start(MOD, "", &secret.to_string()).await;
        while made.last() != Some(&secret) && made.len() < 10 {
            let who = next(made.len(), left.len());
            let guess = match who.name {
                // The troll wastes an attempt on a code that is ruled out already.
                "Troll" => *all.iter().find(|it| !left.contains(it) && !made.contains(it)).unwrap(),
                _ => *left.choose(&mut self.rng).unwrap(),
            };
            self.table.advance(seconds(5));
            self.table.guess(who, &guess.to_string()).await.says("(Public)");
            left.retain(|code| code.score(guess) == secret.score(guess));
            made.push(guess);
            *self.guesses.entry(who.name).or_default() += 1;
        }
    }

    async fn points_a_guess(&self, names: &[&str]) -> f64 {
        let totals =
            "SELECT name || ' ' || ever FROM point_totals JOIN members USING (server, player)";
        let totals = self.table.sql(totals).await;
        let theirs =
            totals.iter().filter_map(|it| it.split_once(' ')).filter(|it| names.contains(&it.0));
        let points: u32 = theirs.map(|it| it.1.parse::<u32>().unwrap()).sum();
        f64::from(points) / f64::from(names.iter().map(|name| self.guesses[name]).sum::<u32>())
    }
}

#[tokio::test]
async fn a_sniper_a_troll_a_script_and_a_second_account_each_earn_less_for_their_effort() {
    let names = ["Ana", "Ben", "Cyd", "Dee", "Eli", "Fay", "Gus", "Hal"];
    let [sniper, troll, script, main, second] =
        ["Sniper", "Troll", "Script", "Main", "Second"].map(Person::named);
    let mut day =
        Day { table: Table::new().await, rng: StdRng::seed_from_u64(7), guesses: HashMap::new() };
    for game in 0..12 {
        day.board(|turn, left| match (turn, left) {
            (_, 1) => sniper,
            (3 | 5, _) => troll,
            _ => Person::named(names[(3 * game + turn) % names.len()]),
        })
        .await;
        day.board(|_, _| script).await;
        // The second account does as little as it can, and the first takes the rest.
        day.board(|turn, left| if turn > 0 && left <= 2 { second } else { main }).await;
    }
    let honest = day.points_a_guess(&names).await;
    for cheat in [&["Sniper"][..], &["Troll"], &["Script"], &["Main", "Second"]] {
        let earned = day.points_a_guess(cheat).await;
        println!("{cheat:?}: {earned:.1} a guess, beside {honest:.1}");
        assert!(
            earned < honest * 2.0 / 3.0,
            "{cheat:?} earn {earned:.1}, and honest players {honest:.1}"
        );
    }
}

#[tokio::test]
async fn races_against_a_spare_account_stop_paying_at_the_limit_and_say_so() {
    let table = Table::new().await;
    let mut endings = vec![];
    for _ in 0..2 {
        table.say(ANA, "/cowbull start mode:race rounds:5").await;
        for (who, guesses, last) in [(ANA, 2, 6), (BEN, 3, 1)] {
            for first in ["987", "897", "798", "978", "879"] {
                solve(&table, who, guesses, &format!("{first}{last}")).await;
            }
        }
        endings.push(table.wait(minutes(1)).await.remove(0));
    }
    endings[0].says("+240").says("at most 240 points a day");
    endings[1].says("at most 240 points a day");
    table.solve_daily(ANA).await.says("+80");
    table.say(ANA, "/leaderboard mode:points").await.says("Ana · ⭐ 320");
}

#[tokio::test]
async fn only_someone_who_solved_a_board_counts_as_beaten() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race").await;
    solve(&table, ANA, 2, "9876").await;
    table.guess(BEN, "1234").await;
    table.wait(minutes(10)).await[0].says("+20");
}

#[tokio::test]
async fn a_new_account_earns_like_anyone_and_is_nobodys_company_for_30_days() {
    const NOTE: &str = "under 30 days old";
    let (table, new) = (Table::new().await, Person::named("Newt"));
    table.say(MOD, "/contest start Cup hours:1000").await.says(NOTE);
    table.win_against(ANA, new).await.says("Newt ⭐ +54").omits("Ana ⭐").says(NOTE);
    table.win_against(new, ANA).await.says("Newt ⭐ +4").omits("Ana ⭐");
    table.say(ANA, "/contest winners").await.says("Newt · 1 win").omits("Ana");

    table.say(ANA, "/cowbull start mode:race").await;
    solve(&table, ANA, 2, "9876").await;
    solve(&table, new, 3, "9875").await;
    table.wait(minutes(1)).await[0].says("Ana wins").says(NOTE).omits("+80");
    table.say(ANA, "/leaderboard mode:race").await.says("Nobody");

    let offer = table.say(new, "/cowbull duel Ana").await;
    let accepted = table.press(ANA, &offer, "Accept").await;
    table.choose_secret(new, &accepted, "2468").await;
    table.choose_secret(ANA, &accepted, "1357").await;
    table.guess(new, "1234").await;
    table.guess(ANA, "2468").await.says("Newt: rating").omits("Ana: rating").says(NOTE);

    table.wait(minutes(29 * 24 * 60)).await;
    table.win_against(ANA, new).await.says("Ana ⭐ +6").omits(NOTE);
    table.say(ANA, "/contest winners").await.says("Ana · 1 win");
}
