//! The guided start for someone who has no token yet, or one that Discord refuses.

use std::io::{self, IsTerminal};

use anstream::println;

use super::{CliError, config::Config, env_file::EnvFile, error::GUIDE};
use crate::discord::{DiscordError, Token};

pub(super) enum Choice {
    Run(Token),
    Play,
}

pub(super) async fn choose(config: &Config) -> Result<Choice, CliError> {
    let is_at_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    match &config.token {
        None if !is_at_terminal => return Err(CliError::NoToken { why: config.why_no_token() }),
        None => println!("Welcome to cowbull! {}\n\n{GUIDE}\n", config.why_no_token()),
        // A token in the environment would win over a new one in the file.
        Some(token)
            if is_at_terminal && config.token_line.is_some() && is_refused(config, token).await =>
        {
            println!("{}\n", config.explain(DiscordError::BadToken))
        }
        Some(token) => return Ok(Choice::Run(token.clone())),
    }
    ask(config).await
}

async fn is_refused(config: &Config, token: &Token) -> bool {
    matches!(config.identify(token).await, Err(DiscordError::BadToken))
}

/// Asks until Discord accepts a token, which is then saved, or until the person would rather play.
async fn ask(config: &Config) -> Result<Choice, CliError> {
    let file = config.env_file.display();
    loop {
        let prompt = "Paste the token (it stays hidden), or press Enter to play here instead: ";
        let pasted = rpassword::prompt_password(prompt)?;
        if matches!(pasted.trim(), "" | "play") {
            return Ok(Choice::Play);
        }
        let token = match pasted.parse() {
            Ok(token) => token,
            Err(cause) => {
                println!("That {cause}.");
                continue;
            }
        };
        match config.identify(&token).await {
            Ok((_, identity)) => {
                match EnvFile::save_token(&config.env_file, &token) {
                    Ok(()) => println!("That is {}'s token. Saved in {file}.", identity.name),
                    Err(error) => {
                        println!("The token works, but {file} was not saved: {error}")
                    }
                }
                return Ok(Choice::Run(token));
            }
            Err(DiscordError::BadToken) => println!("Discord does not accept that token."),
            Err(error) => return Err(error.into()),
        }
    }
}
