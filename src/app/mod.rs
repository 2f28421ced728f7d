//! The middle of the program: a [`Request`] goes in and an [`Answer`] comes out, whichever front
//! end carries them. It holds no wording and knows nothing of Discord.

mod admin;
mod announcing;
mod bot_turns;
mod coaching;
mod contests;
mod daily;
mod leaderboard;
mod membership;
mod playing;
mod presence;
mod privacy;
mod refusal;
mod reply;
mod request;
mod routing;
mod settling;
mod starting;
mod stats;
mod ticking;
mod workshop;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use announcing::{Announcement, Delivery};
use jiff::Timestamp;
use presence::Presence;
pub use presence::{Contact, Shard};
use rand::rngs::StdRng;
pub use refusal::Refusal;
use refusal::Setback;
pub use reply::*;
pub use request::*;

pub use crate::store::Member;
use crate::{
    community::settings::Settings,
    rules::{game::Secrets, limits::Pace},
    store::{self, Store, StoreError, StoredGame, Work},
};

/// Tells the time. Tests pass one that they move by hand.
pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

/// All that the program takes from outside but requests, so that tests can supply it.
pub struct World {
    pub clock: Clock,
    pub secrets: Box<dyn Secrets>,
    /// For the bot's moves.
    pub rng: StdRng,
}

impl World {
    pub fn real() -> Self {
        let secrets = Box::new(rand::make_rng::<StdRng>());
        Self { clock: Box::new(Timestamp::now), secrets, rng: rand::make_rng() }
    }
}

/// Whether guesses on a shared board keep the server's pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    Enforced,
    /// For people who share one keyboard.
    Off,
}

pub struct App {
    store: Store,
    clock: Clock,
    secrets: Mutex<Box<dyn Secrets>>,
    rng: Mutex<StdRng>,
    pacing: Pacing,
    workshop: workshop::Workshop,
    presence: Mutex<Presence>,
    under_way: Arc<announcing::UnderWay>,
}

/// A request, with what every handler needs beside it.
#[derive(Clone, Copy)]
struct Call<'a> {
    app: &'a App,
    request: &'a Request,
    settings: &'a Settings,
    /// The channel's game as the request found it. Questions are given none.
    live_game: Option<&'a StoredGame>,
    now: Timestamp,
}

type Handled = Result<Reply, Setback>;

impl App {
    pub async fn open(
        store: Store,
        World { clock, secrets, rng }: World,
        pacing: Pacing,
    ) -> store::Result<Arc<Self>> {
        let presence = Presence::away_since(store.read().await?.heartbeat().await?).into();
        let workshop = workshop::Workshop::new();
        Ok(Arc::new(Self {
            store,
            clock,
            secrets: secrets.into(),
            rng: rng.into(),
            pacing,
            workshop,
            presence,
            under_way: Arc::default(),
        }))
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// In whole milliseconds, as it will be stored.
    fn now(&self) -> Timestamp {
        let now = (self.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    fn secrets(&self) -> MutexGuard<'_, Box<dyn Secrets>> {
        self.secrets.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn rng(&self) -> MutexGuard<'_, StdRng> {
        self.rng.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn presence(&self) -> MutexGuard<'_, Presence> {
        self.presence.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// [`Store::write`], noting how it went: a bot that cannot write is as good as away.
    async fn write<I, T>(&self, input: I, work: Work<I, T>) -> store::Result<T>
    where
        I: Send + Sync + 'static,
        T: Send + 'static,
    {
        let written = self.store.write(input, work).await;
        match written {
            Ok(_) => self.presence().write_succeeded(self.now()),
            Err(StoreError::Busy | StoreError::Sql(_)) => self.presence().write_failed(self.now()),
            Err(StoreError::Invalid(_) | StoreError::Interrupted) => {}
        }
        written
    }
}

impl Call<'_> {
    fn pace(self) -> Pace {
        match self.app.pacing {
            Pacing::Enforced => self.settings.pace,
            Pacing::Off => Pace::of::<0>(),
        }
    }
}
