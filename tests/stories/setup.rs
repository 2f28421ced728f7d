//! Setting a server up with one form.

use crate::table::*;

const DAY: jiff::SignedDuration = jiff::SignedDuration::from_hours(24);

fn text(typed: &str) -> Value {
    Value::Text(typed.into())
}

/// Fills the form in. Whatever is not given stays as the form held it.
async fn preview(table: &Table, answers: &[(&str, Value)]) -> Seen {
    table.fill(MOD, &table.say(MOD, "/cowbull-admin setup").await, answers).await
}

async fn set_up(table: &Table, answers: &[(&str, Value)]) -> Seen {
    let done = table.press(MOD, &preview(table, answers).await, "Confirm").await;
    table.wait(seconds(1)).await;
    done
}

async fn all_that_is_set_up(table: &Table) -> Vec<String> {
    table
        .sql(
            "SELECT format('morning %s %s crown %s', channel, hour, crown) FROM mornings
             UNION ALL SELECT format('%s %s %s %s role %s', name, channel, local, every, role) FROM tournaments WHERE stage = 'early'
             UNION ALL SELECT format('%s #%s %s %s %s %s role %s', name, season, coalesce(posts_in, channel), scoring, every, prize, role)
             FROM contests WHERE NOT frozen",
        )
        .await
}

#[tokio::test]
async fn one_form_leads_to_a_crowned_season() {
    let table = Table::new().await;
    let mut shown = preview(&table, &[("zone", text("madrid")), ("prize", text("A mug"))]).await;
    for choice in
        ["Morning post · 08:00", "Weekly tournament · Saturday", "Weekly tournament · 18:00"]
    {
        shown = table.press(MOD, &shown, choice).await;
    }
    assert_eq!(all_that_is_set_up(&table).await, [""; 0]);
    let done = table.press(MOD, &shown, "Confirm").await;
    insta::assert_snapshot!(format!("{}\n\n{}", shown.text(), done.text()));
    table.wait(seconds(1)).await.iter().find(|it| it.text().contains("Weekly Cup")).unwrap();
    assert_eq!(table.room.state().made_roles, ["Crown", "Champion"]);
    assert_eq!(
        all_that_is_set_up(&table).await,
        [
            "morning 10 8 crown 8",
            "Weekly Cup 10 2026-03-07T18:00:00 week role ",
            "Season #1 10 daily month A mug role 9"
        ]
    );

    table.say(CYD, "/daily").await.says("Each player has a different secret");
    table.solve_daily_in(ANA, 4).await;
    table.solve_daily_in(BEN, 6).await;
    table.wait(DAY).await;
    table.wait(seconds(1)).await;
    assert_eq!(table.room.holders(8), [ANA.id()].into());
    table.wait(DAY * 29).await;
    table.wait(seconds(1)).await;
    assert_eq!(table.room.holders(9), [ANA.id()].into());
    assert_eq!(
        all_that_is_set_up(&table).await.pop().unwrap(),
        "Season #2 10 daily month A mug role 9"
    );
}

#[tokio::test]
async fn confirming_twice_or_again_later_makes_nothing_twice() {
    let mut table = Table::new().await;
    let (first, other_manager) = (preview(&table, &[]).await, Person { name: "Max", ..MOD });
    let form = table.say(other_manager, "/cowbull-admin setup").await;
    let second = table.fill(other_manager, &form, &[]).await;
    table.press(MOD, &first, "Confirm").await.says("is set up");
    table.press(MOD, &first, "Confirm").await.refuses_with("refused-setup-over");
    table.restart().await;
    table.press(other_manager, &second, "Confirm").await.says("is set up");
    table.wait(seconds(1)).await;
    let (once, log) = (all_that_is_set_up(&table).await, table.sql("SELECT deed FROM log").await);
    set_up(&table, &[]).await;
    assert_eq!((once.len(), table.room.state().made_roles.len()), (3, 2));
    assert_eq!(
        (all_that_is_set_up(&table).await, table.sql("SELECT deed FROM log").await),
        (once, log)
    );
}

#[tokio::test]
async fn a_bad_part_changes_nothing_is_named_and_keeps_what_was_typed() {
    let table = Table::new().await;
    let shut =
        PickedChannel { posting: Err(CannotPost::MissingPermission), ..ChannelId(11).into() };
    for (bad, part) in [
        (("zone", text("CST")), "**Time zone**"),
        (("zone", text("Narnia")), "**Time zone**"),
        (("channel", Value::Channel(shut)), "**Channel**"),
        (("turn-on", text("mt")), "**Prize**"),
    ] {
        let refused =
            preview(&table, &[bad, ("zone", text("Tokyo")), ("prize", text("A *mug*"))]).await;
        refused.says("Nothing was changed").says(part).omits("Confirm");
        let again = table.press(MOD, &refused, "Edit").await;
        assert_eq!(
            again.form().fields[3].input,
            Input::Text { typed: Some("A *mug*".into()), max_chars: 200 }
        );
    }
    assert_eq!(all_that_is_set_up(&table).await, [""; 0]);
    table.say(MOD, "/cowbull-admin settings").await.says("UTC");
    table.send(ANA, pressing("go:setup")).await.refuses(Refusal::ManagersOnly);
}

