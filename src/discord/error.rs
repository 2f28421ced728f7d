//! Why the bot cannot work with Discord.

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DiscordError {
    #[error("Discord does not accept the token")]
    BadToken,
    #[error("Discord refused the gateway connection for good: {0}")]
    Rejected(&'static str),
    #[error("could not {task}: {cause}")]
    Failed { task: &'static str, cause: String },
}
