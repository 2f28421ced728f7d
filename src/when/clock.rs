//! A time that is given by the clock and the calendar, such as `fri 8pm` or `3月12日20時`.

use jiff::{
    ToSpan,
    civil::{Date, DateTime, Time, Weekday},
};

use super::{
    BadTime, Doubt, Meanings, Reading, Typist,
    tokens::{Number, Token, Word},
};
use crate::community::calendar::Repeat;

/// "Tonight" reaches into the next day until this hour.
const NIGHT_ENDS: i16 = 5;

/// What the words have said. Each part may be given only once.
#[derive(Default)]
struct Said {
    days_ahead: Option<i8>,
    weekday: Option<Weekday>,
    /// This is `Next` or `NextWeek`.
    week: Option<Word>,
    year: Option<i16>,
    month: Option<i16>,
    day: Option<i16>,
    /// The day and the month were plain numbers, and could be the other way round.
    may_swap: bool,
    is_year_first: bool,
    hour: Option<Number>,
    minute: Option<i16>,
    /// The minutes count back from the hour, as in "a quarter to eight".
    is_before_hour: bool,
    /// This is a part of the day, from `Morning` to `Noon`.
    half: Option<Word>,
    /// This is `Every`, `Weekly` or `EveryDay`.
    every: Option<Word>,
    is_plural: bool,
    /// `15.03` is a date if there is another time of day, and otherwise may be one itself.
    dotted: Option<(Number, i16)>,
}

