//! Why the bot cannot work with Discord.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord does not accept DISCORD_TOKEN. Make a new one under Bot > Reset Token at \
         https://discord.com/developers/applications"
    )]
    BadToken,
    #[error("Discord refused the gateway connection for good: {0}")]
    Rejected(&'static str),
    #[error("could not {task}: {cause}")]
    Failed { task: &'static str, cause: String },
}
