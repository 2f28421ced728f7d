//! The binary as a child process, in a folder of its own.

use std::{
    collections::BTreeMap,
    path::{Path, PathBuf},
    process::Stdio,
    sync::{Arc, Mutex},
};

use jiff::Timestamp;
use serde_json::json;
use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    task::JoinHandle,
};

use super::{Discord, PATIENCE, Person, TOKEN};

const POLL_EVERY: std::time::Duration = std::time::Duration::from_millis(20);

pub struct Bot {
    pub discord: Discord,
    pub home: TempDir,
    /// These variables add to the usual ones, or replace them.
    pub variables: Vec<(&'static str, String)>,
    /// The host sets this hard limit on file descriptors.
    pub descriptors: Option<u32>,
    running: Option<(Child, JoinHandle<()>)>,
    log: Arc<Mutex<String>>,
}

impl Bot {
    /// Sets up a bot, but does not start it.
    pub async fn new() -> Self {
        let (discord, home) = (Discord::start().await, tempfile::tempdir().unwrap());
        Self {
            discord,
            home,
            variables: vec![],
            descriptors: None,
            running: None,
            log: Arc::default(),
        }
    }

    pub async fn connected() -> Self {
        let mut bot = Self::new().await;
        bot.start().await;
        bot
    }

    pub fn command(&self) -> Command {
        let binary = env!("CARGO_BIN_EXE_cowbull");
        let mut command = Command::new(if self.descriptors.is_some() { "sh" } else { binary });
        if let Some(most) = self.descriptors {
            command.args(["-c", &format!("ulimit -n {most} && exec \"$0\" \"$@\""), binary]);
        }
        command.current_dir(self.home.path()).stdin(Stdio::null()).kill_on_drop(true);
        for unwanted in [
            "DATABASE_URL",
            "RUST_LOG",
            "METRICS_ADDRESS",
            "BACKUP_FOLDER",
            "LANG",
            "LC_ALL",
            "CLICOLOR_FORCE",
        ] {
            command.env_remove(unwanted);
        }
        command.env("DISCORD_TOKEN", TOKEN);
        command.env("DISCORD_API_PROXY", format!("http://{}", self.discord.address));
        command.envs(self.variables.iter().cloned());
        command
    }

    /// Runs the binary to its end, and gives its exit code and all that it wrote.
    pub async fn run(&self, arguments: &[&str]) -> (i32, String) {
        let output = tokio::time::timeout(PATIENCE, self.command().args(arguments).output()).await;
        let output = output.expect("it never ended").unwrap();
        let written = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(!written.contains(TOKEN) && !written.contains("panicked"), "{written}");
        (output.status.code().unwrap(), written)
    }

    pub fn spawn(&mut self) {
        let mut child = self.command().stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let (log, changed) = (self.log.clone(), self.discord.changed.clone());
        let logging = tokio::spawn(async move {
            while let Ok(Some(line)) = lines.next_line().await {
                *log.lock().unwrap() += &(line + "\n");
                changed.notify_waiters();
            }
        });
        self.running = Some((child, logging));
    }

    pub async fn start(&mut self) {
        let connected = |log: String| log.matches("is connected").count() as u64;
        let wanted = connected(self.log()) + self.discord.state().gateway.shards;
        self.spawn();
        self.discord.until(|_| (connected(self.log()) >= wanted).then_some(())).await;
    }

    pub fn pid(&self) -> u32 {
        self.running.as_ref().and_then(|(child, _)| child.id()).expect("a running bot")
    }

    pub async fn kill(&mut self) {
        self.running.as_mut().unwrap().0.start_kill().unwrap();
        self.exit_code().await;
    }

    pub async fn exit_code(&mut self) -> Option<i32> {
        let (mut child, logging) = self.running.take().unwrap();
        let status = tokio::time::timeout(PATIENCE, child.wait()).await.expect("it never ended");
        logging.await.unwrap();
        status.unwrap().code()
    }

    pub fn log(&self) -> String {
        self.log.lock().unwrap().clone()
    }

    pub async fn until_logged(&self, words: &str) {
        self.discord.until(|_| self.log().contains(words).then_some(())).await;
    }

    /// Gives a bot that is connected and serves `/healthz` and `/metrics`.
    pub async fn monitored() -> Self {
        let mut bot = Self::new().await;
        bot.variables.push(("METRICS_ADDRESS", "127.0.0.1:0".into()));
        bot.start().await;
        bot
    }

