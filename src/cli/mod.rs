//! The `cowbull` command, which reads the settings and wires the parts together.

mod arguments;
mod backups;
mod caretaker;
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
mod running;
mod safeguards;
mod signals;
mod temporary;
mod variable;

use std::{io, process::ExitCode};

use anstream::println;
use arguments::{Cli, PlayOptions, Subcommand};
use clap::Parser;
use config::Config;
use error::CliError;
use first_run::Choice;
use jiff::Timestamp;

use crate::{
    community::language::Language,
    engine::{App, Pacing, World},
    features::CATALOG,
    store::{CatchUp, DatabaseFile},
    terminal,
};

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

async fn perform(Cli { subcommand, env_file }: Cli) -> Result<ExitCode, CliError> {
    let config = || Config::load(env_file);
    match subcommand {
        None => run_bot(config()?).await?,
        Some(Subcommand::Play(options)) => play(options).await?,
        Some(Subcommand::Doctor { channel }) => return Ok(doctor::examine(config(), channel).await),
        Some(Subcommand::Init) => safeguards::init(&config()?.database).await?,
        Some(Subcommand::Adopt) => safeguards::adopt(&config()?).await?,
        Some(Subcommand::Forget { user_id }) => forget::forget(&config()?.backups, user_id).await?,
        Some(Subcommand::Backup { file }) => {
            let database = config()?.database;
            database.back_up(&file).await.map_err(CliError::of(&database))?;
            println!("Copied {database} to {}.", file.display());
        }
        Some(Subcommand::Restore { file, announce }) => {
            let catch_up = if announce { CatchUp::Announced } else { CatchUp::Quiet };
            restore::restore(&config()?.backups, &DatabaseFile::at(file), catch_up).await?
        }
    }
    Ok(ExitCode::SUCCESS)
}

async fn run_bot(config: Config) -> Result<(), CliError> {
    match first_run::choose(&config).await? {
        Choice::Run(token) => {
            running::run(&config, &token).await.map_err(|error| config.explain(error))
        }
        Choice::Play => play(PlayOptions::default()).await,
    }
}

async fn play(PlayOptions { name, database }: PlayOptions) -> Result<(), CliError> {
    let first_set = |names: &[&str]| names.iter().flat_map(std::env::var).find(|it| !it.is_empty());
    let name = name.or_else(|| first_set(&["USER", "USERNAME"])).unwrap_or("player".into());
    let language = first_set(&["LC_ALL", "LC_MESSAGES", "LANG"])
        .and_then(|locale| Language::of_locale(&locale));
    let database = database.map_or(DatabaseFile::at("cowbull-play.db"), |url| url.0);
    let store = restore::open_caught_up(&database, Timestamp::now()).await?;
    let app = App::open(store, &CATALOG, World::with_clock(Timestamp::now), Pacing::Off).await?;
    let played = terminal::play(app.clone(), &name, language.unwrap_or_default()).await;
    app.close().await;
    match played {
        // Whoever read the output has seen enough.
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        played => Ok(played?),
    }
}
