//! Sending to Discord's REST API, with timeouts, retries and rate limits.

mod ban;
mod call;
mod error;
mod limits;
mod route;

use std::{convert::Infallible, sync::Arc, time::Duration};

pub(super) use call::Call;
pub(super) use error::{CallError, ErrorCode};
use jiff::{Timestamp, fmt::rfc2822::DateTimeParser};
use reqwest::{
    Url,
    header::{AUTHORIZATION, DATE, HeaderMap},
};
pub(super) use route::Route;
use serde::de::{DeserializeOwned, IgnoredAny};
use tokio::time::{Instant, sleep};

use self::limits::RateLimits;
use super::{Clock, DiscordError, Proxy, Token, capacity::Sockets, clock::Moment};

/// Discord asks for this form: a URL, and then a version.
const USER_AGENT: &str =
    concat!("DiscordBot (https://docs.rs/cowbull, ", env!("CARGO_PKG_VERSION"), ")");
const FIRST_BACKOFF: Duration = Duration::from_millis(50);
/// Tries are at most this far apart during an outage.
const LONGEST_BACKOFF: Duration = Duration::from_secs(30);
/// Discord bars an address that keeps sending what it refuses.
const LONGEST_BACKOFF_AFTER_REFUSAL: Duration = Duration::from_secs(600);
const BRIEF_PATIENCE: Duration = Duration::from_secs(4);
const LOOK_AT_CLOCK_EVERY: Duration = Duration::from_millis(500);

pub struct Rest {
    client: reqwest::Client,
    authorization: String,
    /// Every route's path is appended to this URL.
    api: Url,
    limits: RateLimits,
    pub(super) sockets: Sockets,
    /// Every answer from Discord sets this clock.
    pub clock: Arc<Clock>,
}

/// How long to keep trying a call that the program cannot do without.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Patience {
    /// Someone is waiting at the terminal.
    Brief,
    /// Only a bad token ends the tries.
    Endless,
}

impl Rest {
    pub fn new(token: &Token, proxy: Option<&Proxy>) -> Result<Self, DiscordError> {
        let sockets = Sockets::claim();
        let host = proxy.map_or("https://discord.com", |Proxy(url)| url.as_str());
        let api = Url::parse(&format!("{}/api/v10/", host.trim_end_matches('/')))
            .expect("a URL with a longer path is still a URL");
        // Discord never redirects, and retries are decided here rather than by the client.
        let mut client = reqwest::Client::builder()
            .user_agent(USER_AGENT)
            .pool_max_idle_per_host(sockets.idle)
            .redirect(reqwest::redirect::Policy::none())
            .retry(reqwest::retry::never());
        if proxy.is_some() {
            client = client.no_proxy();
        }
        Ok(Self {
            client: client.build().map_err(|error| CallError::from(error).during("set up TLS"))?,
            authorization: format!("Bot {}", token.expose()),
            api,
            limits: RateLimits::default(),
            sockets,
            clock: Arc::default(),
        })
    }

    pub(super) fn authorization(&self) -> &str {
        &self.authorization
    }

    /// Tells whether Discord has shut this address out of every route.
    pub(super) fn is_banned(&self) -> bool {
        self.limits.is_banned()
    }

    /// Finds out whether a ban is over, with a call that costs no player a guess. Nothing is sent
    /// before the ban's next try is due.
    pub(super) async fn probe_ban(&self) {
        if self.is_banned() {
            let _ = self.send::<IgnoredAny>(&Call::get(Route::OwnUser)).await;
        }
    }

    /// Asks Discord for the time whenever the host's clock has jumped.
    pub(super) async fn keep_time(&self) -> Infallible {
        loop {
            sleep(LOOK_AT_CLOCK_EVERY).await;
            if self.clock.is_in_doubt() {
                let _ = self.send::<IgnoredAny>(&Call::get(Route::OwnUser)).await;
            }
        }
    }