pub fn read(mut tokens: &[Token<'_>], typist: Typist<'_>) -> Result<Meanings, BadTime> {
    let (Typist { now, zone, .. }, mut parts) = (typist, Said::default());
    while !tokens.is_empty() {
        tokens = &tokens[parts.take(tokens)?..];
    }
    let local_now = zone.at(now).datetime();
    let could_be_date = parts.place_dotted(local_now.date())?;
    let (dates, times) = (parts.dates(local_now, typist.day)?, parts.times()?);
    let (every, mut readings) = (parts.repeat()?, vec![]);
    for first_date in &dates {
        for &(days_later, time) in &times {
            let reading = |date: Date| {
                let local = date.saturating_add(days_later.days()).to_datetime(time);
                Reading { at: zone.instant(local), local, every }
            };
            readings.extend(first_date.iter().copied().map(reading).find(|it| it.at > now));
        }
    }
    readings.sort_by_key(|it| it.at);
    readings.dedup();
    let doubt = match dates.len() {
        _ if could_be_date => Some(Doubt::DateOrClock),
        2.. if parts.may_swap => Some(Doubt::Date),
        2.. => Some(Doubt::Week),
        _ => (readings.len() > 1).then_some(Doubt::Hour),
    };
    Ok(Meanings { readings, doubt })
}

fn set<T>(part: &mut Option<T>, value: T) -> Result<(), BadTime> {
    part.replace(value).is_none().then_some(()).ok_or(BadTime::Unreadable)
}

pub fn date(year: i16, month: i16, day: i16) -> Option<Date> {
    Date::new(year, month.try_into().ok()?, day.try_into().ok()?).ok()
}

impl Said {
    /// Takes one part from the front, and gives the number of tokens that it used.
    fn take(&mut self, tokens: &[Token<'_>]) -> Result<usize, BadTime> {
        use Token::{Joined, Number, Word as W};
        let is_hour = |next: &[Token<'_>]| {
            matches!(next, [W(Word::HourMark | Word::Morning | Word::Afternoon, _), ..])
        };
        match *tokens {
            [Number(year), W(Word::YearMark, _), ..] => {
                self.is_year_first = self.month.is_none();
                set(&mut self.year, year.value).map(|()| 2)
            }
            [Number(month), W(Word::MonthMark, _), ..] => {
                set(&mut self.month, month.value).map(|()| 2)
            }
            [Number(day), W(Word::DayMark, _), ..] => set(&mut self.day, day.value).map(|()| 2),
            [Number(day), W(Word::Month, _), ..]
            | [Number(day), W(Word::At, _), Number(_) | Joined(_), ..]
                if day.value <= 31 =>
            {
                set(&mut self.day, day.value).map(|()| 1)
            }
            [W(Word::Month, month), Number(day), ref next @ ..]
                if self.day.is_none() && day.value <= 31 && !is_hour(next) =>
            {
                set(&mut self.month, month.into())?;
                self.day = Some(day.value);
                Ok(2 + usize::from(matches!(next, [W(Word::DayMark, _), ..])))
            }
            [Number(year), ..] if year.value >= 1000 && self.month.is_some() => {
                set(&mut self.year, year.value).map(|()| 1)
            }
            [Number(hour), ref next @ ..] => {
                set(&mut self.hour, hour)?;
                let (minute, taken) = match *next {
                    [W(Word::HourMark, _), Number(minute), W(Word::Minutes, _), ..] => {
                        (minute.value, 4)
                    }
                    [W(Word::HourMark, _), Number(minute), ref next @ ..]
                        if !matches!(next, [W(Word::Month | Word::DayMark, _), ..]) =>
                    {
                        (minute.value, 3)
                    }
                    [W(Word::HourMark, _), W(Word::Half, _), ..] => (30, 3),
                    [W(Word::Half, _), ..] => (30, 2),
                    _ => return Ok(1 + usize::from(matches!(next, [W(Word::HourMark, _), ..]))),
                };
                set(&mut self.minute, minute).map(|()| taken)
            }
            [Joined(text), ref next @ ..] => {
                self.take_joined(text, is_hour(next))?;
                Ok(1 + usize::from(matches!(next, [W(Word::HourMark, _), ..])))
            }
            [W(word, place), ..] => self.take_word(word, place).map(|()| 1),
            [] => Err(BadTime::Unreadable),
        }
    }

    fn take_word(&mut self, word: Word, place: i8) -> Result<(), BadTime> {
        match word {
            Word::Today => set(&mut self.days_ahead, 0),
            Word::Tomorrow => set(&mut self.days_ahead, 1),
            Word::DayAfter => set(&mut self.days_ahead, 2),
            Word::Tonight => {
                set(&mut self.days_ahead, 0).and_then(|()| self.take_word(Word::Night, place))
            }
            Word::TomorrowNight => {
                set(&mut self.days_ahead, 1).and_then(|()| self.take_word(Word::Night, place))
            }
            Word::Weekday | Word::Weekdays => {
                self.is_plural = word == Word::Weekdays;
                set(&mut self.weekday, Weekday::Sunday.wrapping_add(place))
            }
            Word::Month => set(&mut self.month, place.into()),
            Word::Next | Word::NextWeek => set(&mut self.week, word),
            Word::Every | Word::Weekly | Word::EveryDay => set(&mut self.every, word),
            Word::MorningOf if self.has_day() || self.every.is_some() => {
                set(&mut self.half, Word::Morning)
            }
            // "Tonight 8pm" says the same thing twice, and the later time of day says it best.
            Word::Afternoon | Word::Evening | Word::Night
                if !matches!(self.half, Some(Word::Morning | Word::Noon)) =>
            {
                self.half = self.half.filter(|&half| half > word).or(Some(word));
                Ok(())
            }
            Word::Morning if self.half == Some(Word::Night) && self.is_small_hour() => Ok(()),
            Word::Morning | Word::Noon => set(&mut self.half, word),
            Word::Fraction => {
                self.is_before_hour = place > 2;
                set(&mut self.minute, [15, 30, 45, 30][place as usize - 1])
            }
            Word::At => Ok(()),
            Word::Midnight => set(&mut self.hour, Number { value: 24, is_padded: true }),
            _ => Err(BadTime::Unreadable),
        }
    }

    fn take_joined(&mut self, text: &str, is_hour: bool) -> Result<(), BadTime> {
        let fields = Vec::from_iter(text.split([':', '.', '/', '-']));
        let numbers = fields.iter().map(|it| Number::read(it)).collect::<Result<Vec<_>, _>>()?;
        let is_only = |sign: char| text.chars().all(|it| it == sign || it.is_ascii_digit());
        let has_minutes = fields.get(1).is_some_and(|it| it.len() == 2);
        match numbers[..] {
            [hour, minute] | [hour, minute, Number { value: 0, .. }]
                if has_minutes && (is_only(':') || is_only('.') && is_hour) =>
            {
                set(&mut self.hour, hour).and(set(&mut self.minute, minute.value))
            }
            _ if text.contains(':') => Err(BadTime::Unreadable),
            [first, second] if has_minutes && is_only('.') => {
                match self.dotted.replace((first, second.value)) {
                    Some((day, month)) => self.take_date(day.value, month),
                    None => Ok(()),
                }
            }
            [year, month, day] if fields[0].len() == 4 => {
                self.is_year_first = true;
                set(&mut self.year, year.value)
                    .and(set(&mut self.month, month.value))
                    .and(set(&mut self.day, day.value))
            }
            [first, second] => self.take_date(first.value, second.value),
            [first, second, year] => {
                set(&mut self.year, if year.value < 100 { 2000 + year.value } else { year.value })?;
                self.take_date(first.value, second.value)
            }
            _ => Err(BadTime::Unreadable),
        }
    }

    fn take_date(&mut self, first: i16, second: i16) -> Result<(), BadTime> {
        self.may_swap = true;
        set(&mut self.day, first).and(set(&mut self.month, second))
    }

    fn has_day(&self) -> bool {
        self.days_ahead.is_some() || self.weekday.is_some() || self.day.is_some()
    }

    fn is_small_hour(&self) -> bool {
        self.hour.is_some_and(|hour| matches!(hour.value, 0..NIGHT_ENDS | 12))
    }

    fn repeat(&self) -> Result<Option<Repeat>, BadTime> {
        match self.every {
            Some(Word::EveryDay) if !self.is_plural => Ok(Some(Repeat::Day)),
            Some(Word::Every) if !self.has_day() => Ok(Some(Repeat::Day)),
            Some(Word::Every) if self.weekday.is_none() => Err(BadTime::OtherRepeat),
            Some(Word::EveryDay) => Err(BadTime::OtherRepeat),
            every => Ok((every.is_some() || self.is_plural).then_some(Repeat::Week)),
        }
    }

    /// Decides what `15.03` is, and says whether it was taken for a time that could be a date.
    fn place_dotted(&mut self, today: Date) -> Result<bool, BadTime> {
        let Some((first, second)) = self.dotted else { return Ok(false) };
        if self.hour.is_some() || first.value > 24 {
            return self.take_date(first.value, second).map(|()| false);
        }
        set(&mut self.hour, first).and(set(&mut self.minute, second))?;
        let is_alone = self.days_ahead.is_none() && self.day.is_none() && self.half.is_none();
        let fits =
            |date: Date| self.weekday.map_or(self.every.is_none(), |it| it == date.weekday());
        Ok(is_alone && self.nearest(first.value, second, today).is_some_and(fits))
    }

    /// Gives each time of day that is meant, with the days by which it runs past its date.
    fn times(&self) -> Result<Vec<(i8, Time)>, BadTime> {
        let noon = (self.half == Some(Word::Noon)).then_some(Number { value: 12, is_padded: true });
        let Number { value, is_padded } = self.hour.or(noon).ok_or(if self.has_day() {
            BadTime::NoClock
        } else {
            BadTime::Unreadable
        })?;
        let value = if self.is_before_hour && value == 1 {
            12
        } else {
            value - i16::from(self.is_before_hour)
        };
        let hours = match (self.half, value) {
            (Some(Word::Morning), 0..=12) => vec![value % 12],
            (Some(Word::Night), 0..NIGHT_ENDS | 12) | (Some(Word::Evening), 0..3 | 12) => {
                vec![24 + value % 12]
            }
            (Some(Word::Noon), 11 | 12) => vec![value],
            (Some(Word::Morning | Word::Noon), _) | (_, ..=-1 | 25..) => {
                return Err(BadTime::Unreadable);
            }
            (Some(_), 0..12) => vec![value + 12],
            (None, 1..12) if !is_padded && !self.is_year_first => vec![value, value + 12],
            _ => vec![value],
        };
        let minute = self.minute.unwrap_or_default().try_into().or(Err(BadTime::Unreadable))?;
        let time = |hour: i16| {
            Ok((
                (hour / 24) as i8,
                Time::new((hour % 24) as i8, minute, 0, 0).or(Err(BadTime::Unreadable))?,
            ))
        };
        hours.into_iter().map(time).collect()
    }

    /// Gives a list of dates for each reading. The first on which the time is still to come is meant.
    fn dates(&self, now: DateTime, usual: Option<Date>) -> Result<Vec<Vec<Date>>, BadTime> {
        let today = now.date();
        let ahead = |days: i8| today.saturating_add(days.days());
        let until = |weekday: Weekday| today.weekday().until(weekday);
        let mut readings = match (self.days_ahead, self.day, self.weekday, self.week) {
            _ if self.month.is_some() && self.day.is_none() => return Err(BadTime::Unreadable),
            _ if self.year.is_some() && self.month.is_none() => return Err(BadTime::Unreadable),
            (None, Some(day), _, None) => self.calendar_dates(day, today)?,
            // Just after midnight, "tonight" is the night that began yesterday.
            (Some(0), None, None, None)
                if self.half == Some(Word::Night) && i16::from(now.hour()) < NIGHT_ENDS =>
            {
                vec![vec![ahead(-1), today]]
            }
            (Some(days), None, _, None) => vec![vec![ahead(days)]],
            (None, None, Some(weekday), None) => {
                vec![vec![ahead(until(weekday)), ahead(until(weekday) + 7)]]
            }
            (None, None, Some(weekday), Some(week)) => {
                let is_in_this_week =
                    weekday.to_monday_one_offset() >= today.weekday().to_monday_one_offset();
                let next_week = ahead(until(weekday) + if is_in_this_week { 7 } else { 0 });
                let is_in_doubt = week == Word::Next && is_in_this_week && until(weekday) > 0;
                is_in_doubt
                    .then(|| vec![ahead(until(weekday))])
                    .into_iter()
                    .chain([vec![next_week]])
                    .collect()
            }
            (None, None, None, None) => {
                vec![usual.map_or(vec![ahead(-1), today, ahead(1)], |day| vec![day])]
            }
            _ => return Err(BadTime::Unreadable),
        };
        readings.retain(|dates| self.weekday.is_none_or(|weekday| dates[0].weekday() == weekday));
        if readings.is_empty() { Err(BadTime::WrongWeekday) } else { Ok(readings) }
    }

    fn nearest(&self, day: i16, month: i16, today: Date) -> Option<Date> {
        let years = self.year.map_or(today.year() - 1..=today.year() + 1, |year| year..=year);
        years
            .filter_map(|year| date(year, month, day))
            .min_by_key(|it| today.duration_until(*it).abs())
    }

    fn calendar_dates(&self, day: i16, today: Date) -> Result<Vec<Vec<Date>>, BadTime> {
        let coming = today.series(1.day()).take(93).filter(|it| i16::from(it.day()) == day);
        let mut dates = match self.month {
            None => vec![coming.collect()],
            Some(month) => {
                let swapped = (self.may_swap && day != month).then_some((month, day));
                let nearest = |(day, month)| Vec::from_iter(self.nearest(day, month, today));
                [(day, month)].into_iter().chain(swapped).map(nearest).collect()
            }
        };
        dates.retain(|it: &Vec<Date>| !it.is_empty());
        if dates.is_empty() { Err(BadTime::Unreadable) } else { Ok(dates) }
    }
}
