//! Which puzzle each day has.

use jiff::civil::date;

use crate::features::prelude::*;

/// Puzzle 1 falls on the day after this one.
const NUMBERED_FROM: Date = date(2025, 12, 31);

pub fn puzzle_number(day: Date) -> i64 {
    day.duration_since(NUMBERED_FROM).as_hours() / 24
}

pub fn day_of_puzzle(number: u16) -> Date {
    NUMBERED_FROM.saturating_add(SignedDuration::from_hours(24 * i64::from(number)))
}

pub fn heading(words: Words, day: Date) -> String {
    say!(words, "daily-day", number = puzzle_number(day), day = day.to_string())
}
