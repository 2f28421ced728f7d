//! The bot's own lines of `.env`. Whatever else is in the file is another program's.

use std::{
    collections::HashMap,
    fs, io,
    io::Write,
    path::{Path, PathBuf},
};

use super::variable::{ConfigError, Variable, uncommented};
use crate::{discord::Token, store::folder_of};

const MAX_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub(super) struct EnvFile {
    assignments: HashMap<Variable, Assignment>,
    /// The file also sets these names, which are not the bot's.
    pub other_names: Vec<String>,
}

pub(super) struct Assignment {
    pub value: String,
    pub line: usize,
}

impl EnvFile {
    /// A missing file sets nothing. Parent folders are not searched.
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        let blame = |cause| ConfigError(format!("{}: {cause}", path.display()));
        Self::parse(&read_text(path).map_err(|error| blame(error.to_string()))?).map_err(blame)
    }

    pub fn get(&self, variable: Variable) -> Option<&Assignment> {
        self.assignments.get(&variable)
    }

    /// Finds a file beside this one that has a token, such as the `.env.txt` that Notepad makes.
    pub fn misnamed(path: &Path) -> Option<PathBuf> {
        let files = fs::read_dir(folder_of(path)).ok()?.flatten().filter(|it| it.path().is_file());
        let mut alike =
            files.filter(|it| it.file_name().to_string_lossy().to_lowercase().contains("env"));
        let found = alike.find(|it| {
            Self::read(&it.path()).is_ok_and(|file| file.get(Variable::DiscordToken).is_some())
        });
        found.map(|it| it.file_name().into())
    }

    fn parse(text: &str) -> Result<Self, String> {
        let (mut file, mut lines) = (Self::default(), (1..).zip(lines(text)));
        while let Some((line, text)) = lines.next() {
            if text.contains('\0') {
                return Err(format!("line {line} is not text. Save the file as UTF-8"));
            }
            let (name, value) = assignment(text);
            let Ok(variable) = name.parse() else {
                if let Some(quote) = value.and_then(unclosed_quote)
                    && let Some(hidden) = skip_quoted(&mut lines.by_ref().map(|it| it.1), quote)
                {
                    return Err(format!(
                        "line {line} has a quote that is not closed, which hides {hidden}"
                    ));
                }
                file.other_names.extend(value.map(|_| name.into()));
                continue;
            };
            let value = value.ok_or("is not of the form NAME=value").and_then(read_value);
            let value = value.map_err(|cause| format!("line {line} {cause}"))?;
            match file.get(variable) {
                _ if value.is_empty() => {}
                Some(earlier) if earlier.value != value => {
                    return Err(format!(
                        "lines {} and {line} both set {variable}. Remove one",
                        earlier.line
                    ));
                }
                _ => drop(file.assignments.insert(variable, Assignment { value, line })),
            }
        }
        Ok(file)
    }

    /// Writes the token in place of any other line for it, readable by this user alone.
    pub fn save_token(path: &Path, token: &Token) -> io::Result<()> {
        let mut file = tempfile::NamedTempFile::new_in(folder_of(path))?;
        for line in lines(&read_text(path)?)
            .filter(|line| assignment(line).0.parse() != Ok(Variable::DiscordToken))
        {
            writeln!(file, "{line}")?;
        }
        writeln!(file, "{}={}", Variable::DiscordToken, token.expose())?;
        file.as_file().sync_all()?;
        file.persist(path).map(drop).map_err(|error| error.error)
    }
}

fn read_text(path: &Path) -> io::Result<String> {
    match fs::metadata(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(String::new()),
        Ok(file) if file.len() > MAX_BYTES => Err(io::Error::other("it is larger than 1 MiB")),
        // This honours a byte-order mark, which PowerShell's UTF-16 has.
        _ => Ok(encoding_rs::UTF_8.decode(&fs::read(path)?).0.into()),
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split('\r'))
}

/// Gives the name that a line begins with, and its value if `=` follows.
fn assignment(line: &str) -> (&str, Option<&str>) {
    let line = line.trim();
    // In cmd.exe, `echo "NAME=value" > .env` leaves quotes around the whole line.
    let line = line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line);
    let line = ["export ", "set ", "$env:"]
        .iter()
        .find_map(|it| line.strip_prefix(it))
        .unwrap_or(line)
        .trim_start();
    let (name, rest) = line.split_at(
        line.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(line.len()),
    );
    (name, rest.trim_start().strip_prefix('='))
}

fn unclosed_quote(value: &str) -> Option<char> {
    let mut signs = value.trim_start().chars();
    signs.next().filter(|&quote| "\"'`".contains(quote) && !signs.as_str().contains(quote))
}

