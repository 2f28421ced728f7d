//! Writing the database that a release is held to. `releases` opens it again.

use crate::{
    races::solve,
    releases::released,
    table::*,
    tournaments::{Play, play, play_on},
};

/// Each of these games is played to its end in a channel numbered from 100, and left live in one
/// numbered from 200.
pub const STARTS: [&str; 8] = [
    "rules:words",
    "rules:colours",
    "rules:baseball",
    "rules:1a2b hard:true",
    "secret:evasive",
    "digits:5 repeats:true attempts:20 minutes:90",
    "mode:race luck:even",
    "mode:solo rules:colours colours:8",
];
const DEE: Person = Person::named("Dee");

#[tokio::test]
#[ignore = "writes tests/databases/VERSION.db, once for each release that changes the schema"]
async fn write_this_versions_database() {
    let table = Table::new().await;
    set_up(&table).await;
    finish_games(&table).await;
    finish_events(&table).await;
    finish_friendly_games(&table).await;
    use_every_control(&table).await;
    table.wait(minutes(7 * 24 * 60)).await;
    table.say(MOD, "/cowbull-admin settings timezone:Tokyo").await;
    begin_games(&table).await;
    begin_friendly_games(&table).await;
    begin_events(&table).await;
    train(&table).await;
    leave_traces(&table).await;

    println!("written at {}", table.now());
    let database = DatabaseFile::at(table.folder.path().join("test.db"));
    database.back_up(&released(VERSION)).await.unwrap();
}

/// Gives a manager of a second server, whose settings are the other way round.
pub fn elsewhere() -> Person {
    MOD.in_realm(Realm::Server(ServerId(2)), 20)
}

async fn set_up(table: &Table) {
    for line in [
        "/cowbull-admin settings wording:classic pace:2 timezone:Madrid turns:true max-minutes:120 organisers:6",
        "/cowbull-admin settings variety:true",
        "/cowbull-admin daily channel:9 hour:9 ping:4 crown:1",
        "/contest start Season scoring:points scope:server every:week winners:1 role:5 prize:A mug",
    ] {
        table.say(MOD, line).await.omits("try again");
    }
    let there = "/cowbull-admin settings rules:words language:es tidy:false allow-channel:20";
    table.say(elsewhere(), there).await;
    table.say(elsewhere(), "/cowbull-admin block Cyd").await;
    table
        .press(elsewhere(), &table.say(elsewhere(), "/cowbull-admin reset").await, "Confirmar")
        .await;
}

async fn finish_games(table: &Table) {
    for (channel, options) in (100..).zip(STARTS) {
        table.say(ANA.in_channel(channel), &format!("/cowbull start {options}")).await;
        make_first_move(table, ANA.in_channel(channel)).await;
        play_on(table, ANA.in_channel(channel), Play::Well).await;
    }
    table.submit(BEN, &table.say(BEN, "/cowbull host").await, "4580").await;
    table.guess(ANA, "4580").await.says("Ana wins");
    table.say(ANA, "/cowbull start mode:race").await;
    solve(table, ANA, 3, "9876").await;
    solve(table, BEN, 4, "9875").await;
    table.wait(minutes(1)).await;
    table.duel(ANA, BEN).await;
    table.guess(ANA, "1357").await;
    table.guess(BEN, "1234").await.says("Ana wins");

    table.press(CYD, &table.say(CYD, "/cowbull menu").await, "Learn").await;
    play_on(table, CYD, Play::Well).await.says("Solved");
    table.press(BEN, &table.say(BEN, "/puzzle level:easy").await, "Explain").await;
    table.press(ANA, &table.solve_daily(ANA).await, "Remind me").await;
    table.win_against(ANA.in_chat(), BEN.in_chat()).await;
    table.win(ANA.in_realm(Realm::Direct, 30), 2).await;
}

async fn finish_events(table: &Table) {
    let in_thread = |who: Person| Person { parent: Some(who.place.channel), ..who.in_channel(19) };
    table
        .say(MOD, "/contest start name:Winter Cup prize:A cowbell daily-cap:3 rules:cowbull")
        .await;
    table.win_against(in_thread(BEN), in_thread(DEE)).await.says("Ben wins");
    table.say(MOD, "/contest stop Winter Cup").await;

    for (channel, options) in [(31, "League rounds:1 role:7"), (32, "Open format:knockout")] {
        let round = begin_tournament(table, channel, options, &[ANA, DEE]).await;
        play(table, ANA.in_channel(channel), &round, Play::Well).await;
        play(table, DEE.in_channel(channel), &round, Play::InVain).await;
    }
    table.say(MOD.in_channel(33), "/tournament create Rained Off when:in 1m").await;
    table.wait(minutes(1)).await;
    table.room.state().has_lost_roles = true;
}

