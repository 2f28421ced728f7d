//! How old an interaction is when it arrives.
//!
//! Its id tells when Discord made it, but by Discord's clock, and the host's may be minutes off.
//! Heartbeats keep that honest: whatever follows a probe's answer was made after the probe left.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

/// How much the time in transit may differ before the clocks are taken to disagree.
const JITTER: SignedDuration = SignedDuration::from_millis(250);

#[derive(Default)]
pub(super) struct Ages {
    /// How far the host's clock is ahead of Discord's.
    skew: SignedDuration,
    /// Everything made before this time, by the host's clock, has arrived.
    caught_up: Timestamp,
}

impl Ages {
    pub fn caught_up(&mut self, time: Timestamp) {
        self.caught_up = time;
    }

    /// An age that cannot be true shows that a clock has moved, and this one is taken as new.
    pub fn of_live(&mut self, created: Timestamp, now: Timestamp) -> Duration {
        self.possible_age(created, now).unwrap_or_else(|| {
            self.skew = now.duration_since(created);
            Duration::ZERO
        })
    }

    /// One that a resume brings may be as old as the outage, and is taken to be if in doubt.
    pub fn of_replayed(&self, created: Timestamp, now: Timestamp) -> Duration {
        self.possible_age(created, now).unwrap_or(now.duration_since(self.caught_up).unsigned_abs())
    }

    fn possible_age(&self, created: Timestamp, now: Timestamp) -> Option<Duration> {
        let age = now.duration_since(created) - self.skew;
        let oldest = now.duration_since(self.caught_up);
        (-JITTER..=oldest + JITTER).contains(&age).then(|| age.try_into().unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(second: i64) -> Timestamp {
        Timestamp::from_second(1_800_000_000 + second).unwrap()
    }

    #[test]
    fn ages_are_true_however_far_off_the_hosts_clock_is() {
        for skew in [0, 420, -420] {
            let (mut ages, host) = (Ages::default(), |second: i64| at(second + skew));
            ages.caught_up(host(0));
            assert_eq!(ages.of_live(at(1), host(1)).as_secs(), 0, "{skew}");
            assert_eq!(ages.of_live(at(2), host(9)).as_secs(), 7, "after a pause");
            assert_eq!(ages.of_replayed(at(10), host(30)).as_secs(), 20);
            assert_eq!(ages.of_replayed(at(29), host(30)).as_secs(), 1);
        }
    }

    #[test]
    fn a_clock_that_is_corrected_costs_no_interaction() {
        let mut ages = Ages::default();
        for (second, skew) in [(0, 0), (10, 600), (20, -600), (30, 0)] {
            ages.caught_up(at(second + skew - 1));
            assert_eq!(ages.of_live(at(second), at(second + skew)), Duration::ZERO, "{skew}");
        }
    }

    #[test]
    fn with_nothing_to_go_by_a_replay_is_as_old_as_the_outage() {
        let mut ages = Ages::default();
        ages.caught_up(at(420));
        assert_eq!(ages.of_replayed(at(5), at(430)).as_secs(), 10);
    }
}
