//! Discord's time, which the bot goes by, since a host's clock can be years off.
//!
//! Between two messages from Discord the time is kept by the host's steady clock, which nobody sets.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use jiff::{SignedDuration, Timestamp};

/// The `Date` header counts whole seconds.
const ONE_SECOND: SignedDuration = SignedDuration::from_secs(1);
const WORTH_REPORTING: SignedDuration = SignedDuration::from_mins(1);

/// A reading of both of the host's clocks.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    host: Timestamp,
    steady: Instant,
}

impl Moment {
    pub fn now() -> Self {
        Self { host: Timestamp::now(), steady: Instant::now() }
    }

    /// The host's clock jumps when it is set, and when the machine wakes from sleep.
    fn has_jumped_since(self, earlier: Self) -> bool {
        let expected = earlier.host + (self.steady - earlier.steady);
        self.host.duration_since(expected).abs() > ONE_SECOND
    }
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "this machine's clock says {host:.0}, but Discord's says {discord:.0}. The bot goes by \
     Discord's. Set the clock, or switch on network time"
)]
pub struct HostIsOff {
    host: Timestamp,
    discord: Timestamp,
}

#[derive(Clone, Copy)]
struct Reckoning {
    /// Discord's time was `time` at this moment.
    at: Moment,
    time: Timestamp,
    is_host_reported: bool,
}

impl Reckoning {
    fn time_at(self, now: Moment) -> Timestamp {
        self.time + (now.steady - self.at.steady)
    }

    fn check_host(self, now: Moment) -> Result<(), HostIsOff> {
        let (host, discord) = (now.host, self.time_at(now));
        if host.duration_since(discord).abs() > WORTH_REPORTING {
            return Err(HostIsOff { host, discord });
        }
        Ok(())
    }

    /// Takes in a `Date` header that answered a call made at `asked`.
    fn hear_date(&mut self, date: Timestamp, asked: Moment, now: Moment) {
        // The answer may have waited in the socket while the machine slept.
        if now.has_jumped_since(asked) {
            return;
        }
        let latest = date.saturating_add(ONE_SECOND.unsigned_abs() + (now.steady - asked.steady));
        let (latest, time) = (latest.unwrap_or(date), self.time_at(now));
        let is_close = time.duration_since(time.clamp(date, latest)).abs() <= ONE_SECOND;
        // A host that agrees with Discord knows the fraction of the second too.
        (self.at, self.time) = (now, if is_close { time } else { now.host.clamp(date, latest) });
    }
}

pub struct Clock(Mutex<Reckoning>);

impl Default for Clock {
    /// The clock shows the host's time until the first call to Discord has been answered.
    fn default() -> Self {
        let at = Moment::now();
        Self(Reckoning { at, time: at.host, is_host_reported: false }.into())
    }
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let Reckoning { time, at, .. } = *self.reckoning();
        time + at.steady.elapsed()
    }

    pub fn check_host(&self) -> Result<(), HostIsOff> {
        self.reckoning().check_host(Moment::now())
    }

    /// Says whether Discord should be asked for the time again.
    pub(super) fn is_in_doubt(&self) -> bool {
        Moment::now().has_jumped_since(self.reckoning().at)
    }

    pub(super) fn hear_date(&self, date: Timestamp, asked: Moment) {
        let (mut reckoning, now) = (self.reckoning(), Moment::now());
        reckoning.hear_date(date, asked, now);
        let fault = reckoning.check_host(now).err();
        let was_reported = std::mem::replace(&mut reckoning.is_host_reported, fault.is_some());
        if let (Some(fault), false) = (fault, was_reported) {
            tracing::warn!("{fault}");
        }
    }

    /// An interaction may arrive late, so its id shows only that the time is no earlier than this.
    pub(super) fn hear_of(&self, created: Timestamp) {
        if created > self.now() {
            let mut reckoning = self.reckoning();
            (reckoning.at, reckoning.time) = (Moment::now(), created);
        }
    }

    fn reckoning(&self) -> MutexGuard<'_, Reckoning> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn time(text: &str) -> Timestamp {
        text.parse().unwrap()
    }

    /// Gives the host's clocks after some seconds, with the one that can be set showing `host`.
    fn after(start: Moment, seconds: u64, host: &str) -> Moment {
        Moment { host: time(host), steady: start.steady + Duration::from_secs(seconds) }
    }

    #[test]
    fn the_time_follows_discord_however_the_host_is_set() {
        let start = after(Moment::now(), 0, "1970-01-01T00:00:09Z");
        let mut clock = Reckoning { at: start, time: start.host, is_host_reported: false };
        clock.hear_date(time("2027-03-01T12:00:00Z"), start, start);
        assert!(clock.check_host(start).is_err());

        let set_ahead = after(start, 30, "2031-01-01T00:00:00Z");
        assert!(set_ahead.has_jumped_since(clock.at));
        assert_eq!(clock.time_at(set_ahead), time("2027-03-01T12:00:30Z"));
        clock.hear_date(time("2027-03-01T12:00:30Z"), set_ahead, set_ahead);
        assert!(!set_ahead.has_jumped_since(clock.at));

        let woken = after(start, 31, "2027-03-02T08:00:00.25Z");
        clock.hear_date(time("2027-03-01T11:00:00Z"), set_ahead, woken);
        assert_eq!(clock.time_at(woken), time("2027-03-01T12:00:31Z"), "a stale answer");
        clock.hear_date(time("2027-03-02T08:00:00Z"), woken, woken);
        assert_eq!((clock.time_at(woken), clock.check_host(woken)), (woken.host, Ok(())));
    }
}
