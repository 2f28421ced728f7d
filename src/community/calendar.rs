//! Days, weeks and months, as a server's time zone has them.

use std::str::FromStr;

use jiff::{Timestamp, ToSpan, civil::Date, tz::TimeZone};
use strum::{EnumString, IntoStaticStr, VariantNames};

/// A zone of the IANA database, which is built into the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Zone(TimeZone);

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownZone;

impl Default for Zone {
    fn default() -> Self {
        Self(TimeZone::UTC)
    }
}

impl FromStr for Zone {
    type Err = UnknownZone;

    fn from_str(name: &str) -> Result<Self, UnknownZone> {
        let zone = TimeZone::get(&name.trim().replace(' ', "_")).ok();
        zone.filter(|zone| !zone.is_unknown()).map(Self).ok_or(UnknownZone)
    }
}

impl Zone {
    pub fn name(&self) -> &str {
        self.0.iana_name().unwrap_or("UTC")
    }

    /// The zones whose names hold `typed`, with those first in which it starts a word.
    pub fn suggestions(typed: &str) -> Vec<String> {
        let typed = typed.trim().to_lowercase().replace(' ', "_");
        let names = jiff::tz::db().available().map(|name| name.to_string());
        let mut names: Vec<_> = names.filter(|name| name.to_lowercase().contains(&typed)).collect();
        let starts_word =
            |name: &str| name.to_lowercase().split('/').any(|it| it.starts_with(&typed));
        names.sort_by_cached_key(|name| (!starts_word(name), name.clone()));
        names
    }

    pub fn day_of(&self, time: Timestamp) -> Date {
        self.0.to_datetime(time).date()
    }

    /// The day's first instant, which is not 00:00 where the clocks skip midnight.
    pub fn start_of(&self, day: Date) -> Timestamp {
        self.0.to_timestamp(day.into()).unwrap_or(Timestamp::MAX)
    }

    pub fn end_of(&self, day: Date) -> Timestamp {
        self.start_of(day.saturating_add(1.day()))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Period {
    #[default]
    All,
    Today,
    /// From Monday.
    Week,
    Month,
}

impl Period {
    pub fn start(self, zone: &Zone, now: Timestamp) -> Option<Timestamp> {
        let today = zone.day_of(now);
        Some(zone.start_of(match self {
            Self::All => return None,
            Self::Today => today,
            Self::Week => today.saturating_sub(today.weekday().to_monday_zero_offset().days()),
            Self::Month => today.first_of_month(),
        }))
    }
}

pub fn day_before(day: Date) -> Date {
    day.saturating_sub(1.day())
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

    #[test]
    fn zones_are_suggested_and_nonsense_is_not_one() {
        assert_eq!(Zone::suggestions("taip"), ["Asia/Taipei"]);
        for name in ["Mars/Olympus", "Etc/Unknown", "../../etc/passwd", ""] {
            assert_eq!(name.parse::<Zone>(), Err(UnknownZone), "{name}");
        }
    }
}
