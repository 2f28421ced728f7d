//! The times when players could not reach the bot, and what they take off a player's clock.

use jiff::{SignedDuration, Timestamp};

/// After an outage this long, people have walked away.
const LONG: SignedDuration = SignedDuration::from_mins(1);

/// A stretch of time in which players could not reach the bot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outage {
    pub since: Timestamp,
    pub until: Timestamp,
}

impl Outage {
    pub fn length(self) -> SignedDuration {
        self.until.duration_since(self.since)
    }

    pub(super) fn is_long(self) -> bool {
        self.length() >= LONG
    }

    /// Gives the first time after the outage that is a whole number of days after it began, when
    /// the players may be around again.
    pub fn same_time_of_day(self) -> Timestamp {
        let days = self.length().as_hours() / 24 + 1;
        self.since + SignedDuration::from_hours(24 * days)
    }

    /// Gives the shortest outage that covers both.
    pub fn with(self, other: Self) -> Self {
        Self { since: self.since.min(other.since), until: self.until.max(other.until) }
    }
}

/// Gives the time from one guess to the next without the `outages`, which are in order. Nobody is
/// told when a long one ends, so after it the clock stays stopped until the next guess.
pub(super) fn time_between(last: Timestamp, next: Timestamp, outages: &[Outage]) -> SignedDuration {
    let mut time = next.duration_since(last);
    for outage in outages.iter().filter(|it| it.since < next && last < it.until) {
        if outage.is_long() {
            return time - next.duration_since(outage.since.max(last));
        }
        time -= outage.until.min(next).duration_since(outage.since.max(last));
    }
    time
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_short_outage_stops_the_clock_and_a_long_one_until_the_next_guess() {
        let at = |seconds| Timestamp::from_second(seconds).unwrap();
        let outages = [(10, 30), (100, 400)]
            .map(|(since, until)| Outage { since: at(since), until: at(until) });
        for (last, next, seconds) in [(0, 10, 10), (5, 45, 20), (5, 900, 75), (400, 407, 7)] {
            assert_eq!(time_between(at(last), at(next), &outages).as_secs(), seconds);
        }
    }
}
