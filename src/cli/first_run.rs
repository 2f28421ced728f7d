//! The guided start for someone who has no token yet.

use std::io::{self, IsTerminal};

use anstream::println;

use super::{CliError, config::Config, env_file::EnvFile, error::GUIDE};
use crate::discord::{DiscordError, Identity, Patience, Rest, Token};

pub(super) enum Choice {
    Run(Token),
    Play,
}

/// Asks until Discord accepts a token, which is then saved, or until the person would rather play.
pub(super) async fn ask(config: &Config) -> Result<Choice, CliError> {
    let (why, proxy, file) =
        (config.why_no_token(), config.proxy.as_ref(), config.env_file.display());
    if !(io::stdin().is_terminal() && io::stdout().is_terminal()) {
        return Err(CliError::NoToken { why });
    }
    println!("Welcome to cowbull! {why}\n\n{GUIDE}\n");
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
        match Identity::fetch(&Rest::new(&token, proxy)?, Patience::Brief).await {
            Ok(identity) => {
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
