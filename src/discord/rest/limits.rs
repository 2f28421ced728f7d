//! The rate limits that Discord has announced. Only those that hold right now are kept.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use reqwest::{
    Method, StatusCode,
    header::{HeaderMap, RETRY_AFTER},
};
use serde::Deserialize;
use tokio::time::Instant;

use super::{Call, ban::Ban, route::Bucket};

/// The bot waits this long if a rate limit states no valid time.
const USUAL_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, PartialEq, Eq, Hash)]
enum LimitScope {
    /// Discord's global limit covers the whole bot, except for answers to interactions.
    Bot,
    /// The limit covers one method on a route, for one channel or server.
    Route(Bucket, Method),
}

impl LimitScope {
    /// An answer has no scope: its limit belongs to its token, which only its own sender uses.
    fn of_route(call: &Call<'_>) -> Option<Self> {
        call.route.bucket().map(|bucket| Self::Route(bucket, call.method.clone()))
    }
}

#[derive(Default)]
pub(super) struct RateLimits(Mutex<State>);

#[derive(Default)]
struct State {
    blocked_until: HashMap<LimitScope, Instant>,
    ban: Option<Ban>,
}

impl RateLimits {
    pub fn wait_for(&self, call: &Call<'_>) -> Option<Duration> {
        let (state, now) = (self.state(), Instant::now());
        let scopes =
            LimitScope::of_route(call).into_iter().flat_map(|route| [LimitScope::Bot, route]);
        let limits =
            scopes.filter_map(|it| state.blocked_until.get(&it)?.checked_duration_since(now));
        limits.chain(state.ban.and_then(|ban| ban.wait(now))).max().filter(|wait| !wait.is_zero())
    }

    pub fn is_banned(&self) -> bool {
        self.state().ban.is_some_and(|ban| ban.holds(Instant::now()))
    }

    /// Takes in what a response says of limits. For a 429, gives the time to wait.
    pub fn learn(
        &self,
        call: &Call<'_>,
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Option<Duration> {
        #[derive(Deserialize)]
        struct Body {
            retry_after: f64,
            #[serde(default)]
            global: bool,
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            self.note_call_got_through();
            headers.get("x-ratelimit-remaining").filter(|left| *left == "0")?;
            self.block(
                LimitScope::of_route(call)?,
                seconds_in(headers, "x-ratelimit-reset-after")?,
            );
            return None;
        }
        let stated = seconds_in(headers, RETRY_AFTER.as_str());
        // Discord's own limits always have `retry_after`. A ban may be JSON too, but never has it.
        let Ok(Body { retry_after, global }) = serde_json::from_slice(body) else {
            return Some(self.note_ban(stated));
        };
        let wait = stated.or(seconds(retry_after)).unwrap_or(USUAL_WAIT);
        if let Some(scope) = if global { Some(LimitScope::Bot) } else { LimitScope::of_route(call) }
        {
            self.block(scope, wait);
        }
        Some(wait)
    }

    /// Gives the time until the next try.
    fn note_ban(&self, stated: Option<Duration>) -> Duration {
        let (mut state, now) = (self.state(), Instant::now());
        let ban = Ban::after_refusal(state.ban, stated, now);
        let wait = ban.wait(now).unwrap_or_default();
        if state.ban.replace(ban).is_none_or(|earlier| !earlier.holds(now)) {
            tracing::error!(
                "Discord has barred this address, so nothing is played; trying again in {wait:.0?}"
            );
        }
        wait
    }

    fn note_call_got_through(&self) {
        if self.state().ban.take_if(|ban| ban.wait(Instant::now()).is_none()).is_some() {
            tracing::info!("Discord lets this address in again");
        }
    }

    fn block(&self, scope: LimitScope, wait: Duration) {
        let (now, blocked) = (Instant::now(), &mut self.state().blocked_until);
        blocked.retain(|_, until| *until > now);
        let until = blocked.entry(scope).or_insert(now);
        *until = (now + wait).max(*until);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(super) fn seconds_in(headers: &HeaderMap, name: &str) -> Option<Duration> {
    seconds(headers.get(name)?.to_str().ok()?.parse().ok()?)
}

fn seconds(count: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(count).ok().map(|wait| wait.min(LONGEST_WAIT))
}

#[cfg(test)]
mod tests {
    use super::{super::Route, *};
    use crate::rules::ids::ChannelId;

    fn post(channel: u64) -> Call<'static> {
        Call::post(Route::Messages(ChannelId(channel)), &())
    }

    /// Tells which calls must wait after this response to a post in channel 1: a post there, a post
    /// in channel 2, and an answer.
    fn held_up(status: u16, headers: &[(&'static str, &str)], body: &str) -> [bool; 3] {
        let headers = headers.iter().map(|(name, it)| (name.parse().unwrap(), it.parse().unwrap()));
        let limits = RateLimits::default();
        limits.learn(&post(1), status.try_into().unwrap(), &headers.collect(), body.as_bytes());
        let answer = Route::Callback(1.into(), "token");
        [post(1), post(2), Call::post(answer, &())].map(|call| limits.wait_for(&call).is_some())
    }

    #[test]
    fn each_limit_holds_up_only_what_it_covers() {
        let retry = [("retry-after", "60")];
        let limit = |global: bool| format!(r#"{{"retry_after": 60, "global": {global}}}"#);
        assert_eq!(held_up(429, &retry, &limit(false)), [true, false, false]);
        assert_eq!(held_up(429, &retry, &limit(true)), [true, true, false]);
        for ban in ["error code: 1015", r#"{"code": 0}"#, r#"{"global": false}"#, ""] {
            assert_eq!(held_up(429, &retry, ban), [true; 3], "{ban}");
            assert_eq!(held_up(429, &[], ban), [true; 3], "{ban}");
        }
        let left = |count| [("x-ratelimit-remaining", count), ("x-ratelimit-reset-after", "60.5")];
        assert_eq!(held_up(200, &left("0"), "{}"), [true, false, false]);
        assert_eq!(held_up(200, &left("1"), "{}"), [false, false, false]);
    }

    #[test]
    fn a_wait_that_is_no_time_is_ignored() {
        for nonsense in ["-1", "NaN", "1e300", "soon"] {
            let headers = [("x-ratelimit-remaining", "0"), ("x-ratelimit-reset-after", nonsense)];
            assert_eq!(held_up(200, &headers, "{}"), [false; 3], "{nonsense}");
        }
    }
}
