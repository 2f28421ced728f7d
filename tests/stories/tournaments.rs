//! Leagues and knockouts, from the lobby to the list of winners.

use futures_util::future::join_all;
use insta::assert_snapshot;

use crate::table::*;

const DAY: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);

#[derive(Clone, Copy, PartialEq)]
pub enum Play {
    /// The player guesses a code that fits every score.
    Well,
    /// The player guesses only codes that are ruled out.
    InVain,
}

/// Takes a board from the round's message, plays it out by `/guess`, and gives the last answer.
pub async fn play(table: &Table, who: Person, round: &Seen, how: Play) -> Seen {
    table.press(who, round, "Guess").await.form();
    play_on(table, who, how).await
}

/// Works like `play`, on the board that the player is already on.
pub async fn play_on(table: &Table, who: Person, how: Play) -> Seen {
    let mut seen = table.say(who, "/cowbull board").await;
    while let Some(board) = seen.answer.board().unwrap().sight.open_board() {
        let (clues, shape) = (board.clues(), seen.answer.board().unwrap().sight.setup.rules.shape);
        let mut new = shape.codes().filter(|code| clues.iter().all(|clue| clue.0 != *code));
        let next = new.find(|code| {
            clues.iter().all(|&(guess, score)| code.score(guess) == score) == (how == Play::Well)
        });
        seen = table.guess(who, &next.unwrap().to_string()).await;
        if seen.answer.board().is_some_and(|it| it.sight.viewer == Viewer::Public) {
            seen = table.say(who, "/cowbull board").await;
        }
    }
    seen
}

pub async fn lobby(table: &Table, options: &str, entrants: &[Person]) -> Seen {
    let lobby = table.say(MOD, &format!("/tournament create {options}")).await;
    for &who in entrants {
        table.press(who, &lobby, "Join").await.says("You're in");
    }
    lobby
}

/// Waits this long, and gives the tournament's one message.
async fn after(table: &Table, time: jiff::SignedDuration) -> Seen {
    table.wait(time).await;
    table.only_public(ANA)
}

#[tokio::test]
async fn a_league_runs_by_the_clock_in_one_message_and_is_kept_like_a_contest() {
    let (mut table, dee) = (Table::new().await, Person::named("Dee"));
    let first = lobby(
        &table,
        "name:Friday *Cup* when:in 10m rounds:2 prize:A mug ping:4 role:1",
        &[ANA, BEN, CYD, dee],
    )
    .await;
    table.press(dee, &first, "Leave").await;
    let full = after(&table, seconds(3)).await;
    assert_eq!((full.message, full.screen().ping_role), (first.message, Some(RoleId(4))));

    let round = after(&table, minutes(10)).await;

    table.press(dee, &round, "Guess").await.fouls(Foul::NOT_IN_ROUND);
    let solved = play(&table, ANA, &round, Play::Well).await;
    table.press(ANA, &round, "Guess").await.fouls(Foul::ROUND_DONE);
    play(&table, BEN, &round, Play::InVain).await;
    let progress = after(&table, seconds(3)).await;
    let pause = after(&table, minutes(5)).await;
    table.restart().await;

    table.press(dee, &first, "Join").await.refuses_with("refused-lobby-closed");
    let round = after(&table, seconds(20)).await;
    for who in [ANA, BEN, CYD] {
        play(&table, who, &round, Play::Well).await;
    }
    let ending = after(&table, seconds(3)).await;
    assert_snapshot!(
        [full, progress, solved, pause, ending].map(|seen| seen.text()).join("\n\n---\n")
    );
    assert_eq!(table.room.holders(1), [ANA.id()].into());
    table.say(BEN, "/contest winners").await.says("**1** · Ana").says("A mug");
    table
        .say(BEN, "/leaderboard mode:points")
        .await
        .says("**1** · Ana · ⭐ 320")
        .says("Ben")
        .says("Cyd");
    table.say(BEN, "/leaderboard").await.says("so here are the points");
    table.say(BEN, "/tournament list").await.says("No tournament");
}

