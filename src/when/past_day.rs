//! A day that has gone by, as people type it.

use jiff::{ToSpan, civil::Date};
use strum::IntoStaticStr;

use super::{
    BadTime,
    clock::date,
    tokens::{Token, Vocabulary, Word, in_any_language},
};
use crate::community::{language::Language, text::fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case", prefix = "refused-day-")]
pub enum BadDay {
    Unreadable,
    /// It could be either of two days that are in reach.
    Ambiguous,
    Future,
    TooOld,
}

/// Reads today, or a day that can still be replayed.
pub fn read_past_day(typed: &str, today: Date, language: Language) -> Result<Date, BadDay> {
    let text = fold(typed);
    let read = |tokens: &[Token<'_>]| {
        candidates(tokens, today).filter(|days| !days.is_empty()).ok_or(BadTime::Unreadable)
    };
    let found = in_any_language(language, |words| words.read(&text, |_| true, read));
    within_reach(found.into_iter().flatten().flatten().collect(), today)
}

/// Picks the one of these days that is today, or can still be replayed.
pub fn within_reach(mut days: Vec<Date>, today: Date) -> Result<Date, BadDay> {
    days.sort_by_key(|day| day.duration_since(today).abs());
    days.dedup();
    let in_reach = today.saturating_sub(DAYS_TO_REPLAY.days())..=today;
    match Vec::from_iter(days.iter().filter(|day| in_reach.contains(day)))[..] {
        [&day] => Ok(day),
        [] if days.is_empty() => Err(BadDay::Unreadable),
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
    use Token::{Number, Word as W};
    let days_back = match *tokens {
        [W(Word::Tomorrow, _)] => -1,
        [W(Word::Today, _)] => 0,
        [W(Word::Yesterday, _)] => 1,
        [W(Word::DayBefore, _)] => 2,
        [W(Word::Weekday, day)] => {
            (today.weekday().to_monday_one_offset() - day).rem_euclid(7).into()
        }
        [Number(count), W(unit @ (Word::Days | Word::Weeks), _), W(Word::Ago, _)]
        | [W(Word::Ago, _), Number(count), W(unit @ (Word::Days | Word::Weeks), _)] => {
            i32::from(count.value) * if unit == Word::Weeks { 7 } else { 1 }
        }
        _ => return dates(tokens, today),
    };
    Some(vec![today.saturating_sub(days_back.days())])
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
            Token::Word(Word::DayMark | Word::YearMark | Word::At, _) => {}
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
    let in_year =
        |year| months_and_days.iter().filter_map(move |&(month, day)| date(year, month, day));
    let fits = |day: &Date| weekday.is_none_or(|it| it == day.weekday().to_monday_one_offset());
    Some(years.into_iter().flat_map(in_year).filter(fits).collect())
}

/// A daily can be replayed for this many days, and its secret is kept that long.
pub const DAYS_TO_REPLAY: i64 = 30;

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use strum::VariantArray;

    use super::*;

    fn read_past_day(typed: &str, today: Date) -> Result<Date, BadDay> {
        super::read_past_day(typed, today, Language::En)
    }

    #[test]
    fn a_past_day_is_read_however_it_is_typed() {
        let today = date(2027, 3, 2);
        let forms = "yesterday; Yesterday; 2027-03-01; 2027/3/1; 1 March; march 1st; Mar 1, 2027; 1.3.2027; 1/3/27; \
                     3/1; monday; ayer; ontem; hier; 1er mars; gestern; 1. März; 1 de marzo; вчера; 昨日; 昨天; 어제; 3月1日; 2027년 3월 1일; ２０２７－０３－０１";
        for typed in forms.split("; ") {
            assert_eq!(read_past_day(typed, today), Ok(date(2027, 3, 1)), "{typed}");
        }
        let forms = "2 days ago; two days ago; day before yesterday; vor 2 Tagen; vorgestern; hace 2 días; há dois dias; \
                     il y a 2 jours; avant-hier; 2 дня назад; позавчера; 2日前; 一昨日; 2일 전; 2天前; 前天; ٢ days ago";
        for typed in forms.split("; ") {
            assert_eq!(read_past_day(typed, today), Ok(date(2027, 2, 28)), "{typed}");
        }
        assert_eq!(read_past_day("a week ago", today), Ok(date(2027, 2, 23)));
        for &language in Language::VARIANTS {
            assert_eq!(
                super::read_past_day(&print_day(today, language), today, language),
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
