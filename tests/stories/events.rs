//! What organisers do to contests and tournaments from `/cowbull events`.

use insta::assert_snapshot;
use jiff::SignedDuration;

use crate::{
    table::*,
    tournaments::{Play, lobby, play},
};

const DAY: SignedDuration = SignedDuration::from_hours(24);
const ZOE: Person = Person { name: "Zoe", ..MOD };

async fn open(table: &Table, who: Person, title: &str) -> Seen {
    table.press(who, &table.say(who, "/cowbull events").await, title).await
}

async fn form(table: &Table, who: Person, title: &str) -> Seen {
    table.press(who, &open(table, who, title).await, "Edit").await
}

async fn edit(table: &Table, title: &str, field: &str, typed: &str) -> Seen {
    table.fill(MOD, &form(table, MOD, title).await, &[(field, text(typed))]).await
}

async fn rule(table: &Table, title: &str, player: Person, button: &str) -> Seen {
    table.press(MOD, &table.pick(MOD, &open(table, MOD, title).await, player).await, button).await
}

fn text(typed: &str) -> Value {
    Value::Text(typed.into())
}

fn latest(table: &Table, channel: u64) -> Seen {
    table.public(ANA.in_channel(channel)).pop().unwrap()
}

fn take_pings(table: &Table) -> Vec<PlayerId> {
    std::mem::take(&mut table.room.state().pings)
}

/// Plays the round that is on, in which only the `solvers` find their secrets.
async fn play_round(table: &Table, channel: u64, solvers: &[Person], others: &[Person]) {
    let round = latest(table, channel);
    for (people, how) in [(solvers, Play::Well), (others, Play::InVain)] {
        for who in people {
            play(table, who.in_channel(channel), &round, how).await;
        }
    }
    table.wait(seconds(3)).await;
}

async fn points(table: &Table) -> Vec<String> {
    table.sql("SELECT name || ' ' || ever || ' ' || month FROM point_totals JOIN members USING (server, player) ORDER BY name").await
}

