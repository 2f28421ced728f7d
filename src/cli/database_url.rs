//! From `DATABASE_URL` to the one file that it means.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use crate::store::DatabaseFile;

const HOME: [&str; 4] = ["~", "$HOME", "${HOME}", "%USERPROFILE%"];

#[derive(Clone)]
pub(super) struct DatabaseUrl(pub DatabaseFile);

impl Default for DatabaseUrl {
    fn default() -> Self {
        Self(DatabaseFile::at("cowbull.db"))
    }
}

impl FromStr for DatabaseUrl {
    type Err = &'static str;

    fn from_str(url: &str) -> Result<Self, Self::Err> {
        let file: DatabaseFile = url.parse()?;
        expand(file.path(), std::env::home_dir()).map(DatabaseFile::at).map(Self)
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
