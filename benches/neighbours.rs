//! What one server's heaviest requests cost everyone else. While each runs, other servers guess
//! twenty times a second. Run with `cargo bench --bench neighbours`. Memory is read from `/proc`.

mod history;

use std::{
    cell::{Cell, RefCell},
    fs,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use cowbull::{internals::*, rules::Preset};
use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use tokio::time::{interval, sleep};

const BIG_SERVER: u64 = 1;

struct Bench {
    app: Arc<App>,
    /// The counter numbers interactions, and whatever else must be new.
    counter: Cell<u64>,
    misses: Vec<String>,
}

fn is_refusal(answer: &Answer) -> bool {
    answer.reply.refusal().is_some()
}

impl Bench {
    fn fresh(&self) -> u64 {
        self.counter.replace(self.counter.get() + 1)
    }

    async fn send(&self, server: u64, channel: u64, player: u64, command: Command) -> Answer {
        let request = Request {
            id: Some(InteractionId(self.fresh())),
            caller: Member { id: PlayerId(player), name: Name::new(&format!("player {player}")) },
            authority: Authority { moderates: true, manages: true },
            place: Place { realm: Realm::Server(ServerId(server)), channel: ChannelId(channel) },
            parent: None,
            roles: vec![],
            own_language: Language::En,
            hierarchy: None,
            reach: Reach::TEXT,
            source: None,
            language: Language::En,
            command,
        };
        let answer = self.app.handle(request).await.unwrap();
        answer.render(Audience::room(Language::En));
        answer
    }

    async fn say(&self, server: u64, channel: u64, player: u64, line: &str) -> Answer {
        self.send(server, channel, player, read_command(line).unwrap()).await
    }

    async fn ask_big(&self, player: u64, line: &str) -> Answer {
        self.say(BIG_SERVER, 1, player, line).await
    }

    /// Starts a game in a server of its own, guesses and asks for help. Gives the longest wait.
    async fn neighbour(&self) -> (Duration, bool) {
        let (id, mut longest, mut was_refused) = (self.fresh(), Duration::ZERO, false);
        for line in ["/cowbull start", "/guess 1234", "/cowbull help"] {
            let began = Instant::now();
            was_refused |= is_refusal(&self.say(id, id, id, line).await);
            longest = longest.max(began.elapsed());
        }
        (longest, was_refused)
    }

    async fn measure(&self, name: &str, load: impl Future<Output = String>) {
        let (mut clock, mut timers) =
            (interval(Duration::from_millis(50)), Timers::new(self.app.clone()));
        let (mut load, mut playing) = (std::pin::pin!(load), FuturesUnordered::new());
        let (began, mut waits) = (Instant::now(), vec![]);
        let mut keeping_time = std::pin::pin!(async {
            loop {
                timers.due().await;
                self.app.hear(Shard::ONLY, Contact::Kept);
                timers.tick().await;
                assert!(timers.is_healthy(), "a tick failed");
            }
        });
        let remark = loop {
            tokio::select! {
                remark = &mut load => break remark,
                _ = clock.tick() => playing.push(self.neighbour()),
                Some(wait) = playing.next() => waits.push(wait),
                () = &mut keeping_time => {}
            }
        };
        let took = began.elapsed();
        waits.extend(playing.collect::<Vec<_>>().await);
        let longest = waits.iter().map(|wait| wait.0).max().unwrap_or_default();
        let refused = waits.iter().filter(|wait| wait.1).count();
        println!(
            "{name}: took {took:.2?}; others waited at most {longest:.0?}, {refused} refused; {remark}"
        );
    }

    /// Gives the median time of an entrant's first guess, and of their later ones.
    async fn race_guess(&self, entrants: u64) -> [Duration; 2] {
        let mut times = [vec![], vec![]];
        for _ in 0..500 / entrants {
            let race = self.fresh();
            self.say(race, race, 1, "/cowbull start mode:race").await;
            for (turn, miss) in self.misses.iter().enumerate().take(5) {
                for player in 1..=entrants {
                    let began = Instant::now();
                    self.say(race, race, player, &format!("/guess {miss}")).await;
                    // A first guess is timed only once nearly all the entrants are there.
                    if turn > 0 || player > entrants * 4 / 5 {
                        times[turn.min(1)].push(began.elapsed());
                    }
                }
            }
        }
        times.map(median)
    }

    /// Gives the median times of a guess, and of Compare, once this many have joined a challenge.
    async fn challenge(&self, players: u64) -> [Duration; 2] {
        let (mut guesses, mut comparisons) = (vec![], vec![]);
        for _ in 0..500 / players {
            let place = self.fresh();
            let card = self.say(place, place, place, "/cowbull start mode:challenge").await;
            let id = card.board().unwrap().id;
            let field = place..place + players;
            for player in field.clone() {
                self.send(place, place, player, pressing(&format!("play:{id}"))).await;
            }
            for miss in self.misses.iter().take(10) {
                for player in field.clone() {
                    let began = Instant::now();
                    self.say(place, place, player, &format!("/guess {miss}")).await;
                    guesses.push(began.elapsed());
                }
            }
            for player in field.take(10) {
                let began = Instant::now();
                assert!(!is_refusal(
                    &self.send(place, place, player, pressing(&format!("compare:{id}:"))).await
                ));
                comparisons.push(began.elapsed());
            }
        }
        [guesses, comparisons].map(median)
    }

    async fn stampede(&self) -> String {
        let race = self.fresh();
        self.say(race, race, 1, "/cowbull start mode:race").await;
        served(join_all((1..=250).map(|player| self.say(race, race, player, "/guess 1234"))).await)
    }

    /// A full field takes its boards at once, and then guesses at once.
    async fn round(&self) -> String {
        let server = self.fresh();
        let lobby = self.say(server, server, 1, "/tournament create Cup when:in 1h rounds:1").await;
        let (join, field) = (pressing(&first_button(&lobby)), 1..=256);
        join_all(field.clone().map(|player| self.send(server, server, player, join.clone()))).await;
        self.say(server, server, 1, "/tournament begin").await;
        let mut answers = vec![];
        for _ in 0..2 {
            answers.extend(
                join_all(
                    field.clone().map(|player| self.say(server, server, player, "/guess 1023")),
                )
                .await,
            );
        }
        // One entrant in thousands is dealt the guessed code as their opener.
        served(answers)
    }

    async fn winners_flood(&self) -> String {
        let asks = (0..50).map(|nth| async move {
            sleep(Duration::from_millis(100) * nth).await;
            self.ask_big(7, "/contest winners").await
        });
        served(join_all(asks).await)
    }

    /// Thirty people review a long game again and again, while someone duels the bot.
    async fn review_flood(&self) -> String {
        let (server, duel, longest) = (self.fresh(), self.fresh(), RefCell::new(Duration::ZERO));
        self.say(server, server, 1, "/cowbull start repeats:true").await;
        for miss in self.misses.iter().step_by(400) {
            self.say(server, server, 1, &format!("/guess {miss}")).await;
        }
        let reviews =
            join_all((1..=30).map(|player| self.say(server, server, player, "/cowbull review")));
        let turns = async {
            let offer = self.say(duel, duel, duel, "/cowbull duel level:perfect").await;
            let form = format!("secret:{}", offer.board().expect("a duel").id);
            let secret = CATALOG.submit(&form, &[("code", Value::Text("9876".into()))]);
            self.send(duel, duel, duel, secret.expect("a form")).await;
            for miss in self.misses.iter().take(4) {
                sleep(Duration::from_millis(300)).await;
                let began = Instant::now();
                let answer = self.say(duel, duel, duel, &format!("/guess {miss}")).await;
                self.app.move_bot(answer.board().expect("a board")).await;
                longest.replace_with(|longest| began.elapsed().max(*longest));
            }
        };
        let (reviews, ()) = tokio::join!(reviews, turns);
        format!("{}; the bot's slowest turn {:.0?}", served(reviews), longest.borrow())
    }

    /// Presses a button twice, and gives the time of each answer.
    async fn twice(&self, server: u64, player: u64, button: &str) -> String {
        let mut times = vec![];
        for _ in 0..2 {
            let began = Instant::now();
            assert!(!is_refusal(&self.send(server, 1, player, pressing(button)).await));
            times.push(began.elapsed());
        }
        format!("answered in {times:.0?}")
    }

    /// Has 5,000 people solve a server's daily, and gives that server.
    async fn crowded_daily(&self) -> u64 {
        let (server, mut secret) = (self.fresh(), None);
        for miss in self.misses.iter().take(10) {
            let answer = self.say(server, 1, 1, &format!("/daily {miss}")).await;
            secret = secret.or(answer.board().and_then(|it| it.sight.boards[0].secret));
        }
        for player in 2..=5000 {
            for guess in
                [&self.misses[player / 2], &self.misses[player / 3], &secret.unwrap().to_string()]
            {
                self.say(server, 1, player as u64, &format!("/daily {guess}")).await;
            }
        }
        server
    }

    async fn export(&self) -> String {
        fs::write("/proc/self/clear_refs", "5").unwrap();
        let before = peak_megabytes();
        let Output::Screen(screen) = self
            .ask_big(history::REGULAR, "/cowbull export")
            .await
            .render(Audience::room(Language::En))
        else {
            panic!("a form")
        };
        let file = screen.file.unwrap();
        format!(
            "{} of {} KB; memory rose by {} MB",
            file.name,
            file.bytes.len() / 1000,
            peak_megabytes() - before
        )
    }

    /// The run lasts until the last game is cleared, because the next request waits for that.
    async fn forget(&self, player: u64) -> String {
        let began = Instant::now();
        self.send(BIG_SERVER, 1, player, pressing("forget")).await;
        let answered = began.elapsed();
        self.ask_big(player, "/cowbull help").await;
        format!("answered in {answered:.0?}")
    }

    async fn forget_during_backup(&self, database: &Path) -> String {
        let forget = async {
            // The copy begins once the file has been checked.
            while fs::read_dir(database.parent().unwrap())
                .unwrap()
                .flatten()
                .all(|it| !it.file_name().to_string_lossy().ends_with(".partial"))
            {
                sleep(Duration::from_millis(50)).await;
            }
            sleep(Duration::from_millis(500)).await;
            self.forget(history::REGULAR + 4_194_304).await
        };
        let (file, copy) = (DatabaseFile::at(database), database.with_extension("copy"));
        let (copied, remark) = tokio::join!(file.back_up(&copy), forget);
        copied.unwrap();
        sleep(Duration::from_millis(1100)).await;
        format!("{remark}; then {}", log_size(database))
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

fn served(answers: Vec<Answer>) -> String {
    format!("{} of {} refused", answers.iter().filter(|it| is_refusal(it)).count(), answers.len())
}

fn log_size(database: &Path) -> String {
    format!("the log is {} KB", database.with_extension("db-wal").metadata().unwrap().len() / 1000)
}

fn peak_megabytes() -> u64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    status
        .split("VmHWM:")
        .nth(1)
        .unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse::<u64>()
        .unwrap()
        / 1000
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bench.db");
    history::write(&path, 1_000_000, jiff::Timestamp::now()).await;
    let store = Store::open(&DatabaseFile::at(&path)).await.unwrap();
    let app = App::open(store, &CATALOG, World::with_clock(jiff::Timestamp::now), Pacing::Off)
        .await
        .unwrap();
    app.hear(Shard::ONLY, Contact::Regained);
    let misses = Preset::Cowbull.shape().codes().map(|code| code.to_string()).collect();
    let bench = Bench { app, counter: 1000.into(), misses };

    for entrants in [10, 250, 10, 250] {
        let [first, later] = bench.race_guess(entrants).await;
        println!(
            "a guess among {entrants} entrants: the first {first:.2?}, later ones {later:.2?}"
        );
    }
    for players in [10, 250, 10, 250] {
        let [guess, compare] = bench.challenge(players).await;
        println!("a challenge of {players}: a guess {guess:.2?}, Compare {compare:.2?}");
    }
    bench
        .measure("nothing", async {
            sleep(Duration::from_secs(3)).await;
            String::new()
        })
        .await;
    bench.measure("250 entrants at once", bench.stampede()).await;
    bench.measure("a round of 256", bench.round()).await;
    bench.measure("the winners, ten a second", bench.winners_flood()).await;
    let months =
        join_all((1..=20).map(|player| bench.ask_big(player, "/leaderboard period:month")));
    bench
        .measure("20 month leaderboards", async {
            format!("{}; {}", served(months.await), log_size(&path))
        })
        .await;
    bench.measure("30 reviews", bench.review_flood()).await;
    for button in ["history:", "go:progress", "go:mistakes"] {
        let name = format!("{button} with 50,000 games");
        bench.measure(&name, bench.twice(BIG_SERVER, history::REGULAR, button)).await;
    }
    bench.measure("exporting 50,000 games", bench.export()).await;
    bench
        .measure("stopping the contest", async {
            served(vec![bench.ask_big(1, "/contest stop").await])
        })
        .await;
    let ruling = CATALOG.press(&format!("ruling:c1:{}:disqualify", history::REGULAR)).unwrap();
    let correction = bench.send(BIG_SERVER, 1, 1, ruling);
    bench.measure("correcting its result", async { served(vec![correction.await]) }).await;
    bench.measure("erasing 50,000 games", bench.forget(history::REGULAR)).await;
    bench.measure("an erasure during a backup", bench.forget_during_backup(&path)).await;
    let reset = bench.send(BIG_SERVER, 1, 1, pressing("reset:"));
    bench.measure("resetting the server", async { served(vec![reset.await]) }).await;
    let server = bench.crowded_daily().await;
    let compare = format!("compare-day:{}:", bench.app.now().strftime("%F"));
    bench.measure("comparing 5,000 dailies", bench.twice(server, 5000, &compare)).await;
}

fn pressing(id: &str) -> Command {
    CATALOG.press(id).ok().unwrap()
}

fn first_button(answer: &Answer) -> String {
    let Output::Screen(screen) = answer.render(Audience::room(Language::En)) else {
        panic!("a form")
    };
    screen.keys().next().unwrap().id()
}