#[tokio::test]
async fn a_month_in_which_every_control_is_used() {
    let (mut table, mut seen) = (Table::new().await, vec![]);
    table.say(MOD, "/cowbull-admin daily hour:13").await;
    table
        .say(MOD, "/contest start Seasn scope:server every:month winners:1 prize:A mgu role:4")
        .await;
    lobby(&table, "Cup when:every friday 8pm rounds:1 role:1 prize:Fame", &[ANA, BEN]).await;
    table.win_against(ANA, BEN).await;
    let mended = table
        .fill(
            MOD,
            &form(&table, MOD, "Seasn #1").await,
            &[("name", text("Season")), ("prize", text("A mug"))],
        )
        .await;
    seen.push(mended.says("rest of the series").clone());
    edit(&table, "Season #1", "when", "fri 8pm").await.refuses_with("refused-seasons-end");

    let moved = [("when", text("sat 8pm")), ("channel", Value::Channel(ChannelId(11).into()))];
    table.fill(MOD, &form(&table, MOD, "Cup #1").await, &moved).await;
    table.restart().await;
    seen.extend(table.wait(seconds(1)).await);
    assert_eq!(take_pings(&table), [ANA.id(), BEN.id()]);
    assert!(table.public(ANA).iter().all(|it| it.answer.poster().is_none()), "the old lobby stays");
    let shown = open(&table, MOD, "Cup #1").await;
    table.press(MOD, &shown, "Skip next").await.says("skipped");
    table.press(MOD, &shown, "Skip next").await.refuses_with("refused-event-changed");
    table.wait(minutes(9)).await;
    assert_eq!(take_pings(&table), []);
    table.wait(minutes(1)).await;
    assert_eq!(take_pings(&table).len(), 2);

    table.wait(DAY * 12).await;
    table.say(MOD, "/cowbull-admin daily hour:14").await;
    table.wait(minutes(110)).await;
    latest(&table, 10).says(r"Cup \#1** is today");
    table.wait(minutes(5 * 60)).await;
    table.wait(minutes(60)).await;
    table.press(CYD.in_channel(11), &latest(&table, 11), "Join").await.says("already begun");
    table.press(CYD.in_channel(11), &latest(&table, 11), "Guess").await;
    table.advance(seconds(10));
    play_round(&table, 11, &[ANA, CYD], &[BEN]).await;
    let (ending, paid) = (latest(&table, 11), points(&table).await);
    let first = take_pings(&table).pop().unwrap();
    let (winner, second) = if first == ANA.id() { (ANA, CYD) } else { (CYD, ANA) };
    table.press(BEN, &ending, "Join").await.says("You're in");
    assert_eq!(table.room.holders(1), [winner.id()].into());

    table.wait(DAY * 2).await;
    latest(&table, 10).says("Last week");
    seen.push(table.pick(MOD, &open(&table, MOD, "Cup #1").await, winner).await);
    rule(&table, "Cup #1", winner, "Disqualify").await;
    table.restart().await;
    table
        .say(MOD, &format!("/contest disqualify {} name:cup #1", winner.name))
        .await
        .says("disqualified");
    table.wait(seconds(1)).await;
    seen.push(latest(&table, 11));
    assert_eq!(
        (take_pings(&table), table.room.holders(1)),
        (vec![second.id()], [second.id()].into())
    );
    assert_ne!(points(&table).await, paid);
    rule(&table, "Cup #1", winner, "Reinstate").await;
    table.wait(seconds(1)).await;
    assert_eq!((points(&table).await, table.room.holders(1)), (paid, [winner.id()].into()));

    let question = table.press(MOD, &open(&table, MOD, "Cup #2").await, "Cancel").await;
    table.press(ANA, &question, "Confirm").await.refuses(Refusal::ManagersOnly);
    table.press(MOD, &question, "Confirm").await;
    table.press(MOD, &question, "Confirm").await.refuses_with("refused-event-over");
    take_pings(&table);
    table.wait(seconds(1)).await;
    assert_eq!(take_pings(&table), [BEN.id()]);

    table.solve_daily(ANA).await;
    table.say(MOD, "/cowbull-admin settings pace:0").await.says("Season");
    table.say(MOD, "/cowbull-admin daily hour:13").await;
    table.wait(DAY * 8).await;
    table.solve_daily(ANA).await;
    table.wait(DAY * 7).await;
    latest(&table, 10).says("last day");
    table.wait(DAY).await;
    table
        .say(MOD, "/contest disqualify Ana name:Cup #1")
        .await
        .refuses_with("refused-too-late-to-correct");
    let events = table.say(MOD, "/cowbull events").await;
    seen.extend([
        events.clone(),
        table.press(MOD, &events, "Activity").await,
        table.press(MOD, &events, "Log").await,
    ]);
    table.press(ANA, &events, "Log").await.refuses(Refusal::ManagersOnly);
    table.say(ANA, "/cowbull events").await.omits("[Log]");
    open(&table, ANA, "Season #2").await.says("A mug").omits("[Edit]");
    assert_snapshot!(Vec::from_iter(seen.iter().map(Seen::text)).join("\n\n---\n"));

    for who in [MOD, ANA, CYD] {
        table.forget(who).await;
        table.wait(seconds(1)).await;
        assert_eq!(table.holders_of(&who.id().to_string()).await, [""; 0]);
    }
    table.wait(DAY * 91).await;
    assert_eq!(table.sql("SELECT deed FROM log").await, [""; 0]);
}

#[tokio::test]
async fn a_bad_field_changes_nothing_and_keeps_what_was_typed() {
    let mut table = Table::new().await;
    lobby(&table, "Cup when:fri 8pm", &[]).await;
    let opened = form(&table, MOD, "Cup").await;
    let refused =
        table.fill(MOD, &opened, &[("prize", text("A *mug*")), ("when", text("fri 7:30"))]).await;
    refused.says("**When**").says("2026-03-06 19:30");
    open(&table, MOD, "Cup").await.omits("mug");
    table.restart().await;
    let again = table.press(MOD, &refused, "Edit").await;
    assert_eq!([again.holds("prize"), again.holds("when")], [Some("A *mug*"), Some("fri 7:30")]);
    let closed = PickedChannel { is_open_to_picker: false, ..ChannelId(11).into() };
    table
        .fill(MOD, &opened, &[("channel", Value::Channel(closed))])
        .await
        .refuses_with("refused-not-your-channel");
    table.fill(ANA, &again, &[]).await.refuses(Refusal::ManagersOnly);
    table.fill(MOD, &again, &[("when", text("fri 7:30pm"))]).await.says(r"A \*mug\*");
}

