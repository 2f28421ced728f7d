//! The variables that configure the bot, and their values as Docker and systemd pass them on.

use strum::{AsRefStr, Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, Display, EnumString, VariantArray)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", ascii_case_insensitive)]
pub(super) enum Variable {
    DiscordToken,
    DatabaseUrl,
    DiscordApiProxy,
    MetricsAddress,
    RustLog,
    BackupFolder,
    BackupHours,
    BackupKeep,
}

impl Variable {
    /// Gives the variable that a name which is none of the bot's was probably meant to be.
    pub fn meant_by(name: &str) -> Option<Self> {
        const MOST_SLIPS: usize = 2;
        let name = name.to_ascii_uppercase();
        let slips = |variable: &Self| strsim::damerau_levenshtein(&name, variable.as_ref());
        match name.as_str() {
            "BACKUP_DIR" | "BACKUP_DIRECTORY" | "BACKUP_PATH" => Some(Self::BackupFolder),
            "DATABASE_PATH" | "DATABASE_FILE" => Some(Self::DatabaseUrl),
            _ => Self::VARIANTS.iter().copied().find(|it| (1..=MOST_SLIPS).contains(&slips(it))),
        }
    }
}

/// The error never quotes a value, since any of them may be a token pasted in the wrong place.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(super) struct ConfigError(pub String);

/// `docker --env-file` passes a value with its quotes.
pub(super) fn unquoted(value: &str) -> &str {
    ['"', '\'']
        .into_iter()
        .find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(value)
        .trim()
}

/// Docker and systemd pass a comment on as part of the value before it.
pub(super) fn uncommented(value: &str) -> &str {
    let closing_quote =
        ['"', '\''].into_iter().find_map(|it| Some(value.strip_prefix(it)?.find(it)? + 2));
    let is_comment = |&at: &usize| {
        at >= closing_quote.unwrap_or(0) && (at == 0 || value[..at].ends_with([' ', '\t']))
    };
    let comment = value.match_indices('#').map(|(at, _)| at).find(is_comment);
    value[..comment.unwrap_or(value.len())].trim()
}
