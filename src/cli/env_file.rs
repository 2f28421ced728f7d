//! `.env` as people really save it. dotenvy reads the quoting; this forgives the rest.

use std::{collections::HashMap, fs, io, io::Write, path::Path};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::config::{ConfigError, Variable};
use crate::discord::Token;

const MAX_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub(super) struct EnvFile(HashMap<Variable, Entry>);

pub(super) struct Entry {
    pub value: String,
    pub line: usize,
}

impl EnvFile {
    /// A missing file sets nothing. Parent folders are not searched.
    pub fn read(path: &Path) -> Result<Self, ConfigError> {
        let blame = |cause| ConfigError(format!("{}: {cause}", path.display()));
        Self::parse(&read_text(path).map_err(|error| blame(error.to_string()))?).map_err(blame)
    }

    pub fn get(&self, variable: Variable) -> Option<&Entry> {
        self.0.get(&variable)
    }

    fn parse(text: &str) -> Result<Self, String> {
        let mut file = Self::default();
        for (line, text) in (1..).zip(text.lines()) {
            let assigned = assignment(text).map_err(|cause| format!("line {line} {cause}"))?;
            let Some((variable, value)) = assigned.filter(|(_, value)| !value.is_empty()) else {
                continue;
            };
            if let Some(earlier) = file.get(variable).filter(|earlier| earlier.value != value) {
                let first = earlier.line;
                return Err(format!("lines {first} and {line} both set {variable}. Remove one"));
            }
            file.0.insert(variable, Entry { value, line });
        }
        Ok(file)
    }

    /// Writes the token in place of any empty line for it, readable by this user alone.
    pub fn save_token(path: &Path, token: &Token) -> io::Result<()> {
        let text = read_text(path)?;
        let sets_token =
            |line: &&str| matches!(assignment(line), Ok(Some((Variable::DiscordToken, _))));
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(path))?;
        for line in text.lines().filter(|line| !sets_token(line)) {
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
        _ => Ok(decode(&fs::read(path)?)),
    }
}

/// Windows PowerShell writes UTF-16, and Notepad may add a byte-order mark.
fn decode(bytes: &[u8]) -> String {
    let without_mark: &'static Encoding = match bytes {
        [_, 0, ..] => UTF_16LE,
        [0, _, ..] => UTF_16BE,
        _ => UTF_8,
    };
    without_mark.decode(bytes).0.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "")
}

/// Gives nothing for a comment, or for a line that sets some other program's variable.
fn assignment(line: &str) -> Result<Option<(Variable, String)>, &'static str> {
    let line = line.trim();
    // What `echo "NAME=value" > .env` leaves behind in cmd.exe.
    let line = line.strip_prefix('"').and_then(|line| line.strip_suffix('"')).unwrap_or(line);
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let malformed = "is not of the form NAME=value";
    let (name, value) = line.split_once('=').ok_or(malformed)?;
    let name = match name.split_whitespace().collect::<Vec<_>>()[..] {
        [name] | ["export" | "set", name] => name.trim_start_matches("$env:"),
        _ => return Err(malformed),
    };
    let Ok(variable) = name.parse() else { return Ok(None) };
    let value = unquote(value)?;
    if value.contains(char::REPLACEMENT_CHARACTER) {
        return Err("is not valid text. Save the file as UTF-8");
    }
    Ok(Some((variable, value.trim().into())))
}

/// Bare values are taken as they stand, where dotenvy would refuse `Bot abc` or `C:\data`.
fn unquote(value: &str) -> Result<String, &'static str> {
    if !value.trim_start().starts_with(['"', '\'']) {
        let comment = [" #", "\t#"].into_iter().filter_map(|mark| value.find(mark)).min();
        return Ok(value[..comment.unwrap_or(value.len())].into());
    }
    // dotenvy's own error would print the line, token and all.
    let parsed = dotenvy::from_read_iter(format!("V={}", value.trim()).as_bytes()).next();
    let bad_quotes = "has a quote that is not closed, or a backslash between double quotes";
    parsed.and_then(Result::ok).map(|(_, value)| value).ok_or(bad_quotes)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn token_in(bytes: &[u8]) -> Result<Option<String>, String> {
        let file = EnvFile::parse(&decode(bytes))?;
        let token = file.get(Variable::DiscordToken).map(|entry| entry.value.parse::<Token>());
        Ok(token.transpose()?.map(|token| token.expose().into()))
    }

    #[test]
    fn a_token_is_read_however_the_file_was_saved() {
        for text in [
            "DISCORD_TOKEN=abc.def",
            "# mine\r\nDISCORD_TOKEN=abc.def\r\n",
            "# mine\rDISCORD_TOKEN=abc.def\r",
            "\u{feff}DISCORD_TOKEN=abc.def\n",
            "DISCORD_TOKEN=\"abc.def\" # mine",
            "DISCORD_TOKEN='Bot abc.def'",
            "DISCORD_TOKEN=“abc.def”",
            "DISCORD_TOKEN=Bot abc.def # mine",
            "  export DISCORD_TOKEN = abc.def  ",
            "\"DISCORD_TOKEN=abc.def\" \r\n",
            "$env:discord_token=\"abc.def\"",
            "DISCORD_TOKEN=\nOTHER=it's fine\nDISCORD_TOKEN=abc.def",
        ] {
            let little: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            let big: Vec<_> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
            let marked = [&[0xff, 0xfe], &little[..]].concat();
            for bytes in [text.as_bytes(), &little, &big, &marked] {
                assert_eq!(token_in(bytes), Ok(Some("abc.def".into())), "{text:?}");
            }
        }
    }

    #[test]
    fn an_empty_value_is_unset_and_a_windows_path_is_kept() {
        assert_eq!(token_in(b"DISCORD_TOKEN= # later\nRUST_LOG=\"\""), Ok(None));
        let file = EnvFile::parse(r"DATABASE_URL=C:\my data\$games.db").unwrap();
        assert_eq!(file.get(Variable::DatabaseUrl).unwrap().value, r"C:\my data\$games.db");
    }

    #[test]
    fn a_bad_line_is_named_but_never_quoted() {
        for (text, cause) in [
            ("\nDISCORD_TOKEN=\"abc.def", "line 2 has a quote"),
            ("abc.def", "line 1 is not of the form"),
            ("DISCORD_TOKEN: abc.def", "line 1 is not of the form"),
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
