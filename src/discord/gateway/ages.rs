//! How old an interaction is when it arrives.
//!
//! Its id tells when Discord made it, but by Discord's clock, and the host's may be minutes off.
//! The socket keeps that honest: what arrives on it was not made before it was last found idle.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

/// The time in transit may differ by this much before the clocks are taken to disagree.
const JITTER: SignedDuration = SignedDuration::from_millis(250);

#[derive(Default)]
pub(super) struct Ages {
    /// The host's clock is this far ahead of Discord's.
    skew: SignedDuration,
    /// The socket had nothing to read at this time, by the host's clock.
    idle: Timestamp,
    /// Discord was last known to be there at this time, by the host's clock.
    heard: Timestamp,
}

impl Ages {
    pub fn note_idle(&mut self, time: Timestamp) {
        self.idle = time;
    }

    /// Notes a frame which shows that the connection works, and that nothing older is on its way.
    pub fn note_heard(&mut self, time: Timestamp) {
        (self.idle, self.heard) = (time, time);
    }

    /// An impossible age shows that a clock has moved, so the interaction is then treated as new.
    pub fn of_live(&mut self, created: Timestamp, now: Timestamp) -> Duration {
        let age = self.possible_age(created, self.idle, now).unwrap_or_else(|| {
            self.skew = now.duration_since(created);
            Duration::ZERO
        });
        self.heard = self.heard.max(now - age);
        age
    }

    /// An interaction replayed by a resume may be as old as the outage, and is assumed to be if in
    /// doubt.
    pub fn of_replayed(&self, created: Timestamp, now: Timestamp) -> Duration {
        self.possible_age(created, self.heard, now)
            .unwrap_or(now.duration_since(self.heard).unsigned_abs())
    }

    fn possible_age(
        &self,
        created: Timestamp,
        not_before: Timestamp,
        now: Timestamp,
    ) -> Option<Duration> {
        let age = now.duration_since(created) - self.skew;
        let oldest = now.duration_since(not_before);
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
            ages.note_heard(host(0));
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
            ages.note_heard(at(second + skew - 1));
            assert_eq!(ages.of_live(at(second), at(second + skew)), Duration::ZERO, "{skew}");
        }
    }

    #[test]
    fn a_host_that_is_seconds_ahead_drops_nothing_between_two_heartbeats() {
        let mut ages = Ages::default();
        ages.note_heard(at(0));
        ages.note_idle(at(30));
        assert_eq!(ages.of_live(at(20), at(30)), Duration::ZERO);
    }

    #[test]
    fn with_nothing_to_go_by_a_replay_is_as_old_as_the_outage() {
        let mut ages = Ages::default();
        ages.note_heard(at(420));
        assert_eq!(ages.of_replayed(at(5), at(430)).as_secs(), 10);
    }
}
