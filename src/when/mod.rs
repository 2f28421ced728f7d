//! A time to come, as people type it in any of the bot's languages. It is pure.
//!
//! No crate reads these forms and reports what is ambiguous, so this is a small grammar. Its words
//! are in the locale files. It finds every reading that uses all of the words, and asks if they
//! come to different times.

mod clock;
mod length;
mod past_day;
#[cfg(test)]
mod tests;
mod tokens;

use jiff::{
    SignedDuration, Timestamp,
    civil::{Date, DateTime},
};
pub use past_day::{BadDay, DAYS_TO_REPLAY, print_day, read_past_day, within_reach};
use strum::IntoStaticStr;
pub use tokens::Vocabulary;
use tokens::{Word, in_any_language};

use crate::community::{
    calendar::{Repeat, Zone},
    language::Language,
    text::fold,
};

pub const MOST_DAYS_AHEAD: i64 = 90;
/// This is Discord's limit on the value of a suggestion.
pub const MOST_CHARS: u16 = 100;

/// Who is typing a time, and when.
#[derive(Clone, Copy)]
pub struct Typist<'a> {
    pub now: Timestamp,
    pub zone: &'a Zone,
    pub language: Language,
    /// A time with no day falls on this one. If there is none, it is the next such time.
    pub day: Option<Date>,
}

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
    /// A word has two meanings, in one language or in two.
    Word,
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

pub fn read(
    typed: &str,
    typist @ Typist { now, zone, .. }: Typist<'_>,
) -> Result<Reading, BadTime> {
    let Meanings { readings, doubt } = meanings(typed, typist)?;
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
    typist @ Typist { now, zone, .. }: Typist<'_>,
) -> Vec<(String, String)> {
    let Ok(Meanings { readings, doubt }) = meanings(typed, typist) else { return vec![] };
    let vocabulary = Vocabulary::of(typist.language);
    let suggestion = |reading: Reading| {
        let every = reading.every.map(|every| match every {
            Repeat::Day => vocabulary.name_of(&[Word::EveryDay], 1),
            Repeat::Week => vocabulary.name_of(&[Word::Every, Word::Weekly], 1),
        });
        let weekday = (reading.every != Some(Repeat::Day))
            .then(|| vocabulary.name_of_weekday(zone.day_of(reading.at).weekday()));
        let label = every.into_iter().chain(weekday).chain([print(reading.at, zone)]);
        let label = Vec::from_iter(label).join(" ");
        // A length such as `in 10m` counts from when it is sent.
        (label.clone(), if doubt.is_some() { label } else { typed.into() })
    };
    readings.into_iter().filter(|&it| in_range(it, now).is_ok()).map(suggestion).collect()
}

pub fn weekday_name(weekday: jiff::civil::Weekday, language: Language) -> String {
    Vocabulary::of(language).name_of_weekday(weekday)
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

fn meanings(typed: &str, typist @ Typist { zone, .. }: Typist<'_>) -> Result<Meanings, BadTime> {
    let typed = typed.trim();
    if typed.chars().count() > MOST_CHARS.into() {
        return Err(BadTime::Unreadable);
    }
    if let Some(at) = discord_timestamp(typed).or_else(|| typed.parse().ok()) {
        return Ok(Meanings::instant(at, zone));
    }
    let failure = match in_words(typed, typist) {
        Ok(meanings) => return Ok(meanings),
        Err(failure) => failure,
    };
    let (time, named) = split_zone(typed).ok_or(failure)?;
    let Meanings { readings, doubt } = in_words(time, Typist { zone: &named, ..typist })?;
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

fn in_words(typed: &str, typist: Typist<'_>) -> Result<Meanings, BadTime> {
    let text = fold(typed);
    let found = in_any_language(typist.language, |words| in_one_language(&text, words, typist));
    if found.iter().all(Result::is_err) {
        // The reading that came furthest knows the cause best.
        let reach = |failure: &BadTime| match failure {
            BadTime::UnknownWord(word) => text.rfind(word).unwrap_or_default(),
            BadTime::Unreadable => text.len(),
            _ => usize::MAX,
        };
        let failures = found.into_iter().filter_map(Result::err);
        return Err(failures.rev().max_by_key(reach).unwrap_or(BadTime::Unreadable));
    }
    let mut readings = Vec::from_iter(found.iter().flatten().flat_map(|it| it.readings.clone()));
    readings.sort_by_key(|it| (it.at, it.every.map(<&str>::from)));
    readings.dedup_by_key(|it| (it.at, it.every));
    let doubt = found.iter().flatten().find_map(|it| it.doubt);
    Ok(Meanings { doubt: doubt.or((readings.len() > 1).then_some(Doubt::Word)), readings })
}

fn in_one_language(
    text: &str,
    words: &Vocabulary,
    typist: Typist<'_>,
) -> Vec<Result<Meanings, BadTime>> {
    let mut found = words.read(text, Word::is_of_clocks, |tokens| clock::read(tokens, typist));
    // `20h` and `08h30` are times of day, and no lengths.
    if found.iter().flatten().all(|clock| clock.doubt.is_some()) {
        let lengths = words.read(text, Word::is_of_lengths, |tokens| length::read(tokens, typist));
        if lengths.iter().any(Result::is_ok) {
            found.iter_mut().flatten().for_each(|clock| clock.doubt = Some(Doubt::Length));
        }
        found.extend(lengths);
    }
    found
}
