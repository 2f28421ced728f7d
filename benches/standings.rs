//! Leaderboards and stats in a server with a million results, from request to answer. Run with
//! `cargo bench --bench standings`.

mod history;

use std::sync::{Arc, OnceLock};

use cowbull::internals::*;
use divan::Bencher;
use tokio::runtime::{Builder, Runtime};

/// The clock is set to a month's last hour, when its leaderboard has the most to add up.
const NOW: &str = "2026-03-31T23:00Z";
const LINES: [&str; 5] = [
    "/leaderboard",
    "/leaderboard sort:attempts",
    "/leaderboard period:month",
    "/leaderboard mode:points period:month",
    "/stats",
];

static SERVER: OnceLock<(Runtime, Arc<App>)> = OnceLock::new();

fn main() {
    let (folder, now) = (tempfile::tempdir().unwrap(), NOW.parse().unwrap());
    let (path, runtime) = (
        folder.path().join("bench.db"),
        Builder::new_current_thread().enable_all().build().unwrap(),
    );
    let app = runtime.block_on(async {
        history::write(&path, 1_000_000, now).await;
        let store = Store::open(&DatabaseFile::at(path)).await.unwrap();
        App::open(
            store,
            &CATALOG,
            World { clock: Box::new(move || now), ..World::with_clock(jiff::Timestamp::now) },
            Pacing::Enforced,
        )
        .await
        .unwrap()
    });
    SERVER.get_or_init(|| (runtime, app));
    divan::main();
}

#[divan::bench(args = LINES, sample_count = 50)]
fn answer(bencher: Bencher, line: &str) {
    measure(bencher, line, Reach::TEXT);
}

#[divan::bench(sample_count = 50)]
fn stats_with_its_picture(bencher: Bencher) {
    measure(bencher, "/stats", Reach { can_show_pictures: true, ..Reach::TEXT });
}

#[divan::bench(args = ["events:0", "activity"], sample_count = 20)]
fn events(bencher: Bencher, button: &str) {
    let command = CATALOG.press(button).ok().unwrap();
    measure_command(bencher, command, Reach { can_show_pictures: true, ..Reach::TEXT });
}

/// This is the evidence of someone who has won every twentieth game of the contest.
#[divan::bench(sample_count = 20)]
fn evidence(bencher: Bencher) {
    let regular = Member { id: PlayerId(history::REGULAR), name: Name::new("regular") };
    let command =
        CATALOG.submit("event:c1:evidence", &[("person", Value::Person(regular, Mention::Human))]);
    measure_command(bencher, command.unwrap(), Reach::TEXT);
}

fn measure(bencher: Bencher, line: &str, reach: Reach) {
    measure_command(bencher, read_command(line).unwrap(), reach);
}

fn measure_command(bencher: Bencher, command: Command, reach: Reach) {
    let (runtime, app) = SERVER.get().unwrap();
    let id = PlayerId(1_100_000_000_000_000_000 + 4_194_304);
    let request = Request {
        id: None,
        caller: Member { id, name: Name::new(&format!("player {id}")) },
        authority: Authority { moderates: true, manages: true },
        place: Place { realm: Realm::Server(ServerId(1)), channel: ChannelId(1) },
        parent: None,
        roles: vec![],
        own_language: Language::En,
        hierarchy: None,
        source: None,
        language: Language::En,
        reach,
        command,
    };
    bencher.bench_local(|| {
        let answer = runtime.block_on(app.handle(request.clone())).unwrap();
        assert_eq!(answer.reply.refusal(), None);
        answer.render(Audience::room(Language::En))
    });
}
