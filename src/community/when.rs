//! A time to come, as people type it: `in 10m`, `20:00`, `fri 8pm` or `2027-01-08 20:00`.

use std::str::FromStr;

use icu_normalizer::ComposingNormalizerBorrowed;
use jiff::{
    SignedDuration, Span, SpanRelativeTo, Timestamp, ToSpan,
    civil::{Date, Time, Weekday},
};
use strum::IntoStaticStr;

use super::calendar::Zone;

pub const MOST_DAYS_AHEAD: i64 = 90;
const WEEKDAYS: [&str; 7] =
    ["mondays", "tuesdays", "wednesdays", "thursdays", "fridays", "saturdays", "sundays"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum When {
    In(SignedDuration),
    /// With no day, this means the next time that the clock shows this time.
    At(Option<Day>, Time),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Day {
    Today,
    Tomorrow,
    Next(Weekday),
    On(Date),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum BadTime {
    Unreadable,
    /// The date has two readings: `3/4` is in March to some and in April to others.
    AmbiguousDate,
    /// The hour could be morning or evening, as with a bare `8`.
    AmbiguousHour,
    Past,
    TooFar,
}

impl FromStr for When {
    type Err = BadTime;

    fn from_str(typed: &str) -> Result<Self, BadTime> {
        let plain = ComposingNormalizerBorrowed::new_nfkc()
            .normalize(typed)
            .to_lowercase()
            .replace(',', " ");
        let words = Vec::from_iter(
            plain
                .split_whitespace()
                .filter(|word| !matches!(*word, "at" | "on" | "every" | "this")),
        );
        match words[..] {
            ["in", ref length @ ..] => {
                duration(&length.join(" ")).map(Self::In).ok_or(BadTime::Unreadable)
            }
            [iso]
                if let Some((date, clock)) = iso.split_once('t')
                    && let Some(day) = day(date)? =>
            {
                Ok(Self::At(Some(day), time(&[clock])?))
            }
            [first, ref clock @ ..] if let Some(day) = day(first)? => {
                Ok(Self::At(Some(day), time(clock)?))
            }
            [ref clock @ .., last] if let Some(day) = day(last)? => {
                Ok(Self::At(Some(day), time(clock)?))
            }
            _ => Ok(Self::At(None, time(&words)?)),
        }
    }
}

fn duration(text: &str) -> Option<SignedDuration> {
    text.parse::<Span>().ok()?.to_duration(SpanRelativeTo::days_are_24_hours()).ok()
}

fn day(word: &str) -> Result<Option<Day>, BadTime> {
    let numbers = Vec::from_iter(word.trim_end_matches('.').split(['-', '/', '.']));
    let is_date = numbers.iter().all(|it| it.parse::<u16>().is_ok())
        && (numbers.len() == 3 || numbers.len() == 2 && word.contains(['-', '/']));
    let weekday = WEEKDAYS
        .iter()
        .position(|name| word.len() >= 3 && name.starts_with(word.trim_end_matches('.')));
    Ok(match (word, &numbers[..]) {
        ("today" | "tonight", _) => Some(Day::Today),
        ("tomorrow", _) => Some(Day::Tomorrow),
        (_, [year, month, day]) if is_date && year.len() == 4 => Some(Day::On(
            format!("{year}-{month:0>2}-{day:0>2}").parse().or(Err(BadTime::Unreadable))?,
        )),
        _ if is_date => return Err(BadTime::AmbiguousDate),
        _ => weekday.map(|offset| Day::Next(Weekday::Monday.wrapping_add(offset as i8))),
    })
}

fn time(words: &[&str]) -> Result<Time, BadTime> {
    // The first of two numbers is a date, as in `3.4 8:00`.
    if words.iter().filter(|word| word.starts_with(|sign: char| sign.is_ascii_digit())).count() > 1
    {
        return Err(BadTime::AmbiguousDate);
    }
    let text = words.concat().replace("a.m.", "am").replace("p.m.", "pm").replace("noon", "12pm");
    let (clock, half) = match (text.strip_suffix("am"), text.strip_suffix("pm")) {
        (Some(clock), _) => (clock, Some(0)),
        (_, Some(clock)) => (clock, Some(12)),
        _ => (&*text, None),
    };
    let number = |text: &str| text.parse::<i8>().or(Err(BadTime::Unreadable));
    let (hour, minute) = match clock.trim_end_matches(":00").split_once([':', '.', 'h']) {
        Some((hour, "")) => (number(hour)?, 0),
        Some((hour, minute)) if minute.len() == 2 => (number(hour)?, number(minute)?),
        None if half.is_none() && !clock.contains(':') && (1..=12).contains(&number(clock)?) => {
            return Err(BadTime::AmbiguousHour);
        }
        None => (number(clock.split(':').next().unwrap_or_default())?, 0),
        Some(_) => return Err(BadTime::Unreadable),
    };
    let hour = match half {
        Some(half) if (1..=12).contains(&hour) => hour % 12 + half,
        Some(_) => return Err(BadTime::Unreadable),
        None => hour,
    };
    Time::new(hour, minute, 0, 0).or(Err(BadTime::Unreadable))
}

impl When {
    pub fn after(self, now: Timestamp, zone: &Zone) -> Result<Timestamp, BadTime> {
        let today = zone.day_of(now);
        let instant = match self {
            Self::In(wait) => now.saturating_add(wait).unwrap_or(Timestamp::MAX),
            Self::At(Some(Day::On(date)), time) => zone.instant(date.to_datetime(time)),
            Self::At(day, time) => {
                let is_meant = |date: &Date| match day {
                    Some(Day::Today) => *date == today,
                    Some(Day::Tomorrow) => *date > today,
                    Some(Day::Next(weekday)) => date.weekday() == weekday,
                    Some(Day::On(_)) | None => true,
                };
                let dates = today.series(1.day()).take(8).filter(is_meant);
                dates
                    .map(|date| zone.instant(date.to_datetime(time)))
                    .find(|&it| it > now)
                    .unwrap_or(now)
            }
        };
        match instant.duration_since(now) {
            ahead if !ahead.is_positive() => Err(BadTime::Past),
            ahead if ahead > SignedDuration::from_hours(24 * MOST_DAYS_AHEAD) => {
                Err(BadTime::TooFar)
            }
            _ => Ok(instant),
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// Reads `typed` as if it were Friday 8 January 2027 at 15:00 in Madrid.
    fn read(typed: &str) -> Result<String, BadTime> {
        let (zone, now) =
            (Zone::named("Europe/Madrid").unwrap(), "2027-01-08T14:00Z".parse().unwrap());
        Ok(zone.at(typed.parse::<When>()?.after(now, &zone)?).strftime("%m-%d %H:%M").to_string())
    }

    #[test]
    fn a_time_is_read_however_it_is_typed() {
        for (meant, forms) in [
            ("01-08 15:10", "in 10m|In 10 minutes|in 10 min|15:10|3:10 PM|１５：１０"),
            (
                "01-08 20:00",
                "20:00|8pm|8 p.m.|20|20h|20.00|20:00:00|fri 8pm|Friday at 20:00|8pm fri|tonight 8pm|in 5h|2027-01-08 20:00|2027/1/8, 8pm|2027-01-08T20:00",
            ),
            ("01-09 08:00", "8:00|8am|08:00|tomorrow 8am|sat 8:00|in 17 hours"),
            ("01-09 00:00", "12am|0:00|00:00"),
            ("01-15 12:00", "fri noon|every friday 12pm"),
            ("01-12 20:30", "tues 20:30|Tue. 20h30"),
            ("03-28 03:30", "2027-03-28 02:30"),
        ] {
            forms
                .split('|')
                .for_each(|typed| assert_eq!(read(typed).as_deref(), Ok(meant), "{typed}"));
        }
    }

    #[test]
    fn a_time_that_is_unclear_or_past_is_refused_with_its_cause() {
        for (cause, forms) in [
            (
                BadTime::AmbiguousDate,
                "3/4 8:00|3/4/2027 8pm|03.04.2027 20:00|8pm 3-4|3.4 8:00|3.4 8pm|fri 1 8:00",
            ),
            (BadTime::AmbiguousHour, "8|fri 8"),
            (BadTime::Past, "today 8am|2026-01-08 20:00|in 0m|in -5m"),
            (BadTime::TooFar, "2028-01-08 20:00|in 91 days"),
            (BadTime::Unreadable, "|soon|fri|25:00|13pm|8:5|in|in 10|2027-02-30 20:00|8pm EST"),
        ] {
            forms.split('|').for_each(|typed| assert_eq!(read(typed), Err(cause), "{typed}"));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(7), cases: 2000, ..Default::default() })]

        #[test]
        fn whatever_is_taken_lies_in_the_next_90_days(typed in "(in |fri |9999-12-31 |2027-)?[0-9]{0,4}[-:/.hé]?[0-9]{0,2} ?(am|pm|m|w|y)?") {
            if let Ok(time) = read(&typed) {
                prop_assert!(("01-08 15:00".."04-08 16:01").contains(&&*time), "{}", time);
            }
        }
    }
}
