//! The table that every story is played at.

use std::sync::{
    Arc, Mutex,
    atomic::{AtomicU64, Ordering},
};

pub use cowbull::internals::*;
use jiff::{SignedDuration, Timestamp};
use rand::{SeedableRng, rngs::StdRng};
use sqlx::{AssertSqlSafe, ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use crate::{dealer::Dealer, room::Room};
pub use crate::{people::*, seen::Seen};

pub fn seconds(count: i64) -> SignedDuration {
    SignedDuration::from_secs(count)
}

pub fn minutes(count: i64) -> SignedDuration {
    SignedDuration::from_mins(count)
}

pub struct Table {
    pub app: Arc<App>,
    pub folder: TempDir,
    pub dealer: Dealer,
    pub room: Room,
    messages: Messages<Room>,
    clock: Arc<Mutex<Timestamp>>,
    interactions: AtomicU64,
    under_way: AtomicU64,
}

impl Table {
    /// Opens a table on a Monday at noon, UTC.
    pub async fn new() -> Self {
        Self::in_folder(tempfile::tempdir().unwrap(), "2026-03-02T12:00Z").await
    }

    pub async fn in_folder(folder: TempDir, time: &str) -> Self {
        let clock = Arc::new(Mutex::new(time.parse::<Timestamp>().unwrap()));
        let first_id = clock.lock().unwrap().as_millisecond().cast_unsigned() << 20;
        let dealer = Dealer::new();
        let (app, room) = (open(&folder, &clock, &dealer).await, Room::default());
        // Message ids rise with time, also from a stored database's to this table's.
        room.state().last_id = clock.lock().unwrap().as_second().cast_unsigned();
        app.set_roster(Box::new(room.clone()));
        Self {
            messages: Messages::new(app.clone(), room.clone()),
            app,
            room,
            folder,
            dealer,
            clock,
            interactions: first_id.into(),
            under_way: 0.into(),
        }
    }

    /// Opens a table at which Ana has started a together game with this secret.
    pub async fn with_secret(secret: &str) -> Self {
        let table = Self::new().await;
        table.start(ANA, "", secret).await;
        table
    }

    pub async fn restart(&mut self) {
        self.app.close().await;
        self.app = open(&self.folder, &self.clock, &self.dealer).await;
        self.app.set_roster(Box::new(self.room.clone()));
        self.messages = Messages::new(self.app.clone(), self.room.clone());
    }

    pub fn now(&self) -> Timestamp {
        *self.clock.lock().unwrap()
    }

    /// Moves the clock while players can reach the bot, with no tick.
    pub fn advance(&self, time: SignedDuration) {
        self.advance_unheard(time);
        self.app.hear(Shard::ONLY, Contact::Kept);
    }

    pub fn advance_unheard(&self, time: SignedDuration) {
        *self.clock.lock().unwrap() += time;
    }

    /// Moves the clock and ticks, and gives what the bot then says by itself.
    pub async fn wait(&self, time: SignedDuration) -> Vec<Seen> {
        self.advance(time);
        let (due, outcome) = self.app.keep_time(futures_util::future::join_all).await;
        outcome.and(self.app.clear_out().await).unwrap();
        self.carry_out(due).await
    }

    pub async fn announce(&self) -> Vec<Seen> {
        self.carry_out(self.app.announcements().await.unwrap()).await
    }

    async fn carry_out(&self, due: Vec<Announcement>) -> Vec<Seen> {
        let seen = due
            .iter()
            .filter_map(|it| it.task.as_post())
            .map(|it| Seen::of(it.answer.clone()))
            .collect();
        futures_util::future::join_all(due.into_iter().map(|it| self.messages.announce(it))).await;
        seen
    }

    pub async fn run_jobs(&self) {
        futures_util::future::join_all(self.app.claim_due_jobs().await.unwrap()).await;
    }

    pub async fn deliver(&self, delivery: Delivery) -> Vec<Seen> {
        let mut seen = vec![];
        for announcement in self.app.announcements().await.unwrap() {
            self.app.delivered(&announcement, delivery).await.unwrap();
            seen.extend(announcement.task.as_post().map(|it| Seen::of(it.answer.clone())));
        }
        seen
    }

    pub fn request(&self, who: Person, command: Command) -> Request {
        Request {
            id: Some(InteractionId(self.interactions.fetch_add(1, Ordering::Relaxed))),
            caller: who.member(),
            authority: who.authority,
            roles: who.role.into_iter().collect(),
            hierarchy: Some(hierarchy().into()),
            place: who.place,
            parent: who.parent,
            reach: who.reach,
            source: None,
            language: Language::En,
            own_language: Language::En,
            command,
        }
    }

    pub async fn send(&self, who: Person, command: Command) -> Seen {
        self.send_from(who, command, None).await
    }

    /// Gives the reply. Whatever follows it is in the room by then.
    pub async fn send_from(
        &self,
        who: Person,
        command: Command,
        pressed: Option<MessageId>,
    ) -> Seen {
        let request = Request { source: self.room.source(pressed), ..self.request(who, command) };
        let (caller, exchange) = (Caller::from(&request), self.room.exchange(&request));
        self.under_way.fetch_add(1, Ordering::Relaxed);
        let answer = self.app.handle(request).await.expect("a first delivery");
        // In a crowd, the last request to be answered checks for all.
        if self.under_way.fetch_sub(1, Ordering::Relaxed) == 1 {
            assert_eq!(self.app.stale_games().await.unwrap(), []);
        }
        let Ok(()) = self.messages.reply(Some(caller), &answer, &exchange).await;
        exchange.into_reply()
    }

    /// Gives what everyone in this person's channel sees, oldest first.
    pub fn public(&self, who: Person) -> Vec<Seen> {
        self.room.messages(who.place.channel, Visibility::Public)
    }

    #[track_caller]
    pub fn only_public(&self, who: Person) -> Seen {
        let mut messages = self.public(who);
        assert_eq!(messages.len(), 1, "{:#?}", Vec::from_iter(messages.iter().map(Seen::text)));
        messages.remove(0)
    }

    /// Taps these digits and Enter.
    pub async fn tap(&self, who: Person, keypad: &Seen, digits: &str) -> Seen {
        let mut keypad = keypad.clone();
        for digit in digits.chars() {
            keypad = self.press(who, &keypad, &digit.to_string()).await;
        }
        self.press(who, &keypad, "Enter").await
    }

    pub async fn guess_by_form(&self, who: Person, on: &Seen, typed: &str) -> Seen {
        self.submit(who, &self.press(who, on, "Guess").await, typed).await
    }

    pub async fn say(&self, who: Person, line: &str) -> Seen {
        match read_command(line) {
            Ok(command) => self.send(who, command).await,
            Err(refusal) => Seen::of(refusal.into()),
        }
    }

    pub async fn guess(&self, who: Person, typed: &str) -> Seen {
        self.send(who, guessing(typed)).await
    }

    /// The button goes through its id, as it would on Discord.
    pub async fn press(&self, who: Person, on: &Seen, label: &str) -> Seen {
        let key = on.screen().keys().find(|key| key.is_enabled && key.label == label);
        let key = key.unwrap_or_else(|| panic!("no {label} button on:\n{}", on.text()));
        self.send_from(who, pressing(&key.id()), on.message).await
    }

    pub async fn submit(&self, who: Person, opened: &Seen, typed: &str) -> Seen {
        self.fill(who, opened, &[("code", Value::Text(typed.into()))]).await
    }

    /// Sends a form with these answers. Its other fields stay as the bot filled them in.
    pub async fn fill(&self, who: Person, opened: &Seen, answers: &[(&str, Value)]) -> Seen {
        self.send_from(who, filled(opened, answers), opened.message).await
    }

    pub async fn suggest(
        &self,
        who: Person,
        path: &str,
        option: &str,
        typed: &str,
    ) -> Vec<(String, String)> {
        let command = CATALOG.find(&Vec::from_iter(path.split(' '))).unwrap();
        let Kind::Suggested(suggest) =
            command.options.iter().find(|it| it.name == option).unwrap().kind
        else {
            panic!("no suggestions")
        };
        let typing = Typing {
            realm: who.place.realm,
            player: who.id(),
            language: Language::En,
            so_far: typed.into(),
        };
        suggest(self.app.clone(), typing).await.unwrap()
    }

    /// Picks someone in a screen's list of people.
    pub async fn pick(&self, who: Person, on: &Seen, picked: Person) -> Seen {
        let list = on
            .screen()
            .rows
            .iter()
            .find_map(|row| if let Row::People { id, .. } = row { Some(id) } else { None });
        let command = CATALOG.submit(
            list.expect("a list of people"),
            &[("person", Value::Person(picked.member(), Mention::Human))],
        );
        self.send_from(who, command.ok().unwrap(), on.message).await
    }

    pub async fn choose_secret(&self, who: Person, on: &Seen, typed: &str) -> Seen {
        self.submit(who, &self.press(who, on, "Choose secret").await, typed).await
    }

    /// Starts a together game with these options and this secret.
    pub async fn start(&self, who: Person, options: &str, secret: &str) -> Seen {
        let started = self.dealing(secret).say(who, &format!("/cowbull start {options}")).await;
        started.says("started a game");
        started
    }

    /// Plays a whole game alone, and wins it in exactly this many attempts.
    pub async fn win(&self, who: Person, attempts: usize) -> Seen {
        self.start(who, "", "9876").await;
        for miss in misses().take(attempts - 1) {
            self.guess(who, &miss).await;
            self.advance(seconds(1));
        }
        self.guess(who, "9876").await
    }

    /// Wins a game that `other` has started and guessed in once, so that it counts for a contest.
    pub async fn win_against(&self, who: Person, other: Person) -> Seen {
        self.start(other, "", "9876").await;
        self.guess(other, "1234").await;
        self.advance(seconds(5));
        self.guess(who, "9876").await
    }

    pub async fn forget(&self, who: Person) {
        self.press(who, &self.say(who, "/cowbull forget").await, "Confirm").await.says("erased");
    }

    /// Solves the player's daily at once. Its secret is 7391, unless the story drew it before.
    pub async fn solve_daily(&self, who: Person) -> Seen {
        let solved = self.dealing("7391").say(who, "/daily 7391").await;
        self.dealer.set_next(None);
        solved
    }

    /// Solves the player's daily in this many guesses.
    pub async fn solve_daily_in(&self, who: Person, guesses: usize) -> Seen {
        for miss in misses().take(guesses - 1) {
            self.dealing("7391").say(who, &format!("/daily {miss}")).await;
        }
        self.solve_daily(who).await
    }

    /// Lists the tables and columns in which this value is stored.
    pub async fn holders_of(&self, value: &str) -> Vec<String> {
        let columns =
            "SELECT m.name || '.' || c.name FROM sqlite_schema AS m, pragma_table_info(m.name) AS c
                       WHERE m.type = 'table'";
        let queries = self.sql(columns).await.into_iter().map(|column| {
            let table = column.split('.').next().unwrap();
            format!("SELECT '{column}' FROM {table} WHERE CAST({column} AS TEXT) = '{value}'")
        });
        self.sql(&queries.collect::<Vec<_>>().join(" UNION ")).await
    }

    /// Sets up a duel in which the challenger must find 1357, and the opponent 2468.
    pub async fn duel(&self, challenger: Person, opponent: Person) -> Seen {
        let challenge = self.say(challenger, &format!("/cowbull duel {}", opponent.name)).await;
        let accepted = self.press(opponent, &challenge, "Accept").await;
        self.choose_secret(challenger, &accepted, "2468").await;
        self.choose_secret(opponent, &accepted, "1357").await
    }

    /// Sets the next secret that the bot draws.
    pub fn dealing(&self, secret: &str) -> &Self {
        self.dealer.set_next(Some(secret));
        self
    }

    /// Gives the first column of each row, which must be text.
    pub async fn sql(&self, query: &str) -> Vec<String> {
        let options = SqliteConnectOptions::new().filename(self.folder.path().join("test.db"));
        let mut connection = options.connect().await.unwrap();
        let rows = sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&mut connection).await;
        connection.close().await.unwrap();
        rows.unwrap()
    }

    /// Lists each stored result as "name outcome attempts", and adds " ranked" to the ranked ones.
    pub async fn results(&self) -> Vec<String> {
        self.sql(
            "SELECT name || ' ' || outcome || ' ' || attempts || iif(ranked, ' ranked', '')
             FROM results JOIN members USING (server, player) ORDER BY game, name",
        )
        .await
    }
}

