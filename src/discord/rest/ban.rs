//! A ban of the bot's address, which shuts it out of every route.

use std::time::Duration;

use tokio::time::Instant;

const FIRST_BACKOFF: Duration = Duration::from_secs(5);
const LONGEST_BACKOFF: Duration = Duration::from_secs(600);

#[derive(Clone, Copy)]
pub(super) struct Ban {
    /// Nothing is sent before this time.
    next_try: Instant,
    /// A backoff is set if Discord named no end. The ban then holds until a call gets through.
    backoff: Option<Duration>,
}

impl Ban {
    /// Gives the ban that holds after a call was refused because of one.
    pub fn after_refusal(earlier: Option<Self>, stated: Option<Duration>, now: Instant) -> Self {
        match (stated, earlier) {
            (Some(wait), _) => Self { next_try: now + wait, backoff: None },
            // This call left before the ban was known, so it says nothing new.
            (None, Some(ban)) if now < ban.next_try => ban,
            (None, _) => {
                let last = earlier.and_then(|ban| ban.backoff);
                let backoff = last.map_or(FIRST_BACKOFF, |last| (last * 2).min(LONGEST_BACKOFF));
                Self { next_try: now + backoff, backoff: Some(backoff) }
            }
        }
    }

    pub fn wait(self, now: Instant) -> Option<Duration> {
        (now < self.next_try).then(|| self.next_try - now)
    }

    pub fn holds(self, now: Instant) -> bool {
        self.backoff.is_some() || now < self.next_try
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_no_stated_end_the_pauses_double_and_the_ban_outlasts_each() {
        let (mut ban, mut now, mut pauses) = (None, Instant::now(), vec![]);
        for _ in 0..9 {
            let first = Ban::after_refusal(ban, None, now);
            let after_a_straggler = Ban::after_refusal(Some(first), None, now);
            let pause = after_a_straggler.wait(now).unwrap();
            now += pause;
            assert!(first.holds(now));
            pauses.push(pause.as_secs());
            ban = Some(after_a_straggler);
        }
        assert_eq!(pauses, [5, 10, 20, 40, 80, 160, 320, 600, 600]);
    }

    #[test]
    fn a_ban_with_a_stated_end_is_over_then() {
        let (now, minute) = (Instant::now(), Duration::from_secs(60));
        let ban = Ban::after_refusal(None, Some(minute), now);
        assert!(ban.holds(now + minute / 2) && !ban.holds(now + minute));
    }
}
