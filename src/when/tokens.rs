//! Cutting a typed time into numbers and words. Chinese and Japanese have no spaces, so each word
//! is the longest that the vocabulary has at that point.

use jiff::civil::Weekday;
use strum::EnumString;

use super::BadTime;
use crate::{
    community::{calendar::Repeat, language::Language, text::fold},
    locales,
};

/// What a word means. Each is a line of the message `typed-time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Word {
    /// A word such as "at" adds nothing to the others.
    Filler,
    Count,
    Half,
    Minutes,

    In,
    Seconds,
    HalfHour,
    Hours,
    Days,
    Weeks,

    Yesterday,
    Today,
    Tonight,
    Tomorrow,
    TomorrowNight,
    DayAfter,
    Weekday,
    Month,
    Next,
    NextWeek,
    Every,
    EveryDay,
    Morning,
    Afternoon,
    Night,
    Noon,
    Midnight,
    /// These four follow a number, as in `20h` and `2027年3月12日`.
    HourMark,
    DayMark,
    MonthMark,
    YearMark,
}

impl Word {
    pub fn is_of_lengths(self) -> bool {
        use Word::*;
        matches!(
            self,
            Filler | Count | Half | Minutes | In | Seconds | HalfHour | Hours | Days | Weeks
        )
    }

    pub fn is_of_days(self) -> bool {
        use Word::*;
        matches!(
            self,
            Filler
                | Yesterday
                | Today
                | Tomorrow
                | Weekday
                | Month
                | DayMark
                | MonthMark
                | YearMark
        )
    }

    pub fn is_of_clocks(self) -> bool {
        !matches!(
            self,
            Self::Yesterday
                | Self::In
                | Self::Seconds
                | Self::HalfHour
                | Self::Hours
                | Self::Days
                | Self::Weeks
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(Number),
    /// These are numbers with signs between them, such as `20:30` or `3/4`.
    Joined(&'a str),
    /// A weekday or a month comes with its place in the series, from 1.
    Word(Word, i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Number {
    pub value: i16,
    /// An hour with a 0 in front is on the 24-hour clock.
    pub is_padded: bool,
}

impl Number {
    pub fn read(digits: &str) -> Result<Self, BadTime> {
        let value = digits.parse().or(Err(BadTime::Unreadable))?;
        Ok(Self { value, is_padded: digits.starts_with('0') })
    }
}

struct Spelling {
    spelling: String,
    folded: String,
    word: Word,
    place: i8,
}

/// A language's words, followed by the English ones, since people mix those in.
pub struct Vocabulary(Vec<Spelling>);

impl Vocabulary {
    pub fn of(language: Language) -> Self {
        let mut entries = vec![];
        let text =
            [language, Language::En].map(|it| locales::message(it, "typed-time", None)).join("\n");
        for (name, series) in text.lines().filter_map(|line| line.split_once(':')) {
            let Ok(word) = name.trim().parse() else { continue };
            for (place, synonyms) in (1..).zip(series.split(';')) {
                let spellings = synonyms.split(',').map(str::trim);
                entries.extend(spellings.map(|it| Spelling {
                    spelling: it.into(),
                    folded: fold(it),
                    word,
                    place,
                }));
            }
        }
        Self(entries)
    }

    pub fn name_of_weekday(&self, weekday: Weekday) -> String {
        self.name_of(Word::Weekday, weekday.to_monday_one_offset())
    }

    pub fn name_of_repeat(&self, repeat: Repeat) -> String {
        self.name_of(if repeat == Repeat::Day { Word::EveryDay } else { Word::Every }, 1)
    }

    fn name_of(&self, word: Word, place: i8) -> String {
        let found = self.0.iter().find(|it| (it.word, it.place) == (word, place));
        found.map(|it| it.spelling.clone()).unwrap_or_default()
    }

    /// Takes text that has been folded, and knows only the words that are `wanted`.
    pub fn cut<'a>(
        &self,
        mut text: &'a str,
        wanted: fn(Word) -> bool,
    ) -> Result<Vec<Token<'a>>, BadTime> {
        let mut tokens = vec![];
        loop {
            text = text.trim_start_matches([' ', ',', '.', '、', '(', ')']);
            if text.is_empty() {
                return Ok(tokens);
            }
            let (token, length) = if text.starts_with(|sign: char| sign.is_ascii_digit()) {
                digits(text)?
            } else {
                self.word(text, wanted)?
            };
            tokens.extend(Some(token).filter(|it| !matches!(it, Token::Word(Word::Filler, _))));
            text = &text[length..];
        }
    }

    fn word(
        &self,
        text: &str,
        wanted: fn(Word) -> bool,
    ) -> Result<(Token<'static>, usize), BadTime> {
        let is_whole = |entry: &&Spelling| {
            let rest = text.strip_prefix(&entry.folded);
            rest.is_some_and(|rest| {
                // A word such as the German "am" leads up to something, so it cannot come last.
                let is_dangling =
                    rest.is_empty() && entry.word == Word::Filler && entry.folded.is_ascii();
                !(is_dangling || rest.starts_with(is_spaced) && entry.folded.ends_with(is_spaced))
            })
        };
        let found = self.0.iter().rev().filter(|it| wanted(it.word)).filter(is_whole);
        let Some(entry) = found.max_by_key(|entry| entry.folded.len()) else {
            return Err(BadTime::UnknownWord(text.split(' ').next().unwrap_or(text).into()));
        };
        let token = match entry.word {
            Word::Count => Token::Number(Number { value: entry.place.into(), is_padded: false }),
            word => Token::Word(word, entry.place),
        };
        Ok((token, entry.folded.len()))
    }
}

/// Latin and Cyrillic letters are written with spaces between words.
fn is_spaced(sign: char) -> bool {
    sign.is_alphabetic() && sign < '\u{530}'
}

fn digits(text: &str) -> Result<(Token<'_>, usize), BadTime> {
    let is_part = |sign: char| sign.is_ascii_digit() || ":./-".contains(sign);
    let run = text.split(|sign| !is_part(sign)).next().unwrap_or(text);
    let run = run.trim_end_matches(|sign: char| !sign.is_ascii_digit());
    let is_plain = run.bytes().all(|sign| sign.is_ascii_digit());
    Ok((if is_plain { Token::Number(Number::read(run)?) } else { Token::Joined(run) }, run.len()))
}