pub fn filled(opened: &Seen, answers: &[(&str, Value)]) -> Command {
    let held = opened.form().fields.iter().filter_map(|field| match &field.input {
        Input::Text { typed, .. } => Some((field.name, Value::Text(typed.clone()?))),
        Input::Ticks(ticks) => Some((
            field.name,
            Value::Text(ticks.iter().filter(|it| it.is_ticked).map(|it| it.sign).collect()),
        )),
        Input::Channel(channel) => Some((field.name, Value::Channel((*channel).into()))),
        _ => None,
    });
    CATALOG
        .submit(&opened.form().id, &Vec::from_iter(answers.iter().cloned().chain(held)))
        .ok()
        .unwrap()
}

async fn open(folder: &TempDir, clock: &Arc<Mutex<Timestamp>>, dealer: &Dealer) -> Arc<App> {
    let store = Store::open(&DatabaseFile::at(folder.path().join("test.db"))).await.unwrap();
    let clock = clock.clone();
    let clock = Box::new(move || *clock.lock().unwrap());
    let world = World { clock, secrets: Box::new(dealer.clone()), rng: StdRng::seed_from_u64(7) };
    let app = App::open(store, &CATALOG, world, Pacing::Enforced).await.unwrap();
    app.hear(Shard::ONLY, Contact::Regained);
    app.tick().await.unwrap();
    app
}

/// Gives valid guesses, from 1023 up, that no story uses as a secret.
pub fn misses() -> impl Iterator<Item = String> {
    cowbull::rules::Preset::Cowbull.shape().codes().take(110).map(|code| code.to_string())
}

pub fn typed_command(line: &str) -> Command {
    read_command(line).ok().unwrap()
}

pub fn guessing(typed: &str) -> Command {
    CATALOG.parse(&["guess"], &[("number", Value::Text(typed.into()))]).ok().unwrap()
}

pub fn pressing(id: &str) -> Command {
    CATALOG.press(id).unwrap_or_else(|_| panic!("no button has the id {id}"))
}
