//! The operator's variables, from the environment or else from `.env`.

use std::{env, fmt, net::SocketAddr, path::Path, str::FromStr};

use strum::{AsRefStr, Display, EnumString};

use super::{env_file::EnvFile, logging::LogFilter};
use crate::{
    discord::{Proxy, Token},
    store::DatabaseFile,
};

pub(super) const ENV_FILE: &str = ".env";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, AsRefStr, Display, EnumString)]
#[strum(serialize_all = "SCREAMING_SNAKE_CASE", ascii_case_insensitive)]
pub(super) enum Variable {
    DiscordToken,
    DatabaseUrl,
    DiscordApiProxy,
    MetricsAddress,
    RustLog,
}

/// It never quotes a value, since any of them may be a token pasted in the wrong place.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub(super) struct ConfigError(pub String);

pub(super) struct Config {
    pub token: Option<Token>,
    pub database: DatabaseFile,
    pub proxy: Option<Proxy>,
    pub metrics: Option<SocketAddr>,
    pub log: LogFilter,
}

impl Config {
    pub fn load() -> Result<Self, ConfigError> {
        let file = EnvFile::read(Path::new(ENV_FILE))?;
        Ok(Self {
            token: setting(&file, Variable::DiscordToken)?,
            database: setting(&file, Variable::DatabaseUrl)?
                .unwrap_or(DatabaseFile::at("cowbull.db")),
            proxy: setting(&file, Variable::DiscordApiProxy)?,
            metrics: setting(&file, Variable::MetricsAddress)?.map(|Address(address)| address),
            log: setting(&file, Variable::RustLog)?.unwrap_or_default(),
        })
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

/// An empty value is no value, in either place.
fn setting<T>(file: &EnvFile, variable: Variable) -> Result<Option<T>, ConfigError>
where
    T: FromStr<Err: fmt::Display>,
{
    let from_environment = env::var_os(variable.as_ref()).unwrap_or_default();
    let from_environment = from_environment.to_string_lossy();
    let (value, source) = match (from_environment.trim(), file.get(variable)) {
        ("", None) => return Ok(None),
        ("", Some(entry)) => {
            (entry.value.as_str(), format!("on line {} of {ENV_FILE}", entry.line))
        }
        (value, _) => (value, "in the environment".into()),
    };
    value.parse().map(Some).map_err(|cause| ConfigError(format!("{variable} {source} {cause}")))
}
