//! The operator's variables, from the environment or else from `.env`.

use std::{
    env, fmt,
    net::SocketAddr,
    path::{Path, PathBuf},
    str::FromStr,
};

use super::{
    CliError,
    backups::Backups,
    database_url::DatabaseUrl,
    env_file::{Assignment, EnvFile},
    logging::LogFilter,
    temporary,
    variable::{ConfigError, Variable, uncommented, unquoted},
};
use crate::{
    discord::{DiscordError, Identity, Patience, Proxy, Rest, Token},
    store::{DatabaseFile, folder_of},
};

pub(super) struct Config {
    pub env_file: PathBuf,
    pub token: Option<Token>,
    /// The token stands on this line of `env_file`, unless it comes from the environment.
    pub token_line: Option<usize>,
    pub database: DatabaseFile,
    pub proxy: Option<Proxy>,
    pub metrics: Option<SocketAddr>,
    pub log: LogFilter,
    pub backups: Backups,
    /// Each is a warning about a name that looks like a slip for a variable which is not set.
    pub misspellings: Vec<String>,
}

impl Config {
    /// A file that is named must be there.
    pub fn load(named: Option<PathBuf>) -> Result<Self, ConfigError> {
        if let Some(missing) = named.as_ref().filter(|path| !path.exists()) {
            return Err(ConfigError(format!("{} does not exist", missing.display())));
        }
        let env_file = named.unwrap_or(".env".into());
        let variables = Variables { file: EnvFile::read(&env_file)?, path: &env_file };
        let log: LogFilter = variables.get(Variable::RustLog)?.unwrap_or_default();
        let DatabaseUrl(database) = variables.get(Variable::DatabaseUrl)?.unwrap_or_default();
        let beside_database = || database.path().with_file_name("backups");
        let backups = Backups {
            folder: variables
                .get(Variable::BackupFolder)?
                .map_or_else(beside_database, |Folder(it)| it),
            database: database.clone(),
            hours: variables.get(Variable::BackupHours)?.map_or(24, |Count::<1>(hours)| hours),
            keep: variables.get(Variable::BackupKeep)?.map_or(7, |Count::<0>(keep)| keep),
        };
        Ok(Self {
            token: variables.get(Variable::DiscordToken)?,
            token_line: variables.entry_in_force(Variable::DiscordToken).map(|it| it.line),
            database,
            proxy: variables.get(Variable::DiscordApiProxy)?,
            metrics: variables.get(Variable::MetricsAddress)?.map(|Address(address)| address),
            log,
            backups,
            misspellings: variables.misspellings(),
            env_file,
        })
    }

    /// Lists each place from which the system could remove the bot's files.
    pub fn temporary_places(&self) -> Vec<String> {
        let database = temporary::warning("the database", folder_of(self.database.path()));
        let backups = temporary::warning("the backups", &self.backups.folder);
        database.into_iter().chain(backups).collect()
    }

    /// Asks Discord whose token this is, for someone who is waiting at the terminal.
    pub async fn identify(&self, token: &Token) -> Result<(Rest, Identity), DiscordError> {
        let rest = Rest::new(token, self.proxy.as_ref())?;
        Identity::fetch(&rest, Patience::Brief).await.map(|identity| (rest, identity))
    }

    /// Says where the token is, if Discord has refused it.
    pub fn explain(&self, error: impl Into<CliError>) -> CliError {
        match error.into() {
            CliError::Discord(DiscordError::BadToken) => {
                let file = std::path::absolute(&self.env_file).unwrap_or(self.env_file.clone());
                let place =
                    self.token_line.map(|line| format!("on line {line} of {}", file.display()));
                CliError::RefusedToken { place: place.unwrap_or("in the environment".into()) }
            }
            error => error,
        }
    }

    pub fn why_no_token(&self) -> String {
        let hint = EnvFile::misnamed(&self.env_file).map(|found| {
            format!(
                " There is one in {}, but only {} is read: rename it.",
                found.display(),
                self.env_file.display()
            )
        });
        format!("DISCORD_TOKEN is not set.{}", hint.unwrap_or_default())
    }
}

struct Address(SocketAddr);

impl FromStr for Address {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse()
            .map(Self)
            .map_err(|_| "must be an IP address and a port, such as 127.0.0.1:9184")
    }
}

struct Count<const LEAST: u16>(u16);

impl<const LEAST: u16> FromStr for Count<LEAST> {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let count = text.parse().ok().filter(|&count| count >= LEAST);
        count.map(Self).ok_or_else(|| format!("must be a whole number from {LEAST} to 65535"))
    }
}

struct Folder(PathBuf);

impl FromStr for Folder {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        super::database_url::expand(text.as_ref(), env::home_dir()).map(Self)
    }
}

struct Variables<'a> {
    file: EnvFile,
    path: &'a Path,
}

impl Variables<'_> {
    /// Gives the variable's line of the file, unless the environment overrides it.
    fn entry_in_force(&self, variable: Variable) -> Option<&Assignment> {
        self.file.get(variable).filter(|_| as_passed(variable).is_empty())
    }

    /// These are no errors, since such a name may be another program's.
    fn misspellings(&self) -> Vec<String> {
        let passed = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
        let warning = |name: String| {
            let meant = Variable::meant_by(&name)?;
            (self.file.get(meant).is_none() && as_passed(meant).is_empty())
                .then(|| format!("{name} is ignored. Did you mean {meant}?"))
        };
        self.file.other_names.iter().cloned().chain(passed).filter_map(warning).collect()
    }

    /// An empty value counts as unset, both in the environment and in `.env`.
    fn get<T: FromStr<Err: fmt::Display>>(
        &self,
        variable: Variable,
    ) -> Result<Option<T>, ConfigError> {
        let passed = as_passed(variable);
        let (value, source) = match self.entry_in_force(variable) {
            Some(entry) => (
                unquoted(&entry.value),
                format!("on line {} of {}", entry.line, self.path.display()),
            ),
            None if passed.is_empty() => return Ok(None),
            None => (passed.as_str(), "in the environment".into()),
        };
        let blame = |cause| ConfigError(format!("{variable} {source} {cause}"));
        value.parse().map(Some).map_err(blame)
    }
}

fn as_passed(variable: Variable) -> String {
    let value = env::var_os(variable.as_ref()).unwrap_or_default();
    unquoted(uncommented(value.to_string_lossy().trim())).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_comment_needs_a_space_before_it_and_stands_outside_quotes() {
        for (passed, value) in [
            ("x.db # the games", "x.db"),
            ("x.db\t#games # more", "x.db"),
            ("# none yet", ""),
            ("\"a #1.db\" # mine", "\"a #1.db\""),
            ("c#.db", "c#.db"),
        ] {
            assert_eq!(uncommented(passed), value);
        }
    }
}