/// Skips the rest of another program's value. If its quote is never closed, this gives any of the
/// bot's variables that was skipped with it.
fn skip_quoted<'a>(lines: &mut impl Iterator<Item = &'a str>, quote: char) -> Option<Variable> {
    let mut hidden = None;
    for line in lines {
        hidden = hidden.or(assignment(line).0.parse().ok());
        // A quote with more text after it opens another value, and closes nothing.
        if let Some((_, rest)) = line.replace(&format!("\\{quote}"), "").split_once(quote) {
            return hidden.filter(|_| !uncommented(rest).is_empty());
        }
    }
    hidden
}

/// Only quoted values go through dotenvy. It would refuse a bare `Bot abc`, and turn `C:\new` into
/// two lines.
fn read_value(value: &str) -> Result<String, &'static str> {
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err("is not valid text. Save the file as UTF-8");
    }
    if !value.trim_start().starts_with(['"', '\'']) {
        return Ok(uncommented(value).into());
    }
    // dotenvy's own error would print the line, token and all.
    let parsed = dotenvy::from_read_iter(format!("V={}", value.trim()).as_bytes()).next();
    let bad_quotes = "has a quote that is not closed, or a backslash between double quotes";
    parsed.and_then(Result::ok).map(|(_, value)| value.trim().into()).ok_or(bad_quotes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn token_in(bytes: &[u8]) -> Result<Option<String>, String> {
        let saved = tempfile::NamedTempFile::new().unwrap();
        fs::write(&saved, bytes).unwrap();
        let file = EnvFile::parse(&read_text(saved.path()).unwrap())?;
        let token = file.get(Variable::DiscordToken).map(|entry| entry.value.parse::<Token>());
        Ok(token.transpose()?.map(|token| token.expose().into()))
    }

    #[test]
    fn a_token_is_read_however_the_file_was_saved() {
        for text in [
            "DISCORD_TOKEN=abc.def",
            "# mine\r\nDISCORD_TOKEN=abc.def\r\n",
            "# mine\rDISCORD_TOKEN=abc.def\r",
            "DISCORD_TOKEN=\"abc.def\" # mine",
            "DISCORD_TOKEN='Bot abc.def'",
            "DISCORD_TOKEN=“abc.def”",
            "DISCORD_TOKEN=Bot abc.def # mine",
            "  export DISCORD_TOKEN = abc.def  ",
            "\"DISCORD_TOKEN=abc.def\" \r\n",
            "$env:discord_token=\"abc.def\"",
            "DISCORD_TOKEN=\nOTHER=it's fine\nDISCORD_TOKEN=abc.def",
            "KEY=\"-----BEGIN\nabc def\nDISCORD_TOKEN=not-this\n-----END\"\nDISCORD_TOKEN=abc.def",
            "DISCORD_TOKEN=abc.def\nOTHER=\"unclosed, but nothing of ours follows\nMORE=1",
            "JSON='{\n  \"a\": 1\n}'\nLIST=a \\\n  b\nPASSED_ON\nDISCORD_TOKEN=abc.def",
        ] {
            let marked = format!("\u{feff}{text}");
            let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
            for bytes in [text.as_bytes(), marked.as_bytes(), &little, &big] {
                assert_eq!(token_in(bytes), Ok(Some("abc.def".into())), "{text:?}");
            }
        }
    }

    #[test]
    fn an_empty_value_is_unset_and_a_windows_path_is_kept() {
        assert_eq!(token_in(b"DISCORD_TOKEN= # later\nRUST_LOG=\"\""), Ok(None));
        let file = EnvFile::parse(r"DATABASE_URL=C:\new data\$games.db").unwrap();
        assert_eq!(file.get(Variable::DatabaseUrl).unwrap().value, r"C:\new data\$games.db");
    }

    #[test]
    fn a_bad_line_is_named_but_never_quoted() {
        for (text, cause) in [
            ("\nDISCORD_TOKEN=\"abc.def", "line 2 has a quote"),
            ("OTHER=\"abc\nDISCORD_TOKEN=abc.def", "line 1 has a quote that is not closed"),
            ("\nOTHER='abc\nDISCORD_TOKEN='abc.def'", "line 2 has a quote that is not closed"),
            ("OTHER=\"abc\nRUST_LOG=info\nMORE=\"x\"", "which hides RUST_LOG"),
            ("DISCORD_TOKEN: abc.def", "line 1 is not of the form"),
            ("D\0I\0S\0=\0abc.def", "line 1 is not text"),
            ("DISCORD_TOKEN=abc.def\nDISCORD_TOKEN=other", "lines 1 and 2 both set DISCORD_TOKEN"),
        ] {
            let error = token_in(text.as_bytes()).unwrap_err();
            assert!(error.contains(cause) && !error.contains("abc.def"), "{error}");
        }
    }

    #[test]
    fn saving_a_token_keeps_the_other_lines() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(".env");
        fs::write(&path, "DISCORD_TOKEN=\r\nRUST_LOG=debug").unwrap();
        EnvFile::save_token(&path, &"abc.def".parse().unwrap()).unwrap();
        assert_eq!(fs::read_to_string(path).unwrap(), "RUST_LOG=debug\nDISCORD_TOKEN=abc.def\n");
    }
}
