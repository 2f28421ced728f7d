//! `/healthz` and Prometheus `/metrics`. They are served only if the operator names an address.

mod serving;

use std::{
    num::NonZeroU32,
    sync::{
        Arc, Mutex, OnceLock, PoisonError,
        atomic::{AtomicU32, Ordering},
    },
    time::{Duration, Instant},
};

use jiff::Timestamp;
use prometheus_client::{
    metrics::{counter::Counter, family::Family, gauge::Gauge, histogram::Histogram, info::Info},
    registry::Registry,
};
use strum::{EnumCount, IntoStaticStr, VariantArray};

use crate::{
    engine::{App, Refusal, Reply},
    store::Usage,
};

const WARN_OF_SHEDDING_EVERY: Duration = Duration::from_secs(60);

/// How an interaction turned out.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Disposition {
    Served,
    /// The player made a mistake.
    Refused,
    Busy,
    Fault,
    /// Discord did not take the answer.
    Undelivered,
    /// No place to send from came free in time, so nothing was done.
    Shed,
    /// The interaction came too late to be answered, so nothing was done.
    Expired,
}

impl From<&Reply> for Disposition {
    fn from(reply: &Reply) -> Self {
        match reply.refusal() {
            Some(Refusal::Busy | Refusal::Crowded) => Self::Busy,
            Some(Refusal::Internal) => Self::Fault,
            Some(_) => Self::Refused,
            None => Self::Served,
        }
    }
}

/// Something that the bot cannot do its job without.
#[derive(Clone, Copy, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Dependency {
    Gateway,
    Database,
    Address,
    Commands,
}

impl Dependency {
    fn trouble(self) -> &'static str {
        match self {
            Self::Gateway => "the gateway is not connected",
            Self::Database => "the database is failing",
            Self::Address => "Discord has barred this address",
            Self::Commands => "the commands could not be registered",
        }
    }
}

pub struct Metrics {
    app: OnceLock<Arc<App>>,
    registry: Registry,
    interactions: Family<[(&'static str, &'static str); 1], Counter>,
    answer_seconds: Histogram,
    up: [Gauge; Dependency::COUNT],
    servers: Gauge,
    servers_last_day: Gauge,
    players_last_day: Gauge,
    games_last_day: Gauge,
    last_backup: Gauge,
    backup_failing: Gauge,
    shards_missing: AtomicU32,
    warned_of_shedding: Mutex<Option<Instant>>,
}

impl Metrics {
    pub fn new() -> Arc<Self> {
        let interactions = Family::default();
        let answer_seconds = Histogram::new([0.01, 0.03, 0.1, 0.3, 1.0, 2.0, 3.0]);
        let mut registry = Registry::with_prefix("cowbull");
        registry.register(
            "interactions",
            "Interactions, by how they turned out",
            interactions.clone(),
        );
        registry.register(
            "answer_seconds",
            "From arrival until Discord had the answer",
            answer_seconds.clone(),
        );
        registry.register(
            "build",
            "The release",
            Info::new([("version", env!("CARGO_PKG_VERSION"))]),
        );
        let mut gauge = |name, help| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        };
        let servers = gauge("servers", "Servers that have the bot as a member");
        let servers_last_day =
            gauge("servers_last_day", "Servers in which a game began in the last 24 hours");
        let players_last_day =
            gauge("players_last_day", "People in the games of the last 24 hours");
        let games_last_day = gauge("games_last_day", "Games begun in the last 24 hours");
        let last_backup = gauge(
            "last_backup_timestamp_seconds",
            "When the newest scheduled backup was made, or 0",
        );
        let backup_failing = gauge("backup_failing", "1 while scheduled backups fail");
        let up: [Gauge; Dependency::COUNT] = Default::default();
        for (&dependency, gauge) in Dependency::VARIANTS.iter().zip(&up) {
            gauge.set((!matches!(dependency, Dependency::Gateway)).into());
            let name = format!("{}_up", <&str>::from(dependency));
            registry.register(name, format!("0 while {}", dependency.trouble()), gauge.clone());
        }
        Arc::new(Self {
            app: OnceLock::new(),
            registry,
            interactions,
            answer_seconds,
            up,
            servers,
            servers_last_day,
            players_last_day,
            games_last_day,
            last_backup,
            backup_failing,
            shards_missing: 0.into(),
            warned_of_shedding: None.into(),
        })
    }

    pub fn count(&self, disposition: Disposition, took: Duration) {
        self.interactions.get_or_create(&[("result", disposition.into())]).inc();
        self.answer_seconds.observe(took.as_secs_f64());
    }

    pub fn turn_away(&self, disposition: Disposition) {
        self.interactions.get_or_create(&[("result", disposition.into())]).inc();
        let mut warned = self.warned_of_shedding.lock().unwrap_or_else(PoisonError::into_inner);
        let is_banned = self.up[Dependency::Address as usize].get() == 0;
        if disposition == Disposition::Shed
            && !is_banned
            && warned.is_none_or(|at| at.elapsed() > WARN_OF_SHEDDING_EVERY)
        {
            *warned = Some(Instant::now());
            tracing::warn!("more is coming in than can be answered; the rest is dropped unplayed");
        }
    }

    /// Notes how many shards to expect. None of them is connected yet.
    pub fn expect_shards(&self, count: NonZeroU32) {
        self.shards_missing.store(count.get(), Ordering::Relaxed);
        self.set_up(Dependency::Gateway, false);
    }

    pub fn shard_connected(&self) {
        let was_the_last = self.shards_missing.fetch_sub(1, Ordering::Relaxed) == 1;
        self.set_up(Dependency::Gateway, was_the_last);
    }

    pub fn shard_lost(&self) {
        self.shards_missing.fetch_add(1, Ordering::Relaxed);
        self.set_up(Dependency::Gateway, false);
    }

    pub fn set_up(&self, dependency: Dependency, is_up: bool) {
        self.up[dependency as usize].set(is_up.into());
    }

    pub fn note_backups(&self, newest: Option<Timestamp>, is_failing: bool) {
        self.last_backup.set(newest.map_or(0, Timestamp::as_second));
        self.backup_failing.set(is_failing.into());
    }

    fn note_usage(&self, usage: Usage) {
        self.servers.set(usage.servers_with_bot.into());
        self.servers_last_day.set(usage.servers.into());
        self.players_last_day.set(usage.players.into());
        self.games_last_day.set(usage.games.into());
    }
}
