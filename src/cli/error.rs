//! Why the command gave up, as one message and an exit code.

use std::{io, path::PathBuf, process::ExitCode};

use anstream::eprintln;

use super::{safeguards::DatabaseIsGone, variable::ConfigError};
use crate::{
    discord::DiscordError,
    rules::ids::ApplicationId,
    store::{DatabaseFile, ListError, OpenError, StoreError},
};

/// The same start would fail the same way, so a supervisor must not try it again.
const DO_NOT_RESTART: u8 = 2;

#[derive(Debug, thiserror::Error)]
pub(super) enum CliError {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error("{why}\n\n{}\n\n{}", GUIDE, WITHOUT_TERMINAL)]
    NoToken { why: String },
    #[error(
        "Discord does not accept DISCORD_TOKEN {place}. Make a new one under Bot > Reset Token at \
         https://discord.com/developers/applications"
    )]
    RefusedToken { place: String },
    #[error("the database at {0} {1}{advice}", advice = .1.advice())]
    Database(DatabaseFile, OpenError),
    #[error(transparent)]
    Gone(#[from] DatabaseIsGone),
    #[error(
        "the database at {0} was deleted or replaced while the bot ran. Its games are saved in {copy}. To go on with them, run: cowbull restore {copy}",
        copy = .1.display()
    )]
    Rescued(DatabaseFile, PathBuf),
    #[error(
        "the database at {0} was deleted or replaced while the bot ran, and what was left of it {1}. To go on from a backup, use cowbull restore"
    )]
    NotRescued(DatabaseFile, OpenError),
    #[error(
        "the copy {0} cannot be used, because it {1}. Nothing was changed: choose another copy"
    )]
    BadCopy(DatabaseFile, OpenError),
    #[error(
        "the copy {0} is of another bot: it belongs to the Discord application {1}, and never was this database. \
         Nothing was changed: choose another copy, or set DATABASE_URL to a new path and restore it there"
    )]
    OtherBotsCopy(DatabaseFile, ApplicationId),
    #[error(
        "an older release of the bot is running, so nobody was erased. Restart the bot, and run this again"
    )]
    OlderBotIsRunning,
    #[error("{0}. Nothing was restored")]
    List(#[from] ListError),
    #[error("cannot listen on METRICS_ADDRESS: {0}")]
    Metrics(io::Error),
    #[error("the database failed: {0}")]
    Store(#[from] StoreError),
    #[error(transparent)]
    Discord(#[from] DiscordError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl CliError {
    pub fn of(database: &DatabaseFile) -> impl Fn(OpenError) -> Self {
        |error| {
            // SQLite says only that it cannot open the file.
            let owner = database.wrong_owner().filter(|_| matches!(error, OpenError::Io(_)));
            Self::Database(database.clone(), owner.map_or(error, |it| OpenError::Owner(it.into())))
        }
    }

    pub fn report(&self) -> ExitCode {
        eprintln!("cowbull: {self}");
        match self {
            Self::Discord(DiscordError::Failed { .. })
            | Self::Database(_, OpenError::Unavailable(_))
            | Self::Metrics(_)
            | Self::Store(_)
            | Self::Io(_) => ExitCode::FAILURE,
            _ => DO_NOT_RESTART.into(),
        }
    }
}

pub(super) const GUIDE: &str = "\
The bot needs a token from Discord. It takes two minutes:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Choose Bot on the left, press Reset Token, and copy the token.
No privileged intent is needed. Leave the Interactions Endpoint URL empty.";

const WITHOUT_TERMINAL: &str = "\
Put it in a file named .env in this folder, as DISCORD_TOKEN=your-token, or in the environment.
To try the game without Discord, run: cowbull play";
