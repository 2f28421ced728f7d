//! A time to come, as people type it in any of the bot's languages. It is pure.
//!
//! No crate reads these forms and reports what is ambiguous, so this is a small grammar. Its words
//! are in the locale files. Every word must play a part, or the time is refused.

mod clock;
mod length;
mod past_day;
#[cfg(test)]
mod tests;
mod tokens;

use jiff::{SignedDuration, Timestamp, civil::DateTime};
pub use past_day::{BadDay, DAYS_TO_REPLAY, print_day, read_past_day};
use strum::{IntoStaticStr, VariantArray};
use tokens::Vocabulary;

use crate::community::{
    calendar::{Repeat, Zone},
    language::Language,
    text::fold,
};

pub const MOST_DAYS_AHEAD: i64 = 90;
/// This is Discord's limit on the value of a suggestion.
pub const MOST_CHARS: u16 = 100;

/// One way to read what was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub at: Timestamp,
    /// This is the time on the server's clock as it was typed, even if the clocks skip it this once.
    pub local: DateTime,
    /// This is set by words such as "every Friday".
    pub every: Option<Repeat>,
}

#[derive(Clone, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BadTime {
    Unreadable,
    UnknownWord(String),
    /// A day was given with no time of day.
    NoClock,
    /// The date does not fall on the weekday beside it.
    WrongWeekday,
    /// Each reading comes as it could be typed.
    Ambiguous(Doubt, Vec<String>),
    /// The words ask for a repeat that the event does not have.
    OtherRepeat,
    Past,
    TooFar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Doubt {
    /// `7:30` is in the morning or the evening.
    Hour,
    /// `3/4` is in March to some and in April to others.
    Date,
    /// `15.03` is a date or a time of day.
    DateOrClock,
    /// `2h` is a length or a time of day.
    Length,
    /// On a Wednesday, "next Friday" is in two days or in nine.
    Week,
}

/// Everything that a text could mean. With a doubt, it is refused even if only one is listed.
struct Meanings {
    readings: Vec<Reading>,
    doubt: Option<Doubt>,
}

impl Meanings {
    fn instant(at: Timestamp, zone: &Zone) -> Self {
        Self {
            readings: vec![Reading { at, local: zone.at(at).datetime(), every: None }],
            doubt: None,
        }
    }
}

pub fn read(typed: &str, now: Timestamp, zone: &Zone) -> Result<Reading, BadTime> {
    let Meanings { readings, doubt } = meanings(typed, now, zone)?;
    if let Some(doubt) = doubt {
        return Err(BadTime::Ambiguous(
            doubt,
            readings.iter().map(|it| print(it.at, zone)).collect(),
        ));
    }
    let reading = *readings.first().ok_or(BadTime::Past)?;
    in_range(reading, now).map(|()| reading)
}

/// Gives a label for each reading, and the text that picking it types. Both read back as that time.
pub fn suggestions(
    typed: &str,
    now: Timestamp,
    zone: &Zone,
    language: Language,
) -> Vec<(String, String)> {
    let Ok(Meanings { readings, doubt }) = meanings(typed, now, zone) else { return vec![] };
    let vocabulary = Vocabulary::of(language);
    let suggestion = |reading: Reading| {
        let every = reading.every.map(|every| vocabulary.name_of_repeat(every));
        let weekday = (reading.every != Some(Repeat::Day))
            .then(|| vocabulary.name_of_weekday(zone.day_of(reading.at).weekday()));
        let label = every.into_iter().chain(weekday).chain([print(reading.at, zone)]);
        let label = Vec::from_iter(label).join(" ");
        // A length such as `in 10m` counts from when it is sent.
        (label.clone(), if doubt.is_some() { label } else { typed.into() })
    };
    readings.into_iter().filter(|&it| in_range(it, now).is_ok()).map(suggestion).collect()
}

/// Writes a time so that it reads back as itself, to the minute.
pub fn print(at: Timestamp, zone: &Zone) -> String {
    let local = zone.at(at);
    let is_repeated_hour = zone.instant(local.datetime()) != at;
    local.strftime(if is_repeated_hour { "%F %H:%M UTC%:z" } else { "%F %H:%M" }).to_string()
}

