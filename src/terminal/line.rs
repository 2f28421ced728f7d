//! Turning a typed line into a [`Command`].

use std::collections::HashMap;

use sha2::{Digest, Sha256};

use super::ChannelId;
use crate::{
    community::{Member, text::Name},
    engine::{
        Refusal,
        catalog::{CommandSpec, Kind, Mention, OptionSpec, Options, Value},
        command::Command,
    },
    features::CATALOG,
    rules::ids::PlayerId,
};

pub(super) enum Line {
    Blank,
    Quit,
    Command(Result<Command, Refusal>),
    Guess(String),
    /// Any other line is a guess, or the answer to a form.
    Code,
}

impl Line {
    pub fn read(said: &str, buttons: &HashMap<String, String>) -> Self {
        let lower = said.to_lowercase();
        let label = lower.strip_prefix("click ").unwrap_or(&lower).trim_matches(['[', ']', ' ']);
        match lower.as_str() {
            "" => Self::Blank,
            "quit" | "exit" | "/quit" | "/exit" => Self::Quit,
            "?" => Self::Command(read_command("cowbull help")),
            _ if let Some(id) = buttons.get(label) => Self::Command(CATALOG.press(id)),
            _ if let Ok((CommandSpec { path: "guess", .. }, given)) = read_options(said)
                && let [(_, Value::Text(typed))] = &given[..] =>
            {
                Self::Guess(typed.clone())
            }
            _ => {
                let short = || read_command(&format!("cowbull {}", said.trim_start_matches('/')));
                match read_command(said).or_else(|refusal| {
                    if refusal == Refusal::UnknownCommand { short() } else { Err(refusal) }
                }) {
                    Err(Refusal::UnknownCommand) if !said.starts_with('/') => Self::Code,
                    command => Self::Command(command),
                }
            }
        }
    }
}

/// Finds the command or the button of which a line looks like a misspelling.
pub(super) fn nearest_name(typed: &str, buttons: &HashMap<String, String>) -> Option<String> {
    const ALIKE: f64 = 0.74;
    let typed = typed.to_lowercase();
    let paths = CATALOG.commands.iter().map(|it| it.path);
    let names = paths
        .flat_map(|it| [it, it.trim_start_matches("cowbull ")])
        .chain(buttons.keys().map(String::as_str));
    let likeness = |name: &str| {
        let start =
            Vec::from_iter(typed.split_whitespace().take(name.split(' ').count())).join(" ");
        strsim::normalized_damerau_levenshtein(&start, name)
    };
    let (name, likeness) = names.map(|it| (it, likeness(it))).max_by(|a, b| a.1.total_cmp(&b.1))?;
    (ALIKE..1.0).contains(&likeness).then(|| name.into())
}

/// The same name is the same player on every run, whatever its case.
pub fn member(name: &str) -> Member {
    let name = Name::new(name.trim_start_matches('@'));
    let digest = Sha256::digest(name.as_str().to_lowercase());
    let id = digest[..7].iter().fold(1, |id, &byte| id << 8 | u64::from(byte));
    Member { id: PlayerId(id), name }
}

/// Splits `bob: 4851` into who speaks and what they say.
pub(super) fn split_speaker(line: &str) -> (Option<Member>, &str) {
    let line = line.trim_start_matches('\u{feff}').trim();
    let names_option = |before: &str| {
        let last = before.split_whitespace().next_back().unwrap_or_default();
        let mut options = CATALOG.commands.iter().flat_map(|spec| spec.options);
        // A speaker may be called "player", like the option, but "number:4851" always means the
        // option.
        (last != before || last.eq_ignore_ascii_case("number"))
            && options.any(|it| it.name.eq_ignore_ascii_case(last))
    };
    match line.split_once([':', '：']) {
        Some((name, said))
            if !line.starts_with('/')
                && name.chars().any(char::is_alphabetic)
                && !names_option(name) =>
        {
            (Some(member(name)), said.trim())
        }
        _ => (None, line),
    }
}

/// Reads a line such as `/cowbull start mode:race`.
pub fn read_command(line: &str) -> Result<Command, Refusal> {
    let (spec, given) = read_options(line)?;
    (spec.read)(Options(&given))
}