async fn begin_games(table: &Table) {
    for (channel, options) in (200..).zip(STARTS) {
        table.say(ANA.in_channel(channel), &format!("/cowbull start {options}")).await;
        make_first_move(table, ANA.in_channel(channel)).await;
    }
    let (ana, ben) = (|channel| ANA.in_channel(channel), |channel| BEN.in_channel(channel));
    table.submit(ana(12), &table.say(ana(12), "/cowbull host").await, "7391").await;
    table.duel(ana(13), ben(13)).await;
    table.guess(ana(13), "1234").await;
    table.say(ana(14), "/cowbull duel open:true").await;
    let offer = table.say(ben(15), "/cowbull duel level:easy").await;
    table.choose_secret(ben(15), &offer, "4580").await;
    table.guess(ben(15), "1023").await;
    table.press(ben(16), &table.say(ben(16), "/cowbull menu").await, "Learn").await;
    table.say(ben(17), "/puzzle level:hard").await;
    table.start(ANA.in_chat(), "", "4580").await;

    table.dealing("7391").say(ana(18), "/daily 1023").await;
    table.start(ben(18), "", "4580").await;
    table.guess(ana(18), "7391").await.says("Which game is that guess for?");
    table.solve_daily(DEE).await;
    table.forget(DEE).await;
}

async fn begin_events(table: &Table) {
    table.say(MOD, "/contest disqualify Cyd").await.says("Cyd");
    table.say(MOD, "/cowbull-admin block Mallory hours:48").await;
    let weekly = "/tournament create Friday Cup when:fri 8pm every:week ping:4 rules:colours";
    table.press(ANA, &table.say(MOD.in_channel(41), weekly).await, "Join").await;

    let round = begin_tournament(table, 42, "Ladder rounds:1", &[ANA, BEN]).await;
    play(table, ANA.in_channel(42), &round, Play::Well).await;
    let round = begin_tournament(table, 43, "Shield format:knockout", &[ANA, BEN, CYD]).await;
    for who in [ANA, BEN, CYD].map(|who| who.in_channel(43)) {
        if !table.press(who, &round, "My standing").await.text().contains("straight on") {
            play(table, who, &round, Play::Well).await;
        }
    }
    table.app.removed_from(ServerId(2)).await.unwrap();
}

const OTHER_PRESETS: [&str; 6] =
    ["hitblow", "words-es", "words-pt", "words-fr", "words-de", "words-ru"];

async fn finish_friendly_games(table: &Table) {
    for (channel, rules) in (120..).zip(OTHER_PRESETS) {
        table.say(ANA.in_channel(channel), &format!("/cowbull start rules:{rules}")).await;
        play_on(table, ANA.in_channel(channel), Play::Well).await;
    }
    begin_teams(table, 130).await;
    table.guess(BEN.in_channel(130), "1023").await.says("Team Red wins");
    let card =
        table.dealing("4580").say(ANA.in_channel(131), "/cowbull start mode:challenge").await;
    table.press(BEN.in_channel(131), &card, "Play").await;
    table.guess(BEN.in_channel(131), "4580").await.says("Solved");
    table.dealing("4580").say(CYD, "/daily number:4580 day:friday").await.says("Solved");
    table.say(CYD.in_channel(132), "/cowbull start").await;
    table.say(MOD.in_channel(132), "/cowbull stop").await.says("Mod stopped it");
}

async fn use_every_control(table: &Table) {
    let open =
        async |title| table.press(MOD, &table.say(MOD, "/cowbull events").await, title).await;
    table.say(MOD.in_channel(34), "/tournament create Shaky when:fri 8pm every:week").await;
    let form = table.press(MOD, &open("Shaky #1").await, "Edit").await;
    table.fill(MOD, &form, &[("prize", Value::Text("A hat".into()))]).await.says("saved");
    table.press(MOD, &open("Shaky #1").await, "Skip next").await.says("skipped");
    table.press(MOD, &table.press(MOD, &open("Shaky #1").await, "Cancel").await, "Confirm").await;
    for line in [
        "/contest disqualify Ana name:League",
        "/contest reinstate Ana name:League",
        "/contest disqualify Dee name:Open",
        "/cowbull-admin block Mallory",
        "/cowbull-admin unblock Mallory",
    ] {
        table.say(MOD, line).await;
    }
    table
        .press(elsewhere(), &table.say(elsewhere(), "/cowbull-admin reset Mod").await, "Confirmar")
        .await;
}

