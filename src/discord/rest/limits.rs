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

use super::{Call, route::Bucket};

/// For a 429 that names no time.
const USUAL_WAIT: Duration = Duration::from_secs(1);
const LONGEST_WAIT: Duration = Duration::from_secs(24 * 3600);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Scope {
    /// Cloudflare has barred this address.
    Everything,
    /// Discord's global limit, which spares answers to interactions.
    Bot,
    /// A method on a route, for one channel or server.
    Route(Bucket, Method),
}

impl Scope {
    /// An answer has none: its limit is its token's, and only its own sender uses that.
    fn of_route(call: &Call<'_>) -> Option<Self> {
        call.route.bucket().map(|bucket| Self::Route(bucket, call.method.clone()))
    }
}

#[derive(Default)]
pub(super) struct RateLimits(Mutex<HashMap<Scope, Instant>>);

impl RateLimits {
    pub fn wait_for(&self, call: &Call<'_>) -> Option<Duration> {
        match Scope::of_route(call) {
            Some(route) => self.longest_of(&[Scope::Everything, Scope::Bot, route]),
            None => self.ban(),
        }
    }

    pub fn ban(&self) -> Option<Duration> {
        self.longest_of(&[Scope::Everything])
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
            retry_after: Option<f64>,
            #[serde(default)]
            global: bool,
        }
        if status != StatusCode::TOO_MANY_REQUESTS {
            headers.get("x-ratelimit-remaining").filter(|left| *left == "0")?;
            self.block(Scope::of_route(call)?, seconds_in(headers, "x-ratelimit-reset-after")?);
            return None;
        }
        let body = serde_json::from_slice::<Body>(body).ok();
        let in_body = body.as_ref().and_then(|body| seconds(body.retry_after?));
        let wait = seconds_in(headers, RETRY_AFTER.as_str()).or(in_body).unwrap_or(USUAL_WAIT);
        let scope = match body {
            None => Some(Scope::Everything),
            Some(Body { global: true, .. }) => Some(Scope::Bot),
            Some(_) => Scope::of_route(call),
        };
        if let Some(scope) = scope {
            self.block(scope, wait);
        }
        Some(wait)
    }

    fn block(&self, scope: Scope, wait: Duration) {
        let (now, mut blocked) = (Instant::now(), self.blocked());
        blocked.retain(|_, until| *until > now);
        if scope == Scope::Everything && !blocked.contains_key(&scope) {
            tracing::error!("Discord has barred this address; waiting {wait:.0?}");
        }
        let until = blocked.entry(scope).or_insert(now);
        *until = (now + wait).max(*until);
    }

    fn longest_of(&self, scopes: &[Scope]) -> Option<Duration> {
        let until =
            *scopes.iter().filter_map(|it| self.blocked().get(it).copied()).max().as_ref()?;
        until.checked_duration_since(Instant::now()).filter(|wait| !wait.is_zero())
    }

    fn blocked(&self) -> MutexGuard<'_, HashMap<Scope, Instant>> {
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

    /// Who must wait after this response to a post in channel 1: it, channel 2, and an answer.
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
        assert_eq!(held_up(429, &retry, r#"{"global": false}"#), [true, false, false]);
        assert_eq!(held_up(429, &retry, r#"{"global": true}"#), [true, true, false]);
        assert_eq!(held_up(429, &retry, "error code: 1015"), [true, true, true]);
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