type Given = Vec<(&'static str, Value)>;

/// Text with no option's name before it is the first option.
fn read_options(line: &str) -> Result<(&'static CommandSpec, Given), Refusal> {
    let words = line.trim_start_matches('/').split_whitespace();
    let spec = CATALOG.commands.iter().find(|spec| {
        let mut typed = words.clone();
        spec.words().all(|word| typed.next().is_some_and(|it| it.eq_ignore_ascii_case(word)))
    });
    let spec = spec.ok_or(Refusal::UnknownCommand)?;

    let mut given: Vec<(&OptionSpec, String)> = vec![];
    for word in words.skip(spec.words().count()) {
        let named = word.split_once(':').map(|(name, text)| {
            (spec.options.iter().find(|option| option.name.eq_ignore_ascii_case(name)), text)
        });
        match (named, given.last_mut()) {
            (Some((Some(option), text)), _) => given.push((option, text.into())),
            (None, Some((_, text))) => *text = format!("{text} {word}"),
            (
                Some(_),
                Some((OptionSpec { kind: Kind::Text { .. } | Kind::Suggested(_), .. }, text)),
            ) => {
                *text = format!("{text} {word}");
            }
            (None, None) if let Some(first) = spec.options.first() => {
                given.push((first, word.into()))
            }
            _ => return Err(Refusal::UnknownCommand),
        }
    }
    let values = given.iter().map(|(option, text)| {
        Ok((option.name, value(&option.kind, text.trim()).ok_or(Refusal::BadOption(option.name))?))
    });
    Ok((spec, values.collect::<Result<_, Refusal>>()?))
}

fn value(kind: &Kind, text: &str) -> Option<Value> {
    Some(match kind {
        Kind::Text { .. } | Kind::Suggested(_) => Value::Text(text.into()),
        Kind::Choice(choices) => {
            let known = choices.iter().find(|choice| choice.eq_ignore_ascii_case(text));
            Value::Text(known.map_or(text, |choice| choice).into())
        }
        Kind::Number(_) => Value::Number(text.parse().ok()?),
        Kind::Flag => Value::Flag(match text.to_lowercase().as_str() {
            "true" | "yes" | "on" => true,
            "false" | "no" | "off" => false,
            _ => return None,
        }),
        Kind::Channel => {
            Value::Channel(text.trim_start_matches('#').parse::<ChannelId>().ok()?.into())
        }
        Kind::Role if text == "@everyone" => Value::Everyone,
        Kind::Role => Value::Role(text.trim_start_matches('@').parse().ok()?),
        Kind::Person if text.is_empty() => return None,
        Kind::Person => {
            let person = member(text);
            let is_bot = person.id == member("cowbull").id;
            Value::Person(person, if is_bot { Mention::ThisBot } else { Mention::Human })
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_and_a_colon_change_the_speaker() {
        assert_eq!(split_speaker(" Bob: 4851\r"), (Some(member("Bob")), "4851"));
        assert_eq!(member("Bob").id, member("@bob").id);
        for own in ["/guess number:4851", "number:4851", "start mode:race"] {
            assert_eq!(split_speaker(own), (None, own));
        }
    }

    #[test]
    fn options_are_named_or_first() {
        let text = |text: &str| Value::Text(text.into());
        for line in ["/guess 4 8 5 1", "/guess number: 4 8 5 1"] {
            assert_eq!(read_options(line).unwrap().1, [("number", text("4 8 5 1"))]);
        }
        let (_, race) = read_options("/cowbull start RACE rounds:3").unwrap();
        assert_eq!(race, [("mode", text("race")), ("rounds", Value::Number(3))]);
    }

    #[test]
    fn a_bad_line_is_refused_with_its_cause() {
        let refusal = |line| read_command(line).err().unwrap();
        assert_eq!(refusal("/cowbull"), Refusal::UnknownCommand);
        assert_eq!(refusal("/cowbull start colour:red"), Refusal::UnknownCommand);
        assert_eq!(refusal("/guess"), Refusal::MissingOption("number"));
        assert_eq!(refusal("/cowbull start digits:four"), Refusal::BadOption("digits"));
        assert_eq!(refusal("/cowbull start rounds:2"), refusal!("refused-rounds-need-race"));
        assert!(
            matches!(refusal("/cowbull start digits:7"), Refusal::OutOfRange(it) if it.range == (3..=6))
        );
    }
}
