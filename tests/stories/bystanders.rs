//! What someone else does costs a player nothing.

use crate::table::*;

#[tokio::test]
async fn a_game_with_its_own_clock_is_stopped_by_no_bystander() {
    let dee = Person::named("Dee");
    for mode in ["duel", "teams", "race"] {
        let table = Table::new().await;
        if mode == "duel" {
            let offer = table.say(ANA, "/cowbull duel Ben minutes:1440").await;
            let accepted = table.press(BEN, &offer, "Accept").await;
            table.choose_secret(ANA, &accepted, "2468").await;
            table.choose_secret(BEN, &accepted, "1357").await;
        } else {
            let start = table.say(ANA, &format!("/cowbull start mode:{mode} minutes:1440")).await;
            let presses = [(ANA, "Join Red"), (BEN, "Join Blue"), (ANA, "Start")];
            for (who, label) in presses.into_iter().filter(|_| mode == "teams") {
                table.press(who, &start, label).await;
            }
        }
        table.guess(ANA, "1234").await;
        let until = table.now() + minutes(1440);
        table.wait(minutes(600)).await;
        table.say(dee, "/cowbull stop").await.fouls(Foul::HasOwnClock { until });
        table.say(MOD, "/cowbull stop").await.says("Mod stopped it");
    }
}

#[tokio::test]
async fn a_racer_who_stops_a_quiet_race_gives_up_only_their_own_part() {
    let table = Table::new().await;
    table.say(ANA, "/cowbull start mode:race minutes:600").await;
    for who in [ANA, BEN] {
        table.guess(who, "1234").await;
    }
    table.wait(minutes(60)).await;
    table.say(BEN, "/cowbull stop").await.says("given up this race");
    table.say(BEN, "/cowbull stop").await.says("the race goes on");
    table.guess(ANA, "1235").await.says("2 used");
}

#[tokio::test]
async fn a_lobby_is_idle_only_once_nobody_joins() {
    let table = Table::new().await;
    let lobby = table.say(ANA, "/cowbull start mode:teams").await;
    table.wait(minutes(9)).await;
    table.press(BEN, &lobby, "Join Red").await;
    let until = table.now() + minutes(5);
    table.say(CYD, "/cowbull stop").await.fouls(Foul::MayNotStop { until });
    table.wait(minutes(5)).await;
    table.say(CYD, "/cowbull stop").await.says("Cyd stopped it");
}

#[tokio::test]
async fn a_stopped_game_is_a_loss_only_for_whoever_stopped_it() {
    let table = Table::with_secret("4580").await;
    table.guess(ANA, "1234").await;
    table.guess(BEN, "1235").await;
    table.say(ANA, "/cowbull stop").await;
    table.dealing("4580").say(ANA, "/cowbull start mode:race").await;
    table.guess(CYD, "1234").await;
    table.say(MOD, "/cowbull stop").await;
    assert_eq!(table.results().await, ["Ana lost 2 ranked", "Ben void 2 ranked", "Cyd void 11"]);
}