#[tokio::test]
async fn without_manage_roles_the_rest_is_set_up_and_the_link_is_offered() {
    let table = Table::new().await;
    let without = async |command| {
        let hierarchy =
            Hierarchy { mending_link: Some("https://discord.com/x".into()), ..hierarchy() };
        let request = Request { hierarchy: Some(hierarchy.into()), ..table.request(MOD, command) };
        let answer = table.app.handle(request).await.unwrap();
        let Output::Screen(screen) = answer.render(Audience::room(Language::En)) else {
            panic!("a screen")
        };
        assert!(screen.body.contains("(https://discord.com/x)"), "{}", screen.body);
        screen
    };
    let shown = without(filled(&table.say(MOD, "/cowbull-admin setup").await, &[])).await;
    without(pressing(&shown.keys().find(|it| it.label == "Confirm").unwrap().id())).await;
    table.wait(seconds(1)).await;
    assert_eq!(
        (all_that_is_set_up(&table).await.len(), table.room.state().made_roles.len()),
        (3, 0)
    );

    set_up(&table, &[("turn-on", text("mtsr"))]).await;
    assert_eq!(all_that_is_set_up(&table).await[0], "morning 10 9 crown 8");
}

#[tokio::test]
async fn opened_again_it_moves_and_turns_off_what_it_made() {
    let table = Table::new().await;
    set_up(&table, &[]).await;
    table.solve_daily(ANA).await;
    set_up(&table, &[("channel", Value::Channel(ChannelId(11).into())), ("prize", text("Tea"))])
        .await;
    assert_eq!(
        all_that_is_set_up(&table).await,
        [
            "morning 11 9 crown 8",
            "Weekly Cup 11 2026-03-06T20:00:00 week role ",
            "Season #1 11 daily month Tea role 9"
        ]
    );
    set_up(&table, &[("turn-on", text(""))]).await.says("No season follows");
    assert_eq!(all_that_is_set_up(&table).await, ["Season #1 11 daily  Tea role "]);
    table.say(ANA, "/contest winners").await.says("Ana");

    table.wait(DAY * 31).await;
    set_up(&table, &[]).await;
    assert_eq!(all_that_is_set_up(&table).await[2], "Season #2 10 daily month  role 9");
    assert_eq!(table.room.state().made_roles.len(), 2);
}

#[tokio::test]
async fn it_leaves_alone_what_was_made_by_command() {
    let table = Table::new().await;
    for line in [
        "/cowbull-admin daily hour:7",
        "/tournament create Mine when:sun 5pm every:week",
        "/contest start Season hours:48",
    ] {
        table.say(MOD, line).await;
    }
    let before = all_that_is_set_up(&table).await;
    let elsewhere = ("channel", Value::Channel(ChannelId(11).into()));
    set_up(&table, &[elsewhere]).await.says("**Morning post** was set up by command");
    set_up(&table, &[("turn-on", text("sr"))]).await;
    let after = all_that_is_set_up(&table).await;
    assert_eq!(after, [before, vec!["Season 2 #1 11 daily month  role 8".into()]].concat());
    assert_eq!(table.room.state().made_roles, ["Champion"]);
}

#[tokio::test]
async fn each_invitation_gets_one_welcome_whose_buttons_leave_it_in_place() {
    let mut table = Table::new().await;
    let (server, channel) = (ServerId(1), Some(ChannelId(10)));
    let first = Invitation { server, at: table.now(), channel, language: Language::En };
    let connect = async |table: &Table, invitation| {
        table.app.present_in(server).await.unwrap();
        table.app.invited(invitation).await.unwrap();
        table.wait(seconds(1)).await
    };
    let welcome = connect(&table, first).await.remove(0);
    welcome.says("[Learn] [Start a game] [Set up]");
    table.restart().await;
    assert!(connect(&table, first).await.is_empty());

    let welcome = table.only_public(ANA);
    table.press(ANA, &welcome, "Learn").await.says("(Private)");
    table.press(ANA, &welcome, "Start a game").await.says("(Public)").says("Ana started a game");
    assert_eq!(table.press(MOD, &welcome, "Set up").await.form().fields.len(), 4);
    table.public(ANA)[0].says("[Set up]");

    table.app.removed_from(server).await.unwrap();
    let again = Invitation { at: table.now(), ..first };
    connect(&table, again).await[0].says("[Set up]");
}