#[tokio::test]
async fn a_knockout_gives_byes_to_the_top_seeds_and_tells_each_their_match() {
    let (table, [dee, eli]) = (Table::new().await, ["Dee", "小明"].map(Person::named));
    table.solve_daily(eli).await;
    let with_pictures = Person { reach: Reach { can_show_pictures: true, ..MOD.reach }, ..MOD };
    let lobby =
        table.say(with_pictures, "/tournament create Open when:20:00 format:knockout").await;
    table.say(MOD, "/tournament begin").await.refuses_with("refused-too-few-entrants");
    for who in [ANA, BEN, CYD, dee, eli] {
        table.press(who, &lobby, "Join").await;
    }
    table.say(MOD, "/tournament begin").await;

    let round = after(&table, seconds(3)).await;
    table.press(eli, &round, "My standing").await.says("(Private)").says("straight on");
    play(&table, CYD, &round, Play::InVain).await.says("against Dee");
    play(&table, dee, &round, Play::Well).await.says("against Cyd");
    let pause = after(&table, seconds(3)).await;
    assert_eq!(pause.screen().file.as_ref().unwrap().name, "bracket.png");
    table.press(CYD, &pause, "My standing").await.says("You are out");

    let semifinals = after(&table, seconds(20)).await;
    table.start(CYD, "", "4580").await;
    table.say(CYD, "/cowbull stop").await;
    table.room.remove(table.public(CYD).last().unwrap());
    play(&table, dee, &semifinals, Play::Well).await;
    play(&table, BEN, &semifinals, Play::InVain).await;
    table.wait(minutes(5)).await;
    let last = after(&table, seconds(20)).await;
    play(&table, dee, &last, Play::Well).await.says("against Ben");
    table.forget(BEN).await;
    let ending = after(&table, seconds(3)).await;
    assert_snapshot!([round, pause, semifinals, ending].map(|seen| seen.text()).join("\n\n---\n"));
    assert_eq!(table.holders_of(&BEN.id().to_string()).await, [""; 0]);
    assert!(table.holders_of(&CYD.id().to_string()).await.contains(&"awards.player".into()));
    table.forget(CYD).await;
    assert_eq!(table.holders_of(&CYD.id().to_string()).await, [""; 0]);
}

#[tokio::test]
async fn what_cannot_be_scheduled_is_refused_with_its_cause() {
    let table = Table::new().await;
    table.say(ANA, "/tournament create Cup when:20:00").await.refuses(Refusal::ManagersOnly);
    table.say(MOD, "/cowbull-admin settings timezone:Tokyo").await;
    table
        .say(MOD, "/tournament create Cup when:3/4 8:00")
        .await
        .says("either way round")
        .says("`2026-04-03 08:00`")
        .says("Asia/Tokyo");
    table
        .say(MOD, "/tournament create Cup when:today 20:00")
        .await
        .refuses(Refusal::BadTime(BadTime::Past));
    let muted =
        Person { reach: Reach { posting: Err(CannotPost::MissingPermission), ..MOD.reach }, ..MOD };
    table
        .say(muted, "/tournament create Cup when:20:00")
        .await
        .refuses(Refusal::CannotPost(CannotPost::MissingPermission));
    for number in 0..10 {
        table
            .say(MOD, &format!("/tournament create {number:*<60} when:20:00 every:day"))
            .await
            .says("(Public)");
    }
    table
        .say(MOD, "/tournament create Cup when:20:00")
        .await
        .refuses_with("refused-too-many-tournaments");
    table.say(MOD, "/tournament cancel Cup").await.says("Pick a tournament");
    let shown = table.press(ANA, &table.say(ANA, "/tournament list").await, "Show 10").await;
    table.say(MOD, "/cowbull-admin block Ana").await;
    table.press(ANA, &shown, "Join").await.refuses(Refusal::Blocked { until: None });
}

