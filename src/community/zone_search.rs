//! Finding a time zone by what people call it: a city, a country, an abbreviation or an offset.

use std::str::FromStr;

use jiff::Timestamp;

use super::calendar::{UnknownZone, Zone, fold};

/// Each line is a zone, and names for it that the IANA database lacks or gives to another. A name
/// that stands on several lines is ambiguous.
const ALIASES: &str = include_str!("zones.txt");

/// Finds the zone that `typed` means, if it can mean only one.
fn find(typed: &str) -> Option<Zone> {
    match &exact(typed)[..] {
        [only] => Some(only.clone()),
        _ => None,
    }
}

/// Exact matches for `typed` come first, then names that begin with it, then names that contain it.
pub fn suggestions(typed: &str) -> Vec<Zone> {
    let key = fold(typed);
    let begun = aliases().filter(|(_, alias)| fold(alias).starts_with(&key)).map(|(zone, _)| zone);
    let mut names = Vec::from_iter(places().filter(|name| fold(name).contains(&key)));
    let starts_word = |name: &str| name.split('/').any(|word| fold(word).starts_with(&key));
    names.sort_by_cached_key(|name| (!starts_word(name), name.clone()));
    let further = begun.map(String::from).chain(names).filter_map(|name| Zone::named(&name));

    const MOST: usize = 25;
    let mut zones = vec![];
    for zone in exact(typed).into_iter().chain(further) {
        if zones.len() == MOST {
            break;
        }
        if !zones.contains(&zone) {
            zones.push(zone);
        }
    }
    zones
}

/// Labels a zone as in `Asia/Tokyo · 21:30 · UTC+09:00`, so that a wrong zone is noticed before it
/// is picked.
pub fn label(zone: &Zone, now: Timestamp) -> String {
    let (name, local) = (zone.name(), zone.at(now));
    let (time, offset) = (local.strftime("%H:%M"), local.strftime("UTC%:z").to_string());
    if name == offset {
        format!("{name} · {time}")
    } else {
        format!("{name} · {time} · {offset}")
    }
}

fn exact(typed: &str) -> Vec<Zone> {
    let key = fold(typed);
    let known = aliases().filter(|(_, alias)| fold(alias) == key);
    let known = Vec::from_iter(known.filter_map(|(zone, _)| Zone::named(zone)));
    if !known.is_empty() {
        return known;
    }
    let by_city = || {
        let mut cities =
            places().filter(|name| name.rsplit('/').next().is_some_and(|city| fold(city) == key));
        Zone::named(&cities.next()?)
    };
    Vec::from_iter(Zone::named(&typed.trim().replace(' ', "_")).or_else(by_city))
}

/// `Etc/GMT+8` is left out, since it is UTC−8, and so are old names such as `EST`.
fn places() -> impl Iterator<Item = String> {
    let names = jiff::tz::db().available().map(|name| name.to_string());
    names.filter(|name| name.contains('/') && !name.starts_with("Etc/"))
}

fn aliases() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = ALIASES.lines().filter_map(|line| line.split_once(' '));
    lines.flat_map(|(zone, names)| names.split(',').map(move |name| (zone, name)))
}

impl FromStr for Zone {
    type Err = UnknownZone;

    fn from_str(typed: &str) -> Result<Self, UnknownZone> {
        // Some clients send a suggestion's label in place of its value.
        find(typed.split(" · ").next().unwrap_or(typed)).ok_or(UnknownZone)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_people_type_is_the_zone_that_they_mean_and_the_first_suggestion() {
        for (typed, name) in [
            ("GMT+8", "UTC+08:00"),
            ("utc +8", "UTC+08:00"),
            ("+09:00", "UTC+09:00"),
            ("UTC−3:30", "UTC-03:30"),
            ("+5.5", "UTC+05:30"),
            ("+0545", "UTC+05:45"),
            ("Beijing", "Asia/Shanghai"),
            ("JST", "Asia/Tokyo"),
            ("India", "Asia/Kolkata"),
            ("EST", "America/New_York"),
            ("los angeles", "America/Los_Angeles"),
            ("台北", "Asia/Taipei"),
            ("Etc/GMT+8", "Etc/GMT+8"),
        ] {
            let zone = find(typed).unwrap();
            assert_eq!((zone.name().as_str(), &suggestions(typed)[0]), (name, &zone), "{typed}");
            assert_eq!(Zone::named(name), Some(zone));
        }
    }

    #[test]
    fn an_ambiguous_name_is_refused_and_its_meanings_are_suggested() {
        assert_eq!(find("CST"), None);
        let names = Vec::from_iter(suggestions("CST").iter().map(Zone::name));
        assert!(
            ["America/Chicago", "Asia/Shanghai"].iter().all(|it| names.contains(&it.to_string()))
        );
        for nonsense in ["Mars/Olympus", "Etc/Unknown", "../../etc/passwd", "", "+15", "+8:10", "+"]
        {
            assert_eq!(find(nonsense), None, "{nonsense}");
        }
    }

    #[test]
    fn a_suggestion_shows_its_time() {
        let july = "2026-07-01T12:00Z".parse().unwrap();
        assert_eq!(label(&find("EST").unwrap(), july), "America/New_York · 08:00 · UTC-04:00");
        assert_eq!(label(&find("+8").unwrap(), july), "UTC+08:00 · 20:00");
        assert!(aliases().all(|(zone, _)| Zone::named(zone).is_some()));
    }
}
