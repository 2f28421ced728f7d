//! When a shard may start a new session. Discord allows a few every five seconds, and resets the
//! bot's token at 1,000 in a day.

use std::{num::NonZeroU32, time::Duration};

use serde::Deserialize;
use tokio::{
    sync::{Mutex, MutexGuard},
    time::{Instant, sleep, sleep_until},
};

use super::connection::Address;
use crate::{
    discord::{
        DiscordError, Patience, Rest,
        rest::{Call, Route},
    },
    engine::timers::Shard,
};

/// This many of the day's identifies are never spent.
const RESERVE: u32 = 100;
const BETWEEN_IDENTIFIES: Duration = Duration::from_secs(5);
const LEAST_WAIT_FOR_MORE: Duration = Duration::from_secs(60);
/// The bot uses a `max_concurrency` of at most this. Discord's own values are powers of two.
const LANES: usize = 64;

/// Discord's advice on connecting.
#[derive(Deserialize)]
pub(super) struct GatewayInfo {
    pub url: Address,
    pub shards: NonZeroU32,
    pub session_start_limit: Allowance,
}

#[derive(Deserialize)]
pub(super) struct Allowance {
    pub remaining: u32,
    /// The time is in milliseconds.
    reset_after: u64,
    max_concurrency: NonZeroU32,
}

impl GatewayInfo {
    pub async fn fetch(rest: &Rest, patience: Patience) -> Result<Self, DiscordError> {
        rest.insist("find Discord's gateway", &Call::get(Route::Gateway), patience).await
    }
}

/// Holds the time at which the next shard may identify, for each group of shards that take turns.
pub(super) struct Sessions([Mutex<Instant>; LANES]);

impl Default for Sessions {
    fn default() -> Self {
        Self(std::array::from_fn(|_| Mutex::new(Instant::now())))
    }
}

/// A turn is held until the identify is answered or has failed.
pub(super) struct Turn<'a> {
    next: MutexGuard<'a, Instant>,
    pub address: Address,
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        *self.next = Instant::now() + BETWEEN_IDENTIFIES;
    }
}

impl Sessions {
    /// Discord is asked each time how many identifies are left, so a crash loop is caught here as
    /// well.
    pub async fn turn(
        &self,
        rest: &Rest,
        shard: Shard,
        advice: &GatewayInfo,
    ) -> Result<Turn<'_>, DiscordError> {
        let lane = (shard.number % advice.session_start_limit.max_concurrency) as usize % LANES;
        let next = self.0[lane].lock().await;
        sleep_until(*next).await;
        loop {
            let GatewayInfo { url, session_start_limit: allowance, .. } =
                GatewayInfo::fetch(rest, Patience::Endless).await?;
            if allowance.remaining > RESERVE {
                return Ok(Turn { next, address: url });
            }
            let wait = Duration::from_millis(allowance.reset_after).max(LEAST_WAIT_FOR_MORE);
            let (left, minutes) = (allowance.remaining, wait.as_secs() / 60);
            tracing::error!(
                "only {left} of today's identifies are left; waiting {minutes} minutes for more"
            );
            sleep(wait).await;
        }
    }
}
