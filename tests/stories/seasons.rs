//! Several contests at once, those that start again, and the roles that they give.

use crate::table::*;

const DAY: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);

#[tokio::test]
async fn five_run_at_once_and_are_told_apart_by_name() {
    let table = Table::new().await;
    for name in ["Night", "Season scoring:points scope:server", "C", "D", "E"] {
        table.say(MOD, &format!("/contest start {name}")).await.says("A contest begins");
    }
    table.say(MOD, "/contest start F").await.refuses_with("refused-too-many-contests");
    let in_thread = |who: Person| Person { parent: Some(who.place.channel), ..who.in_channel(99) };
    table.win_against(in_thread(ANA), in_thread(BEN)).await;
    table.win_against(CYD.in_channel(11), MOD.in_channel(11)).await;
    table.solve_daily(CYD.in_channel(12)).await;

    table.say(MOD, "/contest stop").await.says("(Private)").says("**Night**, **Season**");
    table.say(MOD, "/contest stop night").await.says("Ana · 1 win").omits("Cyd");
    table.say(ANA, "/contest winners Season").await.says("**1** · Cyd · ⭐ 86").says("Ben · ⭐ 54");
    let csv = table.say(MOD, "/contest export Season").await.screen().file.clone().unwrap().bytes;
    assert!(String::from_utf8(csv).unwrap().contains("name,points,winner"));
    for (subject, found) in [("contest winners", 2), ("contest stop", 1)] {
        assert_eq!(table.suggest(ANA, subject, "name", "N").await.len(), found);
    }
}

#[tokio::test]
async fn someone_disqualified_keeps_off_boards_that_count_until_reinstated() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup").await;
    table.win_against(ANA, BEN).await;
    table.say(MOD, "/contest reinstate Ana").await.refuses_with("refused-not-disqualified");
    table.say(MOD, "/contest disqualify Ana").await;
    table.win_against(ANA, BEN).await.refuses_with("refused-disqualified").says("**Cup**");
    table.win_against(ANA.in_channel(11), BEN.in_channel(11)).await.says("Ana wins");
    table.say(MOD, "/contest reinstate Ana").await.says("Ana is back");
    table.guess(ANA, "9876").await.says("Ana wins");
    table.say(MOD, "/contest stop").await.says("Ana · 2 wins");
}

#[tokio::test]
async fn a_season_follows_the_time_zone_and_leaves_no_backlog_after_an_outage() {
    let mut table = Table::new().await;
    table
        .say(MOD, "/contest start Cup every:week hours:2")
        .await
        .refuses_with("refused-season-with-hours");
    table.say(MOD, "/contest start Cup every:week").await.says(r"**Cup \#1**");
    table.say(MOD, "/cowbull-admin settings timezone:UTC-5").await;
    table.win_against(ANA, BEN).await;
    assert!(table.wait(DAY * 6 + minutes(16 * 60 + 59)).await.is_empty());
    table.wait(minutes(1)).await[0].says(r"Cup \#1").says("Ana · 1 win").says("next season");

    table.win_against(BEN, ANA).await;
    table.advance_unheard(DAY * 30);
    table.restart().await;
    table.wait(seconds(1)).await[0].says(r"Cup \#2").says("Ben · 1 win");
    assert!(table.wait(seconds(5)).await.is_empty());
    table.say(ANA, "/contest winners cup #1").await.says("Ana · 1 win");
    let asked = table.say(MOD, "/contest stop").await;
    asked.says(r"End **Cup \#3** now?").says("(Private)");
    assert!(table.wait(minutes(1)).await.is_empty());
    table.press(ANA, &asked, "Confirm").await.refuses(Refusal::ManagersOnly);
    table.press(MOD, &asked, "Confirm").await.says("has ended");
    table.wait(seconds(1)).await[0].says(r"Cup \#3").omits("next season");
    table.press(MOD, &asked, "Confirm").await.refuses_with("refused-event-over");
    assert!(table.wait(DAY * 8).await.is_empty());
}

