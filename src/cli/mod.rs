//! The `cowbull` command: reads the settings and wires the parts together.

mod backups;
mod config;
mod database_url;
mod doctor;
mod env_file;
mod error;
mod failures;
mod first_run;
mod forget;
mod logging;
mod restore;
mod signals;
mod temporary;
mod variable;

use std::{io, path::PathBuf, process::ExitCode, sync::Arc, time::Duration};

use anstream::println;
use clap::{Args, Parser, Subcommand};
use config::Config;
use database_url::DatabaseUrl;
use error::CliError;
use failures::Duty;
use first_run::Choice;

use crate::{
    app::{App, Pacing, World},
    community::language::Language,
    discord::{self, Identity, Patience, Rest},
    metrics::Metrics,
    rules::ids::{ChannelId, PlayerId},
    store::{CatchUp, DatabaseFile},
    terminal,
};

const VARIABLES: &str = "\
Variables, from the environment or from .env in this folder:
  DISCORD_TOKEN      The bot's token
  DATABASE_URL       Where games are kept [default: sqlite://cowbull.db]
  DISCORD_API_PROXY  A base URL that replaces Discord's REST address
  METRICS_ADDRESS    Where to serve /healthz and /metrics, such as 127.0.0.1:9184 [default: off]
  RUST_LOG           The log filter [default: info]
  BACKUP_FOLDER      Where the bot keeps backups that it makes by itself [default: off]
  BACKUP_HOURS       The time between them [default: 24]
  BACKUP_KEEP        How many are kept [default: 7]";

/// Cows and Bulls (1A2B) for Discord. With no command, runs the bot.
#[derive(Parser)]
#[command(version, after_help = VARIABLES)]
struct Cli {
    #[command(subcommand)]
    task: Option<Task>,
    /// Read variables from this file instead of .env
    #[arg(long, global = true, value_name = "FILE")]
    env_file: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Task {
    /// Play in this terminal, with no Discord needed
    Play(Play),
    /// Check the settings, database, token, gateway, commands and backups, and print the invite link
    Doctor {
        /// Also post, edit and delete a trial message in this channel, and name missing permissions
        #[arg(long, value_name = "ID", value_parser = read_channel_id)]
        channel: Option<ChannelId>,
    },
    /// Write a consistent copy of the database, even while the bot runs
    Backup {
        /// Where to put the copy. It must not exist yet
        file: PathBuf,
    },
    /// Put a backup in the database's place, and keep what was there. Stop the bot first
    Restore {
        /// The backup. It is checked, and left as it is
        file: PathBuf,
        /// Post the endings and move the roles that fell due since the backup was made
        #[arg(long)]
        announce: bool,
    },
    /// Erase someone in every server, as /cowbull forget does. Stop the bot first
    Forget {
        /// Their Discord user id
        #[arg(value_parser = forget::read_user_id)]
        user_id: PlayerId,
    },
}

#[derive(Args, Default)]
struct Play {
    /// Your name on the boards [default: your user name]
    #[arg(long)]
    name: Option<String>,
    /// Where these games are kept [default: cowbull-play.db]
    #[arg(long, value_name = "FILE")]
    database: Option<DatabaseUrl>,
}

/// Reads an id, a mention such as `<#123>`, or a channel's link.
fn read_channel_id(typed: &str) -> Result<ChannelId, &'static str> {
    let id = typed.trim().trim_end_matches('>').rsplit(['#', '/']).next().unwrap_or_default();
    id.parse().or(Err("that is no channel id. With Developer Mode on, right-click the channel and choose Copy Channel ID"))
}

/// Runs the `cowbull` command with this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    // SQLite and the solver have threads of their own. More here would only add wake-ups.
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    let done = runtime.map_err(CliError::from).and_then(|runtime| {
        let done = runtime.block_on(perform(cli));
        runtime.shutdown_background();
        done
    });
    done.unwrap_or_else(|failure| failure.report())
}

