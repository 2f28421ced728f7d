//! What a server builds around its daily puzzle: the morning post, and reminders.

use jiff::{
    Timestamp, ToSpan,
    civil::{Date, date},
};
use strum::{EnumString, IntoStaticStr};

use super::{Member, calendar::Zone, language::Language};
use crate::rules::{
    ids::{ChannelId, RoleId},
    limits::bounded,
};

/// Puzzle 1 falls on the day after this one.
const NUMBERED_FROM: Date = date(2025, 12, 31);
/// At most this many people are named, and at most this many wear the crown.
pub const MOST_NAMED: usize = 10;

/// A daily can be replayed for this many days, and its secret is kept that long.
pub const DAYS_TO_REPLAY: i64 = 30;

bounded! {
    Hour: "hour" in 0..=23;
}

pub fn puzzle_number(day: Date) -> i64 {
    day.duration_since(NUMBERED_FROM).as_hours() / 24
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Morning {
    pub channel: ChannelId,
    pub language: Language,
    pub hour: Hour,
    pub ping: Option<RoleId>,
    pub crown: Option<RoleId>,
    /// The post was last set up on this day.
    pub first_day: Date,
    /// This day is the latest that has had its turn for a post.
    pub last_day: Date,
}

impl Morning {
    pub fn time_on(self, day: Date, zone: &Zone) -> Timestamp {
        zone.instant(day.at(self.hour.get() as i8, 0, 0, 0))
    }

    /// Gives the next post's day and time. Days that went by while the bot was away get no post.
    pub fn next(self, zone: &Zone, now: Timestamp) -> (Date, Timestamp) {
        let day = zone.day_of(now).max(self.last_day.saturating_add(1.day()));
        (day, self.time_on(day, zone))
    }
}

/// Those who finished one day's puzzle in the same number of guesses.
#[derive(Clone, Debug)]
pub struct Finishers {
    /// The count is `None` if they did not solve the puzzle.
    pub guesses: Option<usize>,
    pub count: usize,
    /// Only the first few are named, with the longest streak first.
    pub named: Vec<Member>,
}

/// Whether someone's direct messages are open to the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Inbox {
    New,
    On,
    Closed,
}