#[tokio::test]
async fn a_role_is_checked_when_it_is_chosen() {
    let table = Table::new().await;
    for (role, cause) in [
        (2, Unfit::Managed),
        (3, Unfit::Powerful),
        (10, Unfit::AboveBot),
        (20, Unfit::AboveCaller),
        (21, Unfit::Unknown),
    ] {
        table
            .say(MOD, &format!("/contest start Cup role:{role}"))
            .await
            .refuses(Refusal::UnfitRole(RoleId(role), cause));
    }
    table.say(MOD, "/contest start Cup role:@everyone").await.refuses(Refusal::Everyone);
    let hierarchy = Hierarchy { mending_link: Some("https://discord.com/x".into()), ..hierarchy() };
    let request = table.request(MOD, read_command("/contest start Cup role:1").unwrap());
    let answer = table.app.handle(Request { hierarchy: Some(hierarchy.into()), ..request }).await;
    Seen::of(answer.unwrap()).says("Manage Roles").says("(https://discord.com/x)");
}

#[tokio::test]
async fn a_role_moves_is_taken_only_from_those_given_it_and_stops_when_refused() {
    let table = Table::new().await;
    table.room.state().roles.insert((RoleId(1), CYD.id()));
    table.say(MOD, "/contest start Cup every:week role:1").await;
    for (winner, holders) in [(ANA, vec![ANA, CYD]), (CYD, vec![CYD]), (BEN, vec![BEN, CYD])] {
        table.win_against(winner, MOD).await;
        table.wait(DAY * 7).await;
        assert_eq!(table.room.holders(1), holders.into_iter().map(Person::id).collect());
    }

    table.room.state().has_lost_roles = true;
    table.win_against(ANA, MOD).await;
    table.wait(DAY * 7).await[0].says("Ana · 1 win");
    table.room.state().has_lost_roles = false;
    // A manager gives the role by hand, so it is not the bot's to take.
    table.room.state().roles.insert((RoleId(1), ANA.id()));
    table.win_against(MOD, BEN).await;
    table.wait(DAY * 7).await;
    assert!(table.room.holders(1).contains(&BEN.id()));

    let settings = table.say(MOD, "/cowbull-admin settings").await;
    table
        .press(MOD, settings.says("could not give or take the role <@&1>"), "Try again")
        .await
        .omits("⚠️");
    table.wait(seconds(0)).await;
    assert_eq!(table.room.holders(1), [ANA.id(), CYD.id(), MOD.id()].into());
    table.forget(MOD).await;
    table.wait(seconds(1)).await;
    assert_eq!(table.room.holders(1), [ANA.id(), CYD.id()].into());
    assert_eq!(table.holders_of(&MOD.id().to_string()).await, [""; 0]);
}

#[tokio::test]
async fn a_season_of_dailies_counts_each_daily_for_its_own_day_and_nothing_else() {
    let table = Table::new().await;
    let start = table.say(MOD, "/contest start Cup scoring:daily every:week prize:A mug").await;
    start.says("Only the points of dailies count").says("2026-03-02").omits("people guess");
    table.win_against(ANA, BEN).await.says("⭐");
    table.say(ANA, "/contest winners").await.says("`/daily`").omits("Ben");
    table.solve_daily_in(ANA.in_channel(11), 5).await;
    table.say(ANA, "/contest winners").await.says("Ana · ⭐ 70").omits("Ben");

    // Ben holds Sunday's board over to Monday.
    table.wait(DAY * 6 + minutes(11 * 60)).await;
    table.dealing("7391").say(BEN, "/daily 1234").await;
    table.wait(minutes(90)).await[0].says("Ana · ⭐ 70");
    table.solve_daily(BEN).await.says("+80");
    table.solve_daily_in(BEN, 6).await.says("+60");
    table.say(ANA, "/contest winners").await.says("Ben · ⭐ 60").says("2026-03-09");
}

#[tokio::test]
async fn a_daily_that_someone_began_before_the_season_counts_for_nobody() {
    let table = Table::new().await;
    table.wait(DAY * 6).await;
    table.solve_daily(ANA).await;
    table
        .say(MOD, "/contest start Cup scoring:daily hours:12")
        .await
        .refuses_with("refused-no-daily-in-time");
    table.say(MOD, "/contest start Cup scoring:daily every:week role:1").await.says("2026-03-09");
    table.solve_daily(BEN).await.says("+80");
    assert!(table.wait(DAY).await.is_empty(), "the first season is the one that has a daily");
    table.solve_daily(CYD).await;
    table.say(ANA, "/contest winners").await.says("Cyd · ⭐ 80").omits("Ben");
}