#[tokio::test]
async fn downtime_eliminates_nobody_and_leaves_no_backlog() {
    let mut table = Table::new().await;
    lobby(&table, "Cup when:12:30 every:day format:knockout", &[ANA, BEN]).await;
    table.advance_unheard(minutes(50));
    table.restart().await;
    after(&table, seconds(0)).await.says("Joined: 2");
    after(&table, minutes(5)).await.says("Round 1 of 1");

    table.advance_unheard(minutes(180));
    table.restart().await;
    let round = after(&table, minutes(4)).await;
    table.advance_unheard(minutes(2));
    table.restart().await;
    assert!(table.wait(seconds(5)).await.is_empty(), "the paused round has not changed");
    play(&table, BEN, round.says("Round 1 of 1"), Play::Well).await;
    after(&table, minutes(20 * 60)).await.says("Round 1 of 1");
    let ending = after(&table, minutes(61)).await;
    table.room.remove(ending.says("Ben wins"));

    table.advance_unheard(DAY * 5);
    table.restart().await;
    assert!(table.wait(seconds(1)).await.is_empty());
    after(&table, minutes(22 * 60 + 30)).await.says(r"Cup \#2").says("[Join]");
    after(&table, minutes(60)).await.says("at least two players");
    let asked = table.say(MOD, "/tournament cancel").await;
    table.press(MOD, asked.says("the rest of its series"), "Confirm").await;
    assert!(table.wait(DAY).await.is_empty());
}

#[tokio::test]
async fn a_series_whose_posts_are_refused_says_so_and_goes_on_once_they_are_not() {
    let table = Table::new().await;
    lobby(&table, "Cup when:20:00 every:day", &[]).await;
    table.room.state().is_muted = true;
    for hours in [7, 1] {
        table.wait(minutes(hours * 60)).await;
    }
    table.say(MOD, "/cowbull-admin settings").await.says("could not post in <#10>");
    table.room.state().is_muted = false;
    table.wait(minutes(23 * 60)).await[0].says("Cup").says("[Join]");
    table.say(MOD, "/cowbull-admin settings").await.omits("could not post");
}

#[tokio::test]
async fn cancelling_ends_the_round_under_way() {
    let table = Table::new().await;
    lobby(&table, "Cup when:in 1m rules:words", &[ANA, BEN]).await;
    let round = after(&table, minutes(1)).await;
    let form = table.press(ANA, &round, "Guess").await;
    table.say(MOD, "/tournament cancel cup").await;
    table.submit(ANA, &form, "lamp").await.fouls(Foul::Over);
    table.wait(minutes(10)).await;
    let [card, notice] = &table.public(ANA)[..] else { panic!("expected the card and a notice") };
    card.says("has cancelled").omits("[Guess]");
    assert_eq!(notice.says("Nobody wins").screen().pings, [ANA.id(), BEN.id()]);
}

#[tokio::test]
async fn a_full_field_guesses_at_once_and_nobody_is_refused() {
    let (table, field) = (Table::new().await, Vec::from_iter((0..256).map(Person::longest_named)));
    let lobby = lobby(&table, "Cup when:in 1m format:knockout", &field).await;
    table.press(ANA, &lobby, "Join").await.refuses_with("refused-tournament-full");
    let round = after(&table, minutes(1)).await;
    for form in join_all(field.iter().map(|&who| table.press(who, &round, "Guess"))).await {
        assert!(form.form().intro.contains("cow"));
    }
    after(&table, minutes(5)).await.says("did not fit");
    after(&table, seconds(20)).await.says("Round 2 of 8");
}

