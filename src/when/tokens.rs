//! Cutting a typed time into numbers and words. Chinese and Japanese have no spaces, so each word
//! is the longest that the vocabulary has at that point. It can have several meanings.

use jiff::civil::Weekday;
use strum::{EnumString, VariantArray};

use super::BadTime;
use crate::{
    community::{language::Language, text::fold},
    locales,
};

/// No real time has this many ways to be cut.
const MOST_WAYS: usize = 64;

/// What a word means. Each is a line of the message `typed-time`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Word {
    // These are only in lengths of time.
    In,
    Seconds,
    HalfHour,
    Hours,
    Weeks,
    Days,

    /// A word such as "the" adds nothing to the others.
    Filler,
    /// A word such as "and" adds nothing either, and cannot come first.
    Joiner,
    Count,
    Half,
    Minutes,

    // The rest are in no length. "At" is among them, so that it rules a length out.
    At,
    Today,
    Tonight,
    Tomorrow,
    TomorrowNight,
    DayAfter,
    Weekday,
    /// The plural, as in "Fridays", is a repeat.
    Weekdays,
    Month,
    Next,
    NextWeek,
    /// What follows "every" says how often.
    Every,
    Weekly,
    EveryDay,
    Morning,
    /// A word that means the morning only after a day's name, or after "every".
    MorningOf,
    Afternoon,
    Evening,
    Night,
    Noon,
    Midnight,
    /// The series is a quarter past, half past, a quarter to, and half an hour to.
    Fraction,
    /// These four follow a number, as in `20h` and `2027年3月12日`.
    HourMark,
    DayMark,
    MonthMark,
    YearMark,

    // These are only in past days.
    Yesterday,
    DayBefore,
    Ago,
}

impl Word {
    pub fn is_of_lengths(self) -> bool {
        self <= Self::Minutes
    }