#[tokio::test]
async fn only_those_with_the_required_role_join_are_listed_and_win() {
    let table = Table::new().await;
    let verified = |who| Person { role: Some(RoleId(7)), ..who };
    let lobby = table.say(MOD, "/tournament create Open when:in 2h requires:7").await;
    table.press(ANA, lobby.says("<@&7>"), "Join").await.refuses_with("refused-role-required");
    table.press(verified(ANA), &lobby, "Join").await.says("You're in");

    table.say(MOD, "/contest start Cup scoring:daily winners:1 requires:7").await.says("<@&7>");
    for (who, guesses) in [(verified(ANA), 4), (BEN, 5), (verified(CYD), 6)] {
        table.solve_daily_in(who, guesses).await;
    }
    table.say(MOD, "/contest winners").await.says("**1** · Ana").says("**2** · Cyd").omits("Ben");
    // Ana has lost the role since she last played, and Ben has been given it.
    table.room.state().roles.extend([BEN, CYD].map(|who| (RoleId(7), who.id())));
    table.say(MOD, "/contest stop").await.says("**1** · Ben").omits("Ana");
    table.say(MOD, "/contest winners").await.says("**1** · Ben").omits("Ana");
}

async fn evidence_of(table: &Table, who: Person) -> Seen {
    table.pick(MOD, &table.send(MOD, pressing("event:c1:show")).await, who).await
}

#[tokio::test]
async fn evidence_sets_a_player_beside_the_server_and_perfect_play() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Season scoring:points scope:server every:month").await;
    for (ana, ben) in [(4, 6), (4, 5), (3, 8)] {
        table.solve_daily_in(ANA, ana).await;
        table.solve_daily_in(BEN, ben).await;
        table.advance(DAY);
    }
    table.win(ANA, 3).await;
    table.win(BEN, 6).await;
    evidence_of(&table, ANA)
        .await
        .says("Average guesses in a win: **3.00** (server: 4.50)")
        .says("Average guesses for a daily: **3.67** (server: 5.00)")
        .says("within 4 guesses: **100%** (server: 50%)")
        .says("Perfect play solves 17% that quickly")
        .omits("New accounts")
        .omits("erased");
    evidence_of(&table, CYD).await.omits("Beside the server");
}

#[tokio::test]
async fn evidence_counts_partners_who_were_new_or_have_erased_themselves() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup").await;
    for other in [Person::named("Newt"), Person::named("Newt"), BEN, CYD] {
        table.win_against(ANA, other).await;
    }
    table.forget(CYD).await;
    evidence_of(&table, ANA)
        .await
        .says("most with Newt. Games together: 2 of 4")
        .says("New accounts among those they played with: 1 of 2")
        .says("since erased their data: 1");
}

async fn more_settings(table: &Table, event: &str) -> Seen {
    let shown = table.send(MOD, pressing(&format!("event:{event}:show"))).await;
    table.press(MOD, &shown, "More settings").await
}

#[tokio::test]
async fn a_forgotten_role_is_added_with_the_points_kept_and_goes_on_to_the_next_season() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Season scoring:daily every:week").await;
    table.solve_daily_in(ANA, 4).await;
    table.solve_daily_in(BEN, 6).await;
    let answers = [("role", Value::Role(RoleId(5))), ("winners", Value::Text(" １".into()))];
    table.fill(MOD, &more_settings(&table, "c1").await, &answers).await.says("saved").says("<@&5>");
    table.wait(DAY * 7).await[0].says("Ana");
    table.wait(seconds(1)).await;
    assert_eq!(table.room.holders(5), [ANA.id()].into());
    assert_eq!(table.sql("SELECT role || ' ' || places FROM contests").await, ["5 1", "5 1"]);
}