fn in_range(reading: Reading, now: Timestamp) -> Result<(), BadTime> {
    match reading.at.duration_since(now) {
        ahead if !ahead.is_positive() => Err(BadTime::Past),
        // The extra hour lets "in 90 days" cross a change of the clocks.
        ahead if ahead > SignedDuration::from_hours(24 * MOST_DAYS_AHEAD + 1) => {
            Err(BadTime::TooFar)
        }
        _ => Ok(()),
    }
}

fn meanings(typed: &str, now: Timestamp, zone: &Zone) -> Result<Meanings, BadTime> {
    let typed = typed.trim();
    if typed.chars().count() > MOST_CHARS.into() {
        return Err(BadTime::Unreadable);
    }
    if let Some(at) = discord_timestamp(typed).or_else(|| typed.parse().ok()) {
        return Ok(Meanings::instant(at, zone));
    }
    let failure = match in_any_language(typed, now, zone) {
        Ok(meanings) => return Ok(meanings),
        Err(failure) => failure,
    };
    let (time, named) = split_zone(typed).ok_or(failure)?;
    let Meanings { readings, doubt } = in_any_language(time, now, &named)?;
    let on_server_clock = |it: Reading| Reading { local: zone.at(it.at).datetime(), ..it };
    Ok(Meanings { readings: readings.into_iter().map(on_server_clock).collect(), doubt })
}

/// Reads `<t:1804294800:F>`.
fn discord_timestamp(typed: &str) -> Option<Timestamp> {
    let inside = typed.strip_prefix("<t:")?.strip_suffix('>')?;
    let (seconds, style) = inside.split_once(':').unwrap_or((inside, ""));
    Timestamp::from_second(seconds.parse().ok().filter(|_| style.len() <= 1)?).ok()
}

/// Splits `8pm EST` or `20:00 New York` into the time and its zone.
fn split_zone(typed: &str) -> Option<(&str, Zone)> {
    let spaces = typed.match_indices(' ').map(|(at, _)| typed.split_at(at));
    spaces.into_iter().find_map(|(time, name)| {
        let name = name.trim_matches([' ', '(', ')']);
        // A bare number would pass for an offset.
        let is_named = name.starts_with(|sign: char| !sign.is_ascii_digit());
        Some((time, name.parse().ok().filter(|_| is_named)?))
    })
}

/// A language that knows every word has the say, and English comes first.
fn in_any_language(typed: &str, now: Timestamp, zone: &Zone) -> Result<Meanings, BadTime> {
    let (text, mut failures) = (fold(typed), vec![]);
    for &language in Language::VARIANTS {
        match in_one_language(&text, &Vocabulary::of(language), now, zone) {
            Ok(meanings) => return Ok(meanings),
            Err(failure) => failures.push(failure),
        }
    }
    // The language that came furthest knows the cause best.
    let reach = |failure: &BadTime| match failure {
        BadTime::UnknownWord(word) => text.rfind(word).unwrap_or_default(),
        BadTime::Unreadable => text.len(),
        _ => usize::MAX,
    };
    Err(failures.into_iter().rev().max_by_key(reach).unwrap_or(BadTime::Unreadable))
}

fn in_one_language(
    text: &str,
    vocabulary: &Vocabulary,
    now: Timestamp,
    zone: &Zone,
) -> Result<Meanings, BadTime> {
    let as_length = length::read(text, vocabulary, now, zone);
    match (as_length, clock::read(text, vocabulary, now, zone)) {
        (Ok(at), Err(_)) => Ok(Meanings::instant(at, zone)),
        // `20h` and `08h30` are times of day.
        (Ok(_), Ok(clock)) if clock.doubt.is_none() => Ok(clock),
        (Ok(at), Ok(clock)) => {
            let readings = [Meanings::instant(at, zone).readings, clock.readings].concat();
            Ok(Meanings { readings, doubt: Some(Doubt::Length) })
        }
        (Err(BadTime::UnknownWord(_)), clock) => clock,
        (Err(failure), Err(BadTime::UnknownWord(_))) => Err(failure),
        (Err(_), clock) => clock,
    }
}