async fn perform(Cli { task, env_file }: Cli) -> Result<ExitCode, CliError> {
    let config = || Config::load(env_file);
    match task {
        None => run_bot(config()?).await?,
        Some(Task::Play(options)) => play(options).await?,
        Some(Task::Doctor { channel }) => return Ok(doctor::examine(config(), channel).await),
        Some(Task::Forget { user_id }) => forget::forget(&config()?.database, user_id).await?,
        Some(Task::Backup { file }) => {
            let database = config()?.database;
            database.back_up(&file).await.map_err(CliError::of(&database))?;
            println!("Copied {database} to {}.", file.display());
        }
        Some(Task::Restore { file, announce }) => {
            let catch_up = if announce { CatchUp::Announced } else { CatchUp::Quiet };
            restore::restore(&config()?.database, &DatabaseFile::at(file), catch_up).await?
        }
    }
    Ok(ExitCode::SUCCESS)
}

async fn run_bot(config: Config) -> Result<(), CliError> {
    let token = match config.token.clone() {
        Some(token) => token,
        None => match first_run::ask(&config).await? {
            Choice::Run(token) => token,
            Choice::Play => return play(Play::default()).await,
        },
    };
    let temporary_places = config.temporary_places();
    logging::start(config.log);
    config.mistakes.iter().for_each(|mistake| tracing::error!("{mistake}"));
    temporary_places.iter().for_each(|warning| tracing::warn!("{warning}"));
    let mut stop = std::pin::pin!(signals::stop()?);
    let rest = Arc::new(Rest::new(&token, config.proxy.as_ref())?);
    let metrics = Metrics::new();
    let prepare = async {
        let app = open(&config.database, Pacing::Enforced).await?;
        if let Some(backups) = config.backups {
            tokio::spawn(backups.run(config.database.clone(), metrics.clone()));
        }
        if let Some(address) = config.metrics {
            let address =
                metrics.clone().listen(app.clone(), address).await.map_err(CliError::Metrics)?;
            tracing::info!("serving /healthz and /metrics on {address}");
        }
        Ok::<_, CliError>((app, Identity::fetch(&rest, Patience::Endless).await?))
    };
    let (app, identity) = tokio::select! {
        prepared = prepare => prepared?,
        () = &mut stop => return Ok(()),
    };
    tracing::info!("running as {}, with games in {}", identity.name, config.database);
    tracing::info!("invite the bot to a server: {}", identity.invite_link());
    match identity.user_install_link() {
        Ok(link) => tracing::info!("add the app to an account, to play in any chat: {link}"),
        Err(advice) => tracing::info!("{advice}"),
    }
    if let Err(cause) = identity.check_delivery() {
        tracing::warn!("{cause}");
    }
    let note_registration = |failure| Duty::Registration.record(&config.database, failure);
    discord::serve(app.clone(), rest, metrics, identity, note_registration, stop).await?;
    // Closing only tidies up: everything answered is on disk already.
    let _ = tokio::time::timeout(Duration::from_secs(1), app.close()).await;
    Ok(())
}

async fn play(Play { name, database }: Play) -> Result<(), CliError> {
    let first_set = |names: &[&str]| names.iter().flat_map(std::env::var).find(|it| !it.is_empty());
    let name = name.or_else(|| first_set(&["USER", "USERNAME"])).unwrap_or("player".into());
    let language = first_set(&["LC_ALL", "LC_MESSAGES", "LANG"])
        .and_then(|locale| Language::of_locale(&locale));
    let database = database.map_or(DatabaseFile::at("cowbull-play.db"), |url| url.file);
    let app = open(&database, Pacing::Off).await?;
    let played = terminal::play(app.clone(), &name, language.unwrap_or_default()).await;
    app.close().await;
    match played {
        // Whoever read the output has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        played => Ok(played?),
    }
}

async fn open(database: &DatabaseFile, pacing: Pacing) -> Result<Arc<App>, CliError> {
    let store = restore::open_caught_up(database).await?;
    Ok(App::open(store, World::real(), pacing).await?)
}