    /// Asks the monitoring address until its answer holds these words, and gives the status.
    pub async fn until_served(&self, path: &str, words: &str) -> u16 {
        let log = self.log();
        let address = log.rsplit_once("/metrics on ").unwrap().1.lines().next().unwrap();
        let client = reqwest::Client::builder().no_proxy().build().unwrap();
        let served = async {
            loop {
                let response = client.get(format!("http://{address}{path}")).send().await.unwrap();
                let status = response.status().as_u16();
                if response.text().await.unwrap().contains(words) {
                    return status;
                }
                tokio::time::sleep(POLL_EVERY).await;
            }
        };
        tokio::time::timeout(PATIENCE, served).await.expect(words)
    }

    /// Has Ana start a game whose secret is 9876.
    pub async fn at_a_game(self) -> (Self, Person) {
        let ana = self.discord.person("ana", 10);
        ana.start().await;
        self.rig("9876").await;
        (self, ana)
    }

    /// Sets up a duel in this person's channel, in which it is their turn.
    pub async fn duel(&self, challenger: &Person) {
        let mut rival = self.discord.person("rival", challenger.channel);
        rival.server = challenger.server;
        let challenge = challenger.slash("cowbull duel", json!({"opponent": {"user": rival.id}}));
        let accepted = rival.press(&challenge.await, "Accept").await;
        for duellist in [challenger, &rival] {
            duellist.submit(&duellist.press(&accepted, "Choose secret").await, "9876").await;
        }
    }

    /// Makes every deadline fall due this instant.
    pub async fn end_time(&self) {
        self.sql(&format!("UPDATE games SET deadline = {}", Timestamp::now().as_millisecond()))
            .await;
    }

    /// Runs the binary, which must exit with 2 and leave every file as it was. Gives what it said.
    pub async fn refusal(&self, arguments: &[&str]) -> String {
        let before = contents(self.home.path());
        let (code, said) = self.run(arguments).await;
        assert!(code == 2 && contents(self.home.path()) == before, "{code} {said}");
        said
    }

    /// Kills the bot once its first backup is made and its commands are registered.
    pub async fn kill_when_settled(&mut self) {
        self.until_logged("backed the database up").await;
        self.discord.until(|state| state.commands.as_array().map(drop)).await;
        self.kill().await;
    }

    /// Deletes the database and SQLite's files beside it.
    pub fn lose_database(&self) {
        for part in ["db", "db-wal", "db-shm"] {
            let _ = std::fs::remove_file(self.database().with_extension(part));
        }
    }

    pub fn database(&self) -> PathBuf {
        self.home.path().join("cowbull.db")
    }

    pub async fn connect(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.database());
        options.create_if_missing(true).busy_timeout(PATIENCE).connect().await.unwrap()
    }

    /// Gives the first column of each row, which must be text.
    pub async fn sql(&self, query: &str) -> Vec<String> {
        let mut connection = self.connect().await;
        let rows = sqlx::query_scalar(AssertSqlSafe(query)).fetch_all(&mut connection).await;
        sqlx::Connection::close(connection).await.unwrap();
        rows.unwrap()
    }

    /// Asks until the query gives rows.
    pub async fn until_stored(&self, query: &str) -> Vec<String> {
        let stored = async {
            loop {
                if let rows @ [_, ..] = &self.sql(query).await[..] {
                    return rows.to_vec();
                }
                tokio::time::sleep(POLL_EVERY).await;
            }
        };
        tokio::time::timeout(PATIENCE, stored).await.expect("it was never stored")
    }

    /// Gives every board this secret.
    pub async fn rig(&self, secret: &str) {
        self.sql(&format!("UPDATE boards SET secret = '{secret}'")).await;
    }
}

/// Reads every file under a folder, except the index that SQLite rebuilds whenever it reads a log.
fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = std::fs::read_dir(folder).unwrap().map(|it| it.unwrap().path());
    let paths = paths.filter(|path| path.extension().is_none_or(|it| it != "db-shm"));
    paths
        .flat_map(|path| match std::fs::read(&path) {
            Ok(bytes) => [(path, bytes)].into(),
            Err(_) => contents(&path),
        })
        .collect()
}

impl Drop for Bot {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