    pub fn is_of_clocks(self) -> bool {
        (Self::Filler..=Self::YearMark).contains(&self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    Number(Number),
    /// These are numbers with signs between them, such as `20:30` or `3/4`.
    Joined(&'a str),
    /// A word of a series, such as a weekday, comes with its place in it, from 1.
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

pub struct Spelling {
    pub spelling: String,
    folded: String,
    pub word: Word,
    pub place: i8,
}

/// A language's words, followed by the English ones that it lacks, since people mix those in.
pub struct Vocabulary(pub Vec<Spelling>);

/// Gives what `read` makes of the text in the typist's language. Only if that is nothing does it
/// try all the others.
pub fn in_any_language<T>(
    own: Language,
    read: impl Fn(&Vocabulary) -> Vec<Result<T, BadTime>>,
) -> Vec<Result<T, BadTime>> {
    let mut found = read(&Vocabulary::of(own));
    if found.iter().all(Result::is_err) {
        found.extend(Language::VARIANTS.iter().flat_map(|&other| read(&Vocabulary::of(other))));
    }
    found
}

impl Vocabulary {
    pub fn of(language: Language) -> Self {
        let (mut own, mut english) = (spellings(language), spellings(Language::En));
        let is_alike = |a: Word, b: Word| a.is_of_clocks() == b.is_of_clocks();
        english
            .retain(|it| !own.iter().any(|o| o.folded == it.folded && is_alike(o.word, it.word)));
        own.append(&mut english);
        Self(own)
    }

    pub fn name_of_weekday(&self, weekday: Weekday) -> String {
        self.name_of(&[Word::Weekday], weekday.to_monday_one_offset())
    }

    /// Gives the first spelling of any of these words.
    pub fn name_of(&self, words: &[Word], place: i8) -> String {
        let found = self.0.iter().find(|it| words.contains(&it.word) && it.place == place);
        found.map(|it| it.spelling.clone()).unwrap_or_default()
    }

    /// Reads each way to cut the text, which must be folded, into words that are `wanted`.
    pub fn read<T>(
        &self,
        text: &str,
        wanted: fn(Word) -> bool,
        read: impl Fn(&[Token<'_>]) -> Result<T, BadTime>,
    ) -> Vec<Result<T, BadTime>> {
        match self.cut(text, wanted) {
            Ok(ways) => ways.iter().map(|tokens| read(tokens)).collect(),
            Err(failure) => vec![Err(failure)],
        }
    }

    fn cut<'a>(
        &self,
        whole: &'a str,
        wanted: fn(Word) -> bool,
    ) -> Result<Vec<Vec<Token<'a>>>, BadTime> {
        let (mut ways, mut text) = (vec![vec![]], whole);
        while ways.len() <= MOST_WAYS {
            text = text.trim_start_matches([' ', ',', '.', '、', '(', ')']);
            let (meanings, length) = match text.chars().next() {
                None => return Ok(ways),
                Some('0'..='9') => digits(text)?,
                _ => self.word(text, |it| wanted(it) && (it != Word::Joiner || text != whole))?,
            };
            let longer = |it: &Option<_>| {
                Vec::from_iter(ways.iter().map(|way| [&way[..], it.as_slice()].concat()))
            };
            (ways, text) = (meanings.iter().flat_map(longer).collect(), &text[length..]);
        }
        Err(BadTime::Unreadable)
    }

    fn word(&self, text: &str, wanted: impl Fn(Word) -> bool) -> Result<Piece<'static>, BadTime> {
        let is_whole = |Spelling { folded, word, .. }: &&Spelling| {
            text.strip_prefix(folded).is_some_and(|rest| {
                // A word such as the German "am" leads up to something, so it cannot come last.
                let leads_on = matches!(word, Word::Filler | Word::Joiner | Word::At);
                let is_dangling = rest.is_empty() && leads_on && folded.is_ascii();
                let goes_on = rest.trim_start_matches('.').starts_with(is_spaced);
                !(is_dangling || goes_on && folded.ends_with(is_spaced))
            })
        };
        let found = Vec::from_iter(self.0.iter().filter(|it| wanted(it.word)).filter(is_whole));
        let Some(length) = found.iter().map(|entry| entry.folded.len()).max() else {
            return Err(BadTime::UnknownWord(text.split(' ').next().unwrap_or(text).into()));
        };
        let token = |&Spelling { word, place, .. }: &Spelling| match word {
            Word::Filler | Word::Joiner => None,
            Word::Count => Some(Token::Number(Number { value: place.into(), is_padded: false })),
            word => Some(Token::Word(word, place)),
        };
        Ok((found.into_iter().filter(|it| it.folded.len() == length).map(token).collect(), length))
    }
}

/// The meanings of a word or a number, and its length. A meaning that adds nothing is `None`.
type Piece<'a> = (Vec<Option<Token<'a>>>, usize);

fn spellings(language: Language) -> Vec<Spelling> {
    let (text, mut entries) = (locales::message(language, "typed-time", None), vec![]);
    for (name, series) in text.lines().filter_map(|line| line.split_once(':')) {
        let Ok(word) = name.trim().parse() else { continue };
        for (place, synonyms) in (1..).zip(series.split(';')) {
            let entry = |it: &str| Spelling { spelling: it.into(), folded: fold(it), word, place };
            entries
                .extend(synonyms.split(',').map(str::trim).filter(|it| !it.is_empty()).map(entry));
        }
    }
    entries
}

/// Latin and Cyrillic letters are written with spaces between words.
fn is_spaced(sign: char) -> bool {
    sign.is_alphabetic() && sign < '\u{530}'
}

fn digits(text: &str) -> Result<Piece<'_>, BadTime> {
    let is_part = |sign: char| sign.is_ascii_digit() || ":./-".contains(sign);
    let run = text.split(|sign| !is_part(sign)).next().unwrap_or(text);
    let run = run.trim_end_matches(|sign: char| !sign.is_ascii_digit());
    let is_plain = run.bytes().all(|sign| sign.is_ascii_digit());
    let token = if is_plain { Token::Number(Number::read(run)?) } else { Token::Joined(run) };
    Ok((vec![Some(token)], run.len()))
}