#[tokio::test]
async fn two_managers_who_edit_at_once_undo_nothing_unnoticed() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup prize:A mug").await;
    let (first, second) = (form(&table, MOD, "Cup").await, form(&table, ZOE, "Cup").await);
    table.fill(MOD, &first, &[("prize", text("A hat"))]).await;
    table.fill(ZOE, &second, &[("name", text("Open"))]).await.says("Open").says("A hat");
    let refused = table.fill(ZOE, &second, &[("prize", text("A cow"))]).await;
    let again = table.press(ZOE, refused.says("Someone else").says("A hat"), "Edit").await;
    table.fill(ZOE, &again, &[]).await.says("A cow");
}

#[tokio::test]
async fn a_contests_end_and_posts_move_but_not_what_counts() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Cup hours:1").await;
    let moved = [("when", text("in 3 hours")), ("channel", Value::Channel(ChannelId(11).into()))];
    table.fill(MOD, &form(&table, MOD, "Cup").await, &moved).await;
    assert!(table.wait(minutes(120)).await.is_empty());
    table.win_against(ANA, BEN).await;
    table.win_against(CYD.in_channel(11), BEN.in_channel(11)).await;
    table.wait(minutes(60)).await;
    latest(&table, 11).says("Ana").omits("Cyd");
    assert_eq!(take_pings(&table), [ANA.id()]);
}

#[tokio::test]
async fn a_frozen_list_is_corrected_without_a_recount_and_a_later_role_stays() {
    let table = Table::new().await;
    for name in ["First", "Second"] {
        table.say(MOD, &format!("/contest start {name} hours:1 winners:1 role:1")).await;
        let leader = if name == "First" { ANA } else { CYD };
        for who in [leader, leader, BEN] {
            table.win_against(who, MOD).await;
        }
        table.wait(minutes(61)).await;
    }
    table.press(MOD, &table.say(MOD, "/cowbull-admin reset").await, "Confirm").await;
    table.say(MOD, "/contest disqualify Ana name:First").await;
    table.wait(seconds(1)).await[0].says("corrected").says("**1** · Ben");
    assert_eq!(table.room.holders(1), [CYD.id()].into());
    table.say(MOD, "/contest disqualify Cyd name:Second").await;
    table.forget(CYD).await;
    table.wait(seconds(1)).await;
    assert_eq!(table.room.holders(1), [BEN.id()].into());
    table.say(BEN, "/contest winners Second").await.says("**1** · Ben").omits("Deleted");
    table
        .say(MOD, "/contest disqualify Ana name:Second")
        .await
        .refuses_with("refused-not-in-event");
}

#[tokio::test]
async fn someone_who_has_left_wins_nothing() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Open hours:1 winners:1 role:4").await;
    for who in [ANA, ANA, BEN] {
        table.win_against(who, CYD).await;
    }
    lobby(&table, "Cup when:in 1m rounds:1 role:1", &[ANA, BEN]).await;
    table.wait(minutes(1)).await;
    let round = latest(&table, 10);
    table.press(BEN, &round, "Guess").await;
    table.advance(seconds(10));
    play(&table, ANA, &round, Play::Well).await;
    table.room.state().left.push(ANA.id());
    play(&table, BEN, &round, Play::Well).await;
    table.wait(minutes(60)).await;
    assert_eq!(
        [table.room.holders(1), table.room.holders(4)],
        [[BEN.id()].into(), [BEN.id()].into()]
    );
}

#[tokio::test]
async fn no_round_waits_for_a_blocked_player_and_their_rival_goes_through() {
    let (table, dee) = (Table::new().await, Person::named("Dee"));
    lobby(&table, "Cup when:in 1m format:knockout", &[ANA, BEN, CYD, dee]).await;
    table.wait(minutes(1)).await;
    play_round(&table, 10, &[ANA, BEN], &[CYD]).await;
    table.say(MOD, "/contest disqualify Dee name:Cup").await;
    table.say(MOD, "/contest disqualify Ana name:Cup").await;
    table.wait(seconds(1)).await;
    table
        .say(MOD, "/contest reinstate Ana name:Cup")
        .await
        .refuses_with("refused-play-has-moved-on");
    table.wait(seconds(20)).await;
    latest(&table, 10).says("Ben wins");

    lobby(&table, "League when:in 1m rounds:1", &[ANA, BEN]).await;
    table.wait(minutes(1)).await;
    play_round(&table, 10, &[BEN], &[]).await;
    table.say(MOD, "/cowbull-admin block Ana").await;
    table.wait(seconds(1)).await;
    latest(&table, 10).says("Ben wins").omits("Ana");
    table
        .say(MOD, "/contest reinstate Ana name:League")
        .await
        .refuses_with("refused-still-blocked");
}

