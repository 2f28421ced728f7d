//! The command line.

use std::path::PathBuf;

use clap::{Args, Parser};

use super::database_url::DatabaseUrl;
use crate::rules::ids::{ChannelId, PlayerId};

const VARIABLES: &str = "\
Variables, from the environment or from .env in this folder:
  DISCORD_TOKEN      The bot's token
  DATABASE_URL       Where games are kept [default: sqlite://cowbull.db]
  DISCORD_API_PROXY  A base URL that replaces Discord's REST address
  METRICS_ADDRESS    Where to serve /healthz and /metrics, such as 127.0.0.1:9184 [default: off]
  RUST_LOG           The log filter [default: info]
  BACKUP_FOLDER      Where the bot keeps backups that it makes by itself [default: backups, beside the database]
  BACKUP_HOURS       The time between them [default: 24]
  BACKUP_KEEP        How many are kept; 0 turns them off [default: 7]";

/// Cows and Bulls (1A2B) for Discord. With no command, runs the bot.
#[derive(Parser)]
#[command(version, after_help = VARIABLES)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    /// Read variables from this file instead of .env
    #[arg(long, global = true, value_name = "FILE")]
    pub env_file: Option<PathBuf>,
}

#[derive(clap::Subcommand)]
pub(super) enum Subcommand {
    /// Play in this terminal, with no Discord needed
    Play(PlayOptions),
    /// Check the settings, database, token, gateway, commands and backups, and print the invite link
    Doctor {
        /// Also post, edit and delete a trial message in this channel, and name missing permissions
        #[arg(long, value_name = "ID", value_parser = read_channel_id)]
        channel: Option<ChannelId>,
    },
    /// Make an empty database, for a bot that has run before and is to begin again
    Init,
    /// Hand the database to the application that DISCORD_TOKEN belongs to. Stop the bot first
    Adopt,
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
    /// Erase someone in every server, as /cowbull forget does, even while the bot runs
    Forget {
        /// Their Discord user id
        #[arg(value_parser = read_user_id)]
        user_id: PlayerId,
    },
}

#[derive(Args, Default)]
pub(super) struct PlayOptions {
    /// Your name on the boards [default: your user name]
    #[arg(long)]
    pub name: Option<String>,
    /// Where these games are kept [default: cowbull-play.db]
    #[arg(long, value_name = "FILE")]
    pub database: Option<DatabaseUrl>,
}

/// Reads an id, a mention such as `<#123>`, or a channel's link.
fn read_channel_id(typed: &str) -> Result<ChannelId, &'static str> {
    let id = typed.trim().trim_end_matches('>').rsplit(['#', '/']).next().unwrap_or_default();
    id.parse().or(Err("that is no channel id. With Developer Mode on, right-click the channel and choose Copy Channel ID"))
}

/// Reads an id, or a mention as an export of standings writes it.
fn read_user_id(typed: &str) -> Result<PlayerId, &'static str> {
    let id = typed.trim().trim_start_matches(['<', '@', '!']).trim_end_matches('>');
    id.parse::<i64>().ok().and_then(|_| id.parse().ok()).ok_or(
        "that is no Discord user id. With Developer Mode on, right-click the person and choose Copy User ID",
    )
}