    /// Makes one try. While a rate limit holds, nothing is sent.
    pub(super) async fn send<T: DeserializeOwned>(&self, call: &Call<'_>) -> Result<T, CallError> {
        if let Some(wait) = self.limits.wait_for(call) {
            return Err(CallError::Limited { wait });
        }
        let (request, asked) = (call.request(&self.client, &self.api)?, Moment::now());
        let mut response = request.header(AUTHORIZATION, &self.authorization).send().await?;
        let (status, headers) = (response.status(), std::mem::take(response.headers_mut()));
        if let Some(date) = date_in(&headers) {
            self.clock.hear_date(date, asked);
        }
        let body = response.bytes().await?;
        if let Some(wait) = self.limits.learn(call, status, &headers, &body) {
            return Err(CallError::Limited { wait });
        }
        if !status.is_success() {
            return Err(CallError::refused(status, &headers, &body));
        }
        let json = if body.is_empty() { b"null" } else { &body[..] };
        serde_json::from_slice(json)
            .map_err(|_| CallError::Unanswered("Discord's answer could not be read".into()))
    }

    /// Tries until a refusal is final, or the next try would start after `last_start`.
    pub(super) async fn send_until<T: DeserializeOwned>(
        &self,
        call: &Call<'_>,
        last_start: Instant,
    ) -> Result<T, CallError> {
        let mut backoff = FIRST_BACKOFF;
        loop {
            let error = match self.send(call).await {
                Ok(answer) => return Ok(answer),
                Err(error) => error,
            };
            let pause = error.retry_after().unwrap_or_default().max(backoff);
            let may_have_landed = matches!(error, CallError::Unanswered(_)) && !call.is_repeatable;
            if error.is_final() || may_have_landed || Instant::now() + pause > last_start {
                return Err(error);
            }
            tracing::debug!("trying again in {pause:?}: {error}");
            call.hold_back(true);
            sleep(pause).await;
            call.hold_back(false);
            backoff *= 2;
        }
    }

    /// `task` completes the phrase "could not …".
    pub(super) async fn insist<T: DeserializeOwned>(
        &self,
        task: &'static str,
        call: &Call<'_>,
        patience: Patience,
    ) -> Result<T, DiscordError> {
        if patience == Patience::Brief {
            let sent = self.send_until(call, Instant::now() + BRIEF_PATIENCE).await;
            return sent.map_err(|error| error.during(task));
        }
        keep_trying(task, || self.send(call)).await
    }
}

fn date_in(headers: &HeaderMap) -> Option<Timestamp> {
    DateTimeParser::new().parse_timestamp(headers.get(DATE)?).ok()
}

/// Only a bad token ends the tries. A failure is logged when it begins, and when Discord's reason
/// for refusing changes. `task` completes "could not …".
pub(super) async fn keep_trying<T, F: Future<Output = Result<T, CallError>>>(
    task: &'static str,
    attempt: impl Fn() -> F,
) -> Result<T, DiscordError> {
    let (mut backoff, mut logged) = (FIRST_BACKOFF, None);
    loop {
        let error = match attempt().await {
            Ok(answer) => {
                logged.inspect(|_| tracing::info!("could {task} after all"));
                return Ok(answer);
            }
            Err(error) if error.is_bad_token() => return Err(DiscordError::BadToken),
            Err(error) => error,
        };
        let cause = error.to_string();
        if logged.as_ref().is_none_or(|last| error.is_final() && *last != cause) {
            tracing::error!("could not {task}, and will keep trying: {cause}");
            logged = Some(cause);
        }
        backoff = match error.is_final() {
            true => (backoff * 2).clamp(Duration::from_secs(1), LONGEST_BACKOFF_AFTER_REFUSAL),
            false => (backoff * 2).min(LONGEST_BACKOFF),
        };
        sleep(error.retry_after().unwrap_or_default().max(backoff)).await;
    }
}
