//! Days, weeks and months, as a server's time zone has them.

use jiff::{
    Span, Timestamp, ToSpan, ZonedDateTime,
    civil::{Date, DateTime},
    tz::{Offset, TimeZone},
};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// A zone of the IANA database, which is built into the program, or a fixed offset.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownZone;

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl Zone {
    /// Finds a zone by its name, as the inverse of [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        let known = || TimeZone::get(name).ok().filter(|zone| !zone.is_unknown());
        fixed(name).or_else(known).map(Self)
    }

    pub fn name(&self) -> String {
        let offset = || self.at(Timestamp::UNIX_EPOCH).strftime("UTC%:z").to_string();
        self.0.iana_name().map_or_else(offset, Into::into)
    }

    pub fn at(&self, time: Timestamp) -> ZonedDateTime {
        time.to_zoned_datetime(self.0.clone())
    }

    pub fn day_of(&self, time: Timestamp) -> Date {
        self.0.to_datetime(time).date()
    }

    /// Gives the day's first instant, which is not 00:00 where the clocks skip midnight.
    pub fn start_of(&self, day: Date) -> Timestamp {
        self.instant(day.into())
    }

    /// A time that the clocks skip is taken as that much later, and one that comes twice as the first.
    pub fn instant(&self, local: DateTime) -> Timestamp {
        self.0.to_timestamp(local).unwrap_or(Timestamp::MAX)
    }

    /// Gives the days that are over sooner than people expected, if `next` takes this zone's place
    /// now.
    pub fn days_cut_short_by(&self, next: &Self, now: Timestamp) -> Vec<Date> {
        let (today, new_today) = (self.day_of(now), next.day_of(now));
        let days = today.series(1.day()).take_while(|&day| day == today || day < new_today);
        days.filter(|&day| next.end_of(day) < self.end_of(day)).collect()
    }

    pub fn end_of(&self, day: Date) -> Timestamp {
        self.start_of(day.saturating_add(1.day()))
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    EnumString,
    IntoStaticStr,
    VariantNames,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    #[default]
    All,
    Today,
    /// A week begins on Monday.
    Week,
    Month,
}

impl Period {
    pub fn start(self, zone: &Zone, now: Timestamp) -> Option<Timestamp> {
        self.first_day(zone.day_of(now)).map(|day| zone.start_of(day))
    }

    pub fn first_day(self, today: Date) -> Option<Date> {
        Some(match self {
            Self::All => return None,
            Self::Today => today,
            Self::Week => today.saturating_sub(today.weekday().to_monday_zero_offset().days()),
            Self::Month => today.first_of_month(),
        })
    }
}

/// Reads `UTC+8`, `GMT-3:30`, `+0900` and the like. East of Greenwich is plus.
pub(super) fn fixed(typed: &str) -> Option<TimeZone> {
    let key = fold(typed).replace('−', "-");
    let signed = key.trim_start_matches("utc").trim_start_matches("gmt");
    let (sign, amount) = signed.split_at_checked(1)?;
    let (hours, minutes) = match amount.split_once([':', '.']) {
        Some((hours, "5")) if amount.contains('.') => (hours, "30"),
        Some(parts) => parts,
        None if amount.len() > 2 => amount.split_at_checked(amount.len() - 2)?,
        None => (amount, "0"),
    };
    let (hours, minutes): (u8, u8) = (hours.parse().ok()?, minutes.parse().ok()?);
    let seconds = 3600 * i32::from(hours) + 60 * i32::from(minutes);
    let seconds = match sign {
        _ if ![0, 30, 45].contains(&minutes) => return None,
        "+" if hours <= 14 => seconds,
        "-" if hours <= 12 => -seconds,
        _ => return None,
    };
    Offset::from_seconds(seconds).ok().map(TimeZone::fixed)
}

pub(super) fn fold(name: &str) -> String {
    name.to_lowercase().replace([' ', '_'], "")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Repeat {
    Day,
    Week,
}

impl Repeat {
    pub fn step(self) -> Span {
        if self == Self::Day { 1.day() } else { 1.week() }
    }

    /// Gives the first future time that is a whole number of days or weeks after `last` by the
    /// local clock.
    pub fn next(self, last: DateTime, zone: &Zone, now: Timestamp) -> Option<DateTime> {
        last.series(self.step()).skip(1).find(|&local| zone.instant(local) > now)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    #[test]
    fn daylight_saving_days_have_their_own_lengths() {
        let hours = |zone: &str, day| {
            let zone: Zone = zone.parse().unwrap();
            assert_eq!(zone.day_of(zone.start_of(day)), day);
            zone.end_of(day).duration_since(zone.start_of(day)).as_hours()
        };
        assert_eq!(hours("america/new york", date(2026, 3, 8)), 23);
        assert_eq!(hours("Europe/Madrid", date(2026, 10, 25)), 25);
        assert_eq!(hours("America/Santiago", date(2026, 9, 6)), 23, "it has no midnight");
    }

    #[test]
    fn periods_start_at_the_servers_midnight() {
        let (taipei, now) = ("Asia/Taipei".parse().unwrap(), "2026-03-31T17:00Z".parse().unwrap());
        let start = |period: Period| period.start(&taipei, now).unwrap().to_string();
        assert_eq!(start(Period::Today), "2026-03-31T16:00:00Z");
        assert_eq!(start(Period::Week), "2026-03-29T16:00:00Z");
        assert_eq!(start(Period::Month), "2026-03-31T16:00:00Z");
    }
}