#[tokio::test]
async fn a_player_who_is_reinstated_at_once_plays_their_match_and_absentees_come_last() {
    let (table, dee) = (Table::new().await, Person::named("Dee"));
    lobby(&table, "Cup when:in 1m format:knockout", &[ANA, BEN, CYD, dee]).await;
    table.wait(minutes(1)).await;
    for ruling in ["disqualify", "reinstate"] {
        table.say(MOD, &format!("/contest {ruling} Ben name:Cup")).await;
    }
    play_round(&table, 10, &[BEN, CYD], &[]).await;
    table.wait(minutes(5)).await;
    table.wait(seconds(20)).await;
    table.wait(minutes(5)).await;
    let export = table.say(MOD, "/contest export Cup").await;
    let text = String::from_utf8(export.screen().file.clone().unwrap().bytes).unwrap();
    let place = |name| text.find(name).unwrap();
    assert!(place("Ben").max(place("Cyd")) < place("Ana").min(place("Dee")), "{text}");
}

#[tokio::test]
async fn a_cancelled_contest_has_no_winners_and_a_stopped_game_says_by_whom() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Season every:week role:1").await;
    table.win_against(ANA, BEN).await;
    let question = table.press(MOD, &open(&table, MOD, "Season #1").await, "Cancel").await;
    table.press(MOD, &question, "Confirm").await;
    table.wait(seconds(1)).await[0].says("cancelled").omits("Ana");
    assert!(table.wait(DAY * 8).await.is_empty() && table.room.holders(1).is_empty());
    table.start(ANA, "", "9876").await;
    table.say(MOD, "/cowbull stop").await.says("Mod stopped it");
}

#[tokio::test]
async fn a_reminder_skips_leavers_and_the_blocked_and_names_the_server_for_a_deleted_channel() {
    let table = Table::new().await;
    for who in [ANA, BEN, CYD] {
        table.press(who, &table.solve_daily(who).await, "Remind me").await;
        table.wait(seconds(2)).await;
    }
    table.room.state().left.push(ANA.id());
    table.say(MOD, "/cowbull-admin block Ben").await;
    table.app.channel_deleted(ServerId(1), ChannelId(10)).await.unwrap();
    table.wait(DAY + minutes(10 * 60)).await;
    let inbox = |who: Person| table.room.messages(ChannelId(who.id().0), Visibility::Private);
    assert_eq!([ANA, BEN, CYD].map(|who| inbox(who).len()), [1, 1, 2]);
    inbox(CYD)[1].says("The Barn").omits("<#10>");
}

#[tokio::test]
async fn a_contact_can_be_cleared_and_stays_cleared_through_a_refused_edit() {
    let table = Table::new().await;
    table.say(MOD, "/contest start Prize players:1 prize:Tea").await;
    table.say(MOD, "/tournament create Cup when:20:00").await;
    for title in ["Prize", "Cup"] {
        let answers = [("contact", Value::Nobody), ("when", text("soon"))];
        let refused = table.fill(MOD, &form(&table, MOD, title).await, &answers).await;
        let again = table.send(MOD, pressing(&refused.screen().keys().next().unwrap().id())).await;
        assert_eq!(again.form().fields[4].input, Input::Person(None));

        open(&table, MOD, title).await.says("Organised by");
        table.fill(MOD, &form(&table, MOD, title).await, &answers[..1]).await;
        open(&table, MOD, title).await.omits("Organised by");
    }
    table.win(ANA, 2).await;
    table.say(MOD, "/contest stop").await.says("Ask a manager");
}

#[tokio::test]
async fn a_time_alone_keeps_the_events_day() {
    let table = Table::new().await;
    table.say(MOD, "/tournament create Cup when:March 12 8pm").await;
    let form = table.send(MOD, pressing("event:t1:edit")).await;
    table.fill(MOD, &form, &[("when", Value::Text("21:00".into()))]).await.says("saved");
    assert_eq!(table.sql("SELECT local FROM tournaments").await, ["2026-03-12T21:00:00"]);
}
