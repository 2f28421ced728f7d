//! Discord's REST API, with the timeouts and retries that serenity leaves to its caller.

use std::{
    error::Error as _,
    sync::Arc,
    time::{Duration, SystemTime},
};

use reqwest::StatusCode;
use serenity::all::{Http, HttpBuilder, HttpError, Permissions, UserId};
use tokio::time::{Instant, sleep, timeout};

use super::{DiscordError, Proxy, Token};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES);

pub struct Rest {
    /// Keeps to Discord's rate limits.
    pub(super) http: Arc<Http>,
    /// For answering interactions, which the global limit exempts. serenity's limiter would keep a
    /// bucket for every interaction, and make all edits wait in one line.
    pub(super) answers: Http,
    builder: Box<dyn Fn() -> HttpBuilder + Send + Sync>,
}

/// Whom a token belongs to.
#[derive(Clone, Debug)]
pub struct Identity {
    pub name: String,
    pub invite_link: String,
    pub(super) user: UserId,
}

impl Rest {
    pub fn new(token: &Token, proxy: Option<&Proxy>) -> Result<Self, DiscordError> {
        let mut client = reqwest::Client::builder().timeout(REQUEST_TIMEOUT);
        if proxy.is_some() {
            client = client.no_proxy().redirect(reqwest::redirect::Policy::none());
        }
        let failed = |error: reqwest::Error| {
            Trouble::from(serenity::Error::from(error)).during("set up TLS")
        };
        let (client, token, proxy) =
            (client.build().map_err(failed)?, token.clone(), proxy.cloned());
        let builder = Box::new(move || {
            let builder = HttpBuilder::new(token.expose()).client(client.clone());
            match &proxy {
                // serenity ignores the proxy unless its rate limiter is off.
                Some(Proxy(url)) => builder.proxy(url.as_str()).ratelimiter_disabled(true),
                None => builder,
            }
        });
        let answers = builder().ratelimiter_disabled(true).build();
        Ok(Self { http: builder().build().into(), answers, builder })
    }

    /// serenity's client insists on owning the one that it uses.
    pub(super) fn http_for_gateway(&self) -> Http {
        (self.builder)().build()
    }

    /// serenity keeps a bucket for each channel and server that it has ever called about.
    pub(super) async fn drop_idle_buckets(&self) {
        let Some(limiter) = &self.http.ratelimiter else { return };
        let (routes, now) = (limiter.routes(), SystemTime::now());
        routes.write().await.retain(|_, bucket| {
            let is_limited =
                || bucket.try_lock().is_ok_and(|it| it.reset().is_some_and(|at| at > now));
            Arc::strong_count(bucket) > 1 || is_limited()
        });
    }

    /// Checks the token, and learns the application's id, which later calls need.
    pub async fn identify(&self) -> Result<Identity, DiscordError> {
        let task = "reach Discord";
        let user = Persistence::PATIENT.call(|| self.http.get_current_user()).await;
        let user = user.map_err(|trouble| trouble.during(task))?;
        let application =
            Persistence::PATIENT.call(|| self.http.get_current_application_info()).await;
        let id = application.map_err(|trouble| trouble.during(task))?.id;
        self.http.set_application_id(id);
        self.answers.set_application_id(id);
        let invite_link = format!(
            "https://discord.com/oauth2/authorize?client_id={id}&scope=bot+applications.commands\
             &permissions={}",
            PERMISSIONS.bits()
        );
        Ok(Identity { name: user.name.clone(), invite_link, user: user.id })
    }
}

/// Why a call failed. Unlike serenity's errors it holds no URL, so no interaction's token.
#[derive(Clone, Debug, thiserror::Error)]
pub(super) enum Trouble {
    #[error("Discord answered {status} with code {code}: {message}")]
    Answered { status: StatusCode, code: isize, message: String },
    #[error("{0}")]
    Unanswered(String),
}

impl From<serenity::Error> for Trouble {
    fn from(error: serenity::Error) -> Self {
        match &error {
            serenity::Error::Http(HttpError::UnsuccessfulRequest(response)) => Self::Answered {
                status: response.status_code,
                code: response.error.code,
                message: error.to_string(),
            },
            serenity::Error::Http(HttpError::Request(request)) => {
                let causes = std::iter::successors(request.source(), |cause| (*cause).source());
                Self::Unanswered(causes.last().map_or(error.to_string(), ToString::to_string))
            }
            _ => Self::Unanswered(error.to_string()),
        }
    }
}

impl Trouble {
    pub fn code(&self) -> Option<isize> {
        if let Self::Answered { code, .. } = self { Some(*code) } else { None }
    }

    fn status(&self) -> Option<StatusCode> {
        if let Self::Answered { status, .. } = self { Some(*status) } else { None }
    }

    /// Whether trying again could only get the same answer.
    pub fn is_final(&self) -> bool {
        self.status().is_some_and(|it| it.is_client_error() && it != StatusCode::TOO_MANY_REQUESTS)
    }

    pub fn during(self, task: &'static str) -> DiscordError {
        match self.status() {
            Some(StatusCode::UNAUTHORIZED) => DiscordError::BadToken,
            _ => DiscordError::Failed { task, cause: self.to_string() },
        }
    }
}

/// How hard to try a call that is safe to repeat.
#[derive(Clone, Copy)]
pub(super) struct Persistence {
    pub each_try: Duration,
    /// No try starts after this long.
    pub in_all: Duration,
}

impl Persistence {
    pub const PATIENT: Self = Self { each_try: REQUEST_TIMEOUT, in_all: Duration::from_secs(4) };
    pub const ONCE: Self = Self { each_try: REQUEST_TIMEOUT, in_all: Duration::ZERO };

    pub async fn call<T, F>(self, mut call: impl FnMut() -> F) -> Result<T, Trouble>
    where
        F: Future<Output = serenity::Result<T>>,
    {
        /// Refused tries count towards a ban of the address, so a 429 gets a longer rest.
        const AFTER_RATE_LIMIT: Duration = Duration::from_millis(500);
        let (last_start, mut backoff) = (Instant::now() + self.in_all, Duration::from_millis(50));
        loop {
            let trouble = match timeout(self.each_try, call()).await {
                Ok(Ok(answer)) => return Ok(answer),
                Ok(Err(error)) => Trouble::from(error),
                Err(_) => Trouble::Unanswered("Discord did not answer in time".into()),
            };
            let pause = match trouble.status() {
                Some(StatusCode::TOO_MANY_REQUESTS) => backoff.max(AFTER_RATE_LIMIT),
                _ => backoff,
            };
            if trouble.is_final() || Instant::now() + pause > last_start {
                return Err(trouble);
            }
            tracing::debug!("trying again in {pause:?}: {trouble}");
            sleep(pause).await;
            backoff *= 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use serenity::all::{ChannelId, Route};

    use super::*;

    #[tokio::test]
    async fn answers_keep_no_buckets_and_idle_ones_are_dropped() {
        let rest = Rest::new(&"token".parse().unwrap(), None).unwrap();
        assert!(rest.answers.ratelimiter.is_none());

        let routes = rest.http.ratelimiter.as_ref().unwrap().routes();
        let bucket =
            |id| Route::ChannelMessages { channel_id: ChannelId::new(id) }.ratelimiting_bucket();
        routes.write().await.extend((1..=1000).map(|id| (bucket(id), Arc::default())));
        let _in_use = routes.read().await[&bucket(7)].clone();
        rest.drop_idle_buckets().await;
        assert_eq!(routes.read().await.keys().collect::<Vec<_>>(), [&bucket(7)]);
    }
}