#[tokio::test]
async fn a_guess_reaches_the_round_whatever_was_left_unfinished_and_however_late() {
    let table = Table::new().await;
    lobby(&table, "Cup when:in 5m minutes:60", &[ANA, BEN, CYD]).await;
    table.say(ANA, "/daily 1234").await;
    table.say(BEN, "/puzzle").await;
    after(&table, minutes(5)).await.says("Round 1 of 3");
    table.start(MOD, "minutes:60", "9876").await;
    for (who, wait) in [(ANA, 0), (BEN, 0), (CYD, 25)] {
        table.advance(minutes(wait));
        table.guess(who, "5678").await.says("(Private) 🏟️ Tournament");
    }
    table.say(ANA, "/daily").await.says("1234").omits("5678");
    table.guess(ANA, "5679").await.says("Which");
}

#[tokio::test]
async fn a_round_that_cannot_be_read_is_played_again() {
    let mut table = Table::new().await;
    lobby(&table, "Cup when:in 1m rounds:1", &[ANA, BEN]).await;
    after(&table, minutes(1)).await;
    table.sql("UPDATE games SET rules = 'damaged'").await;
    table.restart().await;
    let again = after(&table, minutes(6)).await;
    for who in [ANA, BEN] {
        play(&table, who, again.says("Round 1 of 1"), Play::Well).await;
    }
    after(&table, seconds(1)).await.says("wins");
}

#[tokio::test]
async fn an_outage_stops_the_clock_that_breaks_ties() {
    let mut table = Table::new().await;
    lobby(&table, "Cup when:in 10m rounds:1", &[ANA, BEN]).await;
    let round = after(&table, minutes(10)).await;
    table.press(ANA, &round, "Guess").await.form();
    table.wait(seconds(7)).await;
    table.advance_unheard(seconds(40));
    table.restart().await;
    table.advance(seconds(2));
    play_on(&table, ANA, Play::Well).await;
    table.wait(minutes(10)).await;
    let times = "SELECT '' || (marks ->> '$[0].millis') FROM entries ORDER BY id LIMIT 1";
    assert_eq!(table.sql(times).await, ["9000"]);
}

#[tokio::test]
async fn a_post_goes_out_without_its_picture_once_files_are_refused() {
    let table = Table::new().await;
    let with_pictures = Person { reach: Reach { can_show_pictures: true, ..MOD.reach }, ..MOD };
    let lobby =
        table.say(with_pictures, "/tournament create Open when:20:00 format:knockout").await;
    for who in [ANA, BEN] {
        table.press(who, &lobby, "Join").await;
    }
    table.say(MOD, "/tournament begin").await;
    let round = after(&table, seconds(3)).await;
    table.room.state().refuses_files = true;
    play(&table, ANA, &round, Play::Well).await;
    play(&table, BEN, &round, Play::InVain).await;
    assert_eq!(after(&table, seconds(3)).await.says("Ana wins").screen().file, None);
    table.say(MOD, "/cowbull-admin settings").await.omits("⚠️");
}

/// The tick, the jobs and the outbox run in any order, and a kill can come between any two.
#[tokio::test]
async fn across_any_restarts_and_outages_nothing_is_announced_unless_it_changed() {
    use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

    let mut posts = 0;
    for seed in 0..6 {
        let (mut table, mut rng) = (Table::new().await, StdRng::seed_from_u64(seed));
        lobby(&table, "Cup when:in 1m rounds:5 minutes:2", &[ANA, BEN]).await;
        table.say(MOD, "/tournament begin").await;
        let mut last = table.only_public(ANA);
        for _ in 0..200 {
            match rng.random_range(0..10) {
                0 => {
                    table.advance_unheard(seconds(*[5, 90, 600].choose(&mut rng).unwrap()));
                    table.restart().await;
                }
                1..4 => {
                    table.advance(seconds(*[3, 25, 130].choose(&mut rng).unwrap()));
                    table.app.tick().await.unwrap();
                }
                4..7 => table.run_jobs().await,
                _ => drop(table.announce().await),
            }
            let shown = table.only_public(ANA);
            if shown.message != last.message {
                assert_ne!(shown.text(), last.text(), "seed {seed}");
                posts += 1;
            }
            last = shown;
        }
    }
    assert!(posts > 50, "only {posts} posts");
}