async fn begin_friendly_games(table: &Table) {
    for (channel, rules) in (220..).zip(OTHER_PRESETS) {
        table.say(ANA.in_channel(channel), &format!("/cowbull start rules:{rules}")).await;
        make_first_move(table, ANA.in_channel(channel)).await;
    }
    let board = begin_teams(table, 230).await;
    let ben = BEN.in_channel(230);
    let notes = [("out", Value::Text("12".into())), ("ideas", Value::Text("a nine?".into()))];
    table.fill(ben, &table.press(ben, &board, "Notes").await, &notes).await.says("a nine?");
    let lobby = table.say(ANA.in_channel(231), "/cowbull start mode:teams").await;
    table.press(BEN.in_channel(231), &lobby, "Join Blue").await;
    let card =
        table.dealing("4580").say(ANA.in_channel(232), "/cowbull start mode:challenge").await;
    table.press(BEN.in_channel(232), &card, "Play").await;
    table.guess(BEN.in_channel(232), "4851").await;
    table.say(BEN.in_channel(232), "/cowbull hint kind:nudge").await;
    table
        .dealing("4580")
        .say(BEN.in_channel(233), "/daily number:1234 day:friday")
        .await
        .says("1 used");
    let form = table
        .press(
            MOD,
            &table.press(MOD, &table.say(MOD, "/cowbull events").await, "Season #2").await,
            "Edit",
        )
        .await;
    table
        .fill(MOD, &form, &[("when", Value::Text("soon".into()))])
        .await
        .says("Nothing was changed");
}

/// Ends an exercise and a retry, and leaves one of each live, in channels 240 and 241.
async fn train(table: &Table) {
    let cyd = |channel| CYD.in_channel(channel);
    table.dealing("9876").say(cyd(140), "/cowbull start mode:solo").await;
    for guess in ["1234", "1235"] {
        table.guess(cyd(140), guess).await;
    }
    let review = table.press(cyd(140), &table.guess(cyd(140), "9876").await, "Review").await;
    table.press(cyd(140), &review, "Retry").await;
    play_on(table, cyd(140), Play::Well).await.says("Solved");
    let lesson = table.send(cyd(140), pressing("lesson-puzzle:counting:1")).await;
    table.press(cyd(140), &lesson, "Explain").await;
    table.press(cyd(240), &review, "Retry").await;
    table.press(cyd(241), &table.send(cyd(241), pressing("go:mistakes")).await, "Practise").await;
}

/// Fills the tables that hold something only for a while, or only under the real binary.
async fn leave_traces(table: &Table) {
    let (server, eve) = (ServerId(3), Person::named("Eve"));
    let manager = MOD.in_realm(Realm::Server(server), 50);
    let invitation = Invitation {
        server,
        at: table.now(),
        channel: Some(ChannelId(50)),
        language: Language::En,
    };
    table.app.invited(invitation).await.unwrap();
    let preview =
        async || table.fill(manager, &table.say(manager, "/cowbull-admin setup").await, &[]).await;
    table.press(manager, &preview().await, "Confirm").await;
    preview().await;

    table.wait(seconds(61)).await;
    table.say(BEN.in_channel(17), "/cowbull hint kind:nudge").await;
    table.say(eve.in_channel(242), "/cowbull start mode:race").await;
    table.guess(eve.in_channel(242), "1023").await;
    let lobby = table.say(MOD.in_channel(44), "/tournament create Plate when:in 2 days").await;
    table.press(eve, &lobby, "Join").await;
    table.say(MOD, "/contest disqualify Eve name:Plate").await;
    table.guess(ANA.in_channel(242), "1023").await;
    table.forget(eve).await;
    table.guess(BEN.in_channel(242), "1023").await;

    table.app.store().hand_to(ApplicationId(100)).await.unwrap();
    let file = DatabaseFile::at(table.folder.path().join("test.db"));
    file.back_up(&table.folder.path().join("test.db.schema-26.backup")).await.unwrap();
    table.app.store().expire_leftovers(&file, table.now()).await.unwrap();
}

/// Ana has solved Red's board, so Ben has one last guess for Blue.
async fn begin_teams(table: &Table, channel: u64) -> Seen {
    let (ana, ben) = (ANA.in_channel(channel), BEN.in_channel(channel));
    let lobby = table.say(ana, "/cowbull start mode:teams minutes:30").await;
    table.press(ana, &lobby, "Join Red").await;
    table.press(ben, &lobby, "Join Blue").await;
    table.dealing("1357").press(ana, &lobby, "Start").await;
    table.guess(ana, "1357").await
}

/// Makes a first guess. Under even luck, this deals the board instead.
pub async fn make_first_move(table: &Table, who: Person) {
    let shape =
        table.say(who, "/cowbull board").await.answer.board().unwrap().sight.setup.rules.shape;
    table.guess(who, &shape.codes().next().unwrap().to_string()).await.says("1 used");
}

/// Begins a tournament, and gives the message of its first round.
async fn begin_tournament(table: &Table, channel: u64, options: &str, entrants: &[Person]) -> Seen {
    let organiser = MOD.in_channel(channel);
    let lobby = table.say(organiser, &format!("/tournament create {options} when:in 10m")).await;
    for &who in entrants {
        table.press(who, &lobby, "Join").await;
    }
    table
        .say(organiser, &format!("/tournament begin {}", options.split(' ').next().unwrap()))
        .await;
    table.announce().await;
    table.only_public(organiser)
}
