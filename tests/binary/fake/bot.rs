//! The binary as a child process, in a folder of its own.

use std::{
    path::PathBuf,
    process::Stdio,
    sync::{Arc, Mutex},
};

use sqlx::{AssertSqlSafe, ConnectOptions, SqliteConnection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    task::JoinHandle,
};

use super::{Discord, PATIENCE, TOKEN};

pub struct Bot {
    pub discord: Discord,
    pub home: TempDir,
    /// Variables beyond, or in place of, the usual ones.
    pub variables: Vec<(&'static str, String)>,
    running: Option<(Child, JoinHandle<()>)>,
    log: Arc<Mutex<String>>,
}

impl Bot {
    /// Set up, but not yet started.
    pub async fn new() -> Self {
        let (discord, home) = (Discord::start().await, tempfile::tempdir().unwrap());
        Self { discord, home, variables: vec![], running: None, log: Arc::default() }
    }

    pub async fn connected() -> Self {
        let mut bot = Self::new().await;
        bot.start().await;
        bot
    }

    pub fn command(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cowbull"));
        command.current_dir(self.home.path()).stdin(Stdio::null()).kill_on_drop(true);
        for unwanted in
            ["DATABASE_URL", "RUST_LOG", "METRICS_ADDRESS", "LANG", "LC_ALL", "CLICOLOR_FORCE"]
        {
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
        let before = self.discord.state().gateway.identifies.len();
        self.spawn();
        self.discord.until(|state| (state.gateway.identifies.len() > before).then_some(())).await;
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

    pub fn database(&self) -> PathBuf {
        self.home.path().join("cowbull.db")
    }

    pub async fn connect(&self) -> SqliteConnection {
        let options = SqliteConnectOptions::new().filename(self.database());
        options.create_if_missing(true).busy_timeout(PATIENCE).connect().await.unwrap()
    }

    /// The first column of each row, which must be text.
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
            }
        };
        tokio::time::timeout(PATIENCE, stored).await.expect("it was never stored")
    }

    /// Gives every board this secret.
    pub async fn rig(&self, secret: &str) {
        self.sql(&format!("UPDATE boards SET secret = '{secret}'")).await;
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The bot's log:\n{}", self.log());
        }
    }
}
