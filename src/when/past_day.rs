//! A day that has gone by, as people type it.

use jiff::{ToSpan, civil::Date};
use strum::{IntoStaticStr, VariantArray};

use super::tokens::{Token, Vocabulary, Word};
use crate::community::{language::Language, text::fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refused-day-")]
pub enum BadDay {
    Unreadable,
    /// The day and the month could be either way round, and both days are in reach.
    Ambiguous,
    Future,
    TooOld,
}

/// Reads today, or a day that can still be replayed.
pub fn read_past_day(typed: &str, today: Date) -> Result<Date, BadDay> {
    let text = fold(typed);
    let in_language = |&language: &Language| {
        let tokens = Vocabulary::of(language).cut(&text, Word::is_of_days).ok()?;
        candidates(&tokens, today).filter(|days| !days.is_empty())
    };
    let mut days = Language::VARIANTS.iter().find_map(in_language).ok_or(BadDay::Unreadable)?;
    days.sort_by_key(|day| day.duration_since(today).abs());
    days.dedup();
    let in_reach = today.saturating_sub(DAYS_TO_REPLAY.days())..=today;
    match Vec::from_iter(days.iter().filter(|day| in_reach.contains(day)))[..] {
        [&day] => Ok(day),
        [] if days[0] > today => Err(BadDay::Future),
        [] => Err(BadDay::TooOld),
        _ => Err(BadDay::Ambiguous),
    }
}

/// Writes a day with its weekday, so that it reads back as itself.
pub fn print_day(day: Date, language: Language) -> String {
    format!("{} {day}", Vocabulary::of(language).name_of_weekday(day.weekday()))
}

fn candidates(tokens: &[Token<'_>], today: Date) -> Option<Vec<Date>> {
    let day = match tokens {
        [Token::Word(Word::Today, _)] => today,
        [Token::Word(Word::Yesterday, _)] => today.yesterday().ok()?,
        [Token::Word(Word::Tomorrow, _)] => today.tomorrow().ok()?,
        [Token::Word(Word::Weekday, weekday)] => {
            today.series((-1).day()).find(|day| day.weekday().to_monday_one_offset() == *weekday)?
        }
        _ => return dates(tokens, today),
    };
    Some(vec![day])
}

fn dates(tokens: &[Token<'_>], today: Date) -> Option<Vec<Date>> {
    let (mut numbers, mut month, mut weekday) = (vec![], None, None);
    for token in tokens {
        match *token {
            Token::Number(number) => numbers.push(number.value),
            Token::Joined(run) => {
                numbers.extend(
                    run.split(['.', '/', '-'])
                        .map(|it| it.parse::<i16>().ok())
                        .collect::<Option<Vec<_>>>()?,
                );
            }
            Token::Word(Word::Month, place) => month = Some(i16::from(place)),
            Token::Word(Word::MonthMark, _) => month = numbers.pop(),
            Token::Word(Word::Weekday, place) => weekday = Some(place),
            Token::Word(Word::DayMark | Word::YearMark, _) => {}
            Token::Word(..) => return None,
        }
    }
    let years = |typed: Option<i16>| match typed {
        Some(year) => vec![if year < 100 { year + 2000 } else { year }],
        None => vec![today.year() - 1, today.year(), today.year() + 1],
    };
    let (years, months_and_days) = match (month, &numbers[..]) {
        (Some(month), &[day]) => (years(None), vec![(month, day)]),
        (Some(month), &[year @ 1000..=9999, day] | &[day, year]) => {
            (years(Some(year)), vec![(month, day)])
        }
        (None, &[year @ 1000..=9999, month, day]) => (years(Some(year)), vec![(month, day)]),
        (None, &[a, b, ref year @ ..]) if year.len() <= 1 => {
            (years(year.first().copied()), vec![(a, b), (b, a)])
        }
        _ => return None,
    };
    let date = |year, (month, day): (i16, i16)| {
        Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
    };
    let dates = years
        .into_iter()
        .flat_map(|year| months_and_days.iter().filter_map(move |&it| date(year, it)));
    Some(
        dates
            .filter(|day| weekday.is_none_or(|it| it == day.weekday().to_monday_one_offset()))
            .collect(),
    )
}

/// A daily can be replayed for this many days, and its secret is kept that long.
pub const DAYS_TO_REPLAY: i64 = 30;

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn a_past_day_is_read_however_it_is_typed() {
        let today = date(2027, 3, 2);
        let forms = "yesterday; Yesterday; 2027-03-01; 2027/3/1; 1 March; march 1st; Mar 1, 2027; 1.3.2027; 1/3/27; \
                     3/1; monday; ayer; ontem; hier; 1er mars; gestern; 1. März; 1 de marzo; вчера; 昨日; 昨天; 어제; 3月1日; 2027년 3월 1일; ２０２７－０３－０１";
        for typed in forms.split("; ") {
            assert_eq!(read_past_day(typed, today), Ok(date(2027, 3, 1)), "{typed}");
        }
        for &language in Language::VARIANTS {
            assert_eq!(
                read_past_day(&print_day(today, language), today),
                Ok(today),
                "{language:?}"
            );
        }
        assert_eq!(read_past_day("31 dec", date(2027, 1, 2)), Ok(date(2026, 12, 31)));
    }

    #[test]
    fn each_bad_day_has_its_cause() {
        for (typed, cause) in [
            ("tomorrow", BadDay::Future),
            ("2027-04-04", BadDay::Future),
            ("2027-03-03", BadDay::TooOld),
            ("3/4", BadDay::Ambiguous),
            ("30 feb", BadDay::Unreadable),
            ("monday 2027-04-01", BadDay::Unreadable),
            ("", BadDay::Unreadable),
            ("1/1/32767", BadDay::Unreadable),
        ] {
            assert_eq!(read_past_day(typed, date(2027, 4, 3)), Err(cause), "{typed}");
        }
    }
}
