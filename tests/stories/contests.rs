use insta::assert_snapshot;

use crate::table::*;

#[tokio::test]
async fn a_contest_ends_by_itself_in_a_list_that_stays() {
    let mut table = Table::new().await;
    table.win_against(CYD, ANA).await;
    table.advance(seconds(1));
    let start = "/contest start name:Friday *night* prize:A mug, @everyone hours:2 winners:1";
    table.say(ANA, start).await.refuses(Refusal::ManagersOnly);
    let started = table.say(MOD, start).await;

    for (winner, other) in [(ANA, BEN), (BEN, ANA), (ANA, CYD), (BEN, CYD), (CYD, ANA)] {
        table.win_against(winner, other).await;
    }
    table.win(CYD, 1).await;
    table.win_against(CYD.in_channel(11), ANA.in_channel(11)).await;
    let running = table.say(CYD, "/contest winners").await;
    table.advance(minutes(120));
    table.win_against(CYD, ANA).await;
    table.restart().await;
    let ended = table.wait(seconds(0)).await.remove(0);

    table.press(MOD, &table.say(MOD, "/cowbull-admin reset").await, "Confirm").await;
    table
        .say(MOD, "/contest start friday *NIGHT*")
        .await
        .refuses_with("refused-contest-name-taken");
    table.say(MOD, "/contest start Saturday").await;
    assert_eq!(table.say(CYD, "/contest winners friday *night*").await.text(), ended.text());
    table
        .say(CYD, "/contest winners Sunday")
        .await
        .says("(Private)")
        .says("**Saturday**, **Friday");
    assert_snapshot!([started, running, ended].map(|seen| seen.text()).join("\n\n---\n"));
}

#[tokio::test]
async fn the_daily_cap_and_disqualification_hold_a_player_back() {
    let table = Table::new().await;
    table.say(MOD, "/contest stop").await.refuses_with("refused-no-contest-running");
    table.say(MOD, "/contest start Cup hours:48 players:1 daily-cap:2").await;
    for who in [ANA, ANA, ANA, BEN] {
        table.win(who, 1).await;
    }
    table.wait(minutes(12 * 60)).await;
    table.win(ANA, 1).await;
    table.say(MOD, "/contest disqualify Nobody").await.refuses_with("refused-not-a-player");
    table.say(MOD, "/contest disqualify Ben").await.says("Ben is disqualified");
    table.say(MOD.in_channel(11), "/contest stop").await.says("Ana · 3 wins").omits("Ben");
    table.wait(seconds(0)).await[0].says("Ana · 3 wins");
}

#[tokio::test]
async fn the_export_is_a_safe_spreadsheet_for_managers() {
    let table = Table::new().await;
    table.say(MOD, "/contest start name:=Cup prize:Tea, \"green\" players:1 winners:1").await;
    let [ming, sly] = ["小明", "=1+1"].map(Person::named);
    table.win(ming, 1).await;
    table.win(sly, 2).await;
    table.say(ANA, "/contest export").await.refuses(Refusal::ManagersOnly);
    let export = table.say(MOD, "/contest export").await;
    let csv = export.says("(Private)").screen().file.clone().unwrap().bytes;
    let expected = format!(
        "\u{feff}rank,user_id,name,wins,average_attempts,winner,contest,prize,wins_from,points_from,\
         games_with_others,played_most_with,games_with_them,dailies_solved,dailies_in_two_guesses,seconds_to_solve,\
         new_accounts_played_with,games_with_erased_players\r\n\
         1,<@{}>,小明,1,1.00,yes,'=Cup,\"Tea, \"\"green\"\"\",together 1,,0,,0,0,0,0,0,0\r\n\
         2,<@{}>,'=1+1,1,2.00,no,'=Cup,,together 1,,0,,0,0,0,1,0,0\r\n",
        ming.id(),
        sly.id()
    );
    assert_eq!(String::from_utf8(csv).unwrap(), expected);

    let german = Audience { reader: Some(Language::De), ..Audience::room(Language::En) };
    let Output::Screen(screen) = export.answer.render(german) else { panic!("a screen") };
    let csv = String::from_utf8(screen.file.unwrap().bytes).unwrap();
    assert!(csv.contains(";小明;1;1,00;yes;'=Cup;\"Tea, \"\"green\"\"\";"), "{csv}");
}

#[tokio::test]
async fn the_longest_name_prize_and_tie_fit_and_longer_are_refused() {
    let (table, organiser) =
        (Table::new().await, Person { authority: MOD.authority, ..Person::longest_named(0) });
    let start = |name: usize, prize: usize| {
        format!(
            "/contest start name:{} prize:{} players:1 daily-cap:9",
            "*".repeat(name),
            "*".repeat(prize)
        )
    };
    table.say(MOD, &start(61, 1)).await.refuses(Refusal::TextLength { option: "name", most: 60 });
    table
        .say(MOD, &start(1, 201))
        .await
        .refuses(Refusal::TextLength { option: "prize", most: 200 });
    table.say(organiser, &start(60, 200)).await;
    for number in 0..40 {
        table.win(Person::longest_named(number), 1).await;
    }
    table.say(ANA, "/contest winners").await.says("did not fit");
    table.say(MOD, "/contest stop").await.says("did not fit").says("claim your prize");
}