#[tokio::test]
async fn more_settings_with_a_bad_part_change_nothing_and_keep_the_rest() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup").await;
    let cap = ("daily-cap", Value::Text("4".into()));
    for (bad, part) in [
        (("winners", Value::Text("two".into())), "**Winners**"),
        (("winners", Value::Text("26".into())), "**Winners**"),
        (("role", Value::Role(RoleId(3))), "**Role**"),
    ] {
        let refused =
            table.fill(MOD, &more_settings(&table, "c1").await, &[bad, cap.clone()]).await;
        refused.says("Nothing was changed").says(part);
        let again = table.press(MOD, &refused, "Edit").await;
        assert_eq!(
            again.form().fields[2].input,
            Input::Text { typed: Some("4".into()), max_chars: 6 }
        );
    }
    assert_eq!(
        table.sql("SELECT quote(role) || quote(daily_cap) FROM contests").await,
        ["NULLNULL"]
    );
    table.fill(ANA, &more_settings(&table, "c1").await, &[cap]).await.says("Manage Server");
}

#[tokio::test]
async fn two_forms_of_more_settings_undo_nothing_of_each_other() {
    let table = Table::new().await;
    table.say(MOD, "/tournament create Cup when:90m role:4").await;
    let (first, second) = (more_settings(&table, "t1").await, more_settings(&table, "t1").await);
    table.fill(MOD, &first, &[("role", Value::Nobody), ("requires", Value::Nobody)]).await;
    let answers = [("role", Value::Role(RoleId(4))), ("requires", Value::Role(RoleId(7)))];
    table
        .fill(MOD, &second, &answers)
        .await
        .says("Only members with the role <@&7>")
        .omits("<@&4>");
}

#[tokio::test]
async fn a_reset_names_the_contests_that_it_would_empty() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin reset").await.omits("running");
    table.say(MOD, "/contest start Season scoring:daily every:month").await;
    for line in ["/cowbull-admin reset", "/cowbull-admin reset Ana"] {
        table.say(MOD, line).await.says(r"running contests: **Season \#1**");
    }
}

#[tokio::test]
async fn just_after_a_season_a_ruling_asks_which_one_is_meant() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Season scoring:daily every:month winners:1").await;
    table.solve_daily_in(ANA, 4).await;
    table.solve_daily_in(BEN, 6).await;
    table.wait(DAY * 30).await[0].says("Ana");
    table.solve_daily(CYD).await;

    for line in ["/contest disqualify Ana", "/contest disqualify Ana name:season"] {
        table.say(MOD, line).await.says("[Season #2] [Season #1]").omits("is disqualified");
    }
    let asked = table.say(MOD, "/contest disqualify Ana").await;
    table.press(MOD, &asked, "Season #1").await.says(r"disqualified from **Season \#1**");
    table.wait(seconds(1)).await[0].says("Ben");
    assert_eq!(table.sql("SELECT '' || player FROM disqualified").await, [""; 0]);
    table.say(MOD, "/contest reinstate Ana").await.says("[Season #2] [Season #1]");
    table.say(MOD, "/contest reinstate Ana name:Season #1").await.says("Ana is back");
    // Cyd had no part in the first season, and after 14 days nobody's can be changed.
    table.say(MOD, "/contest disqualify Cyd").await.says(r"from **Season \#2**");
    table.advance(DAY * 14);
    table.say(MOD, "/contest disqualify Ana").await.says(r"from **Season \#2**");
}

#[tokio::test]
async fn a_manager_who_disqualifies_can_clear_and_block_in_one_tap() {
    let table = Table::new().await;
    table.say(MOD, "/cowbull-admin settings organisers:8").await;
    table.say(MOD, "/contest start Cup").await;
    table.win_against(ANA, BEN).await;
    table.win_against(BEN, ANA).await;
    let organiser = Person { role: Some(RoleId(8)), ..CYD };
    table.say(organiser, "/contest disqualify Ana").await.omits("lock");

    let done = table.say(MOD, "/contest disqualify Ana").await;
    table.press(organiser, &done, "Clear and block").await.refuses(Refusal::ManagersOnly);
    table.press(MOD, &done, "Clear and block").await.says("cleared").says("Ana cannot play");
    table.press(MOD, &table.say(MOD, "/contest disqualify Ben").await, "Block only").await;
    table.say(CYD, "/leaderboard").await.says("Ben").omits("Ana");
    for blocked in [ANA, BEN] {
        table.say(blocked, "/daily").await.refuses(Refusal::Blocked { until: None });
    }
}
