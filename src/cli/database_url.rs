//! From `DATABASE_URL` to the one file that it means.

use std::{
    fs,
    path::{Path, PathBuf},
    str::FromStr,
};

use super::variable::{uncommented, unquoted};
use crate::store::{DatabaseFile, folder_of};

const HOME: [&str; 4] = ["~", "$HOME", "${HOME}", "%USERPROFILE%"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct DatabaseUrl {
    pub file: DatabaseFile,
    /// The flag is set if quotes, a comment or a `~` are taken as part of the file's name, because
    /// a database is there.
    pub is_literal: bool,
}

impl Default for DatabaseUrl {
    fn default() -> Self {
        Self { file: DatabaseFile::at("cowbull.db"), is_literal: false }
    }
}

impl DatabaseUrl {
    /// Finds a database beside this one whose name is the same, but for a comment after it.
    pub fn commented_twin(&self) -> Option<DatabaseFile> {
        let path = self.file.path();
        let name = path.file_name()?.to_str()?;
        let names = fs::read_dir(folder_of(path))
            .ok()?
            .flatten()
            .filter_map(|it| it.file_name().into_string().ok());
        // A database's lock and log have the same name with more after it.
        let twin =
            names.filter(|it| it != name && uncommented(it) == name).min_by_key(String::len)?;
        let twin = path.with_file_name(twin);
        let is_leftover = twin.extension().is_some_and(|it| it == "lock" || it == "backup");
        (twin.is_file() && !is_leftover).then(|| DatabaseFile::at(twin))
    }
}

impl FromStr for DatabaseUrl {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        let meant = unquoted(url)
            .parse()
            .and_then(|file: DatabaseFile| expand(file.path(), std::env::home_dir()));
        // 0.1.0 kept games under such names, and they must not be left behind.
        match url.parse::<DatabaseFile>() {
            Ok(file) if file.path().is_file() => {
                Ok(Self { is_literal: meant.as_deref() != Ok(file.path()), file })
            }
            _ => meant.map(|path| Self { file: DatabaseFile::at(path), is_literal: false }),
        }
    }
}

pub(super) fn expand(path: &Path, home: Option<PathBuf>) -> Result<PathBuf, &'static str> {
    let in_home = HOME.iter().find_map(|name| path.strip_prefix(name).ok());
    let rest = in_home.unwrap_or(path);
    let is_variable = |part: &str| {
        let name = part.strip_prefix(['$', '%']).map(|name| name.trim_matches(['{', '}', '%']));
        name.is_some_and(|name| name.chars().all(|sign| sign.is_ascii_uppercase() || sign == '_'))
    };
    let is_someones_home = rest.to_string_lossy().starts_with('~') && rest.iter().count() > 1;
    if is_someones_home || rest.iter().any(|part| is_variable(&part.to_string_lossy())) {
        return Err("holds a variable or a ~ that only a shell could fill in. Write the path out");
    }
    match in_home {
        Some(rest) => Ok(home
            .ok_or("is in the home folder, which is not known. Write the path out")?
            .join(rest)),
        None => Ok(path.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_folder_is_filled_in_and_any_other_variable_is_refused() {
        let expanded = |path: &str| expand(path.as_ref(), Some("/home/ana".into()));
        for path in
            ["~/games/x.db", "$HOME/games/x.db", "${HOME}/games/x.db", "/home/ana/games/x.db"]
        {
            assert_eq!(expanded(path), Ok("/home/ana/games/x.db".into()), "{path}");
        }
        for path in ["~ana/x.db", "$PWD/x.db", "/home/${USER}/x.db", "%APPDATA%/x.db"] {
            assert!(expanded(path).is_err(), "{path}");
        }
        assert_eq!(expanded("data/$games.db"), Ok("data/$games.db".into()));
    }
}
