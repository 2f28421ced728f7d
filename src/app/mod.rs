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

use std::sync::{
    Arc, Mutex, MutexGuard, PoisonError,
    atomic::{AtomicBool, Ordering},
};

pub use announcing::{Announcement, Delivery};
use jiff::Timestamp;
use rand::rngs::StdRng;
pub use refusal::Refusal;
use refusal::Setback;
pub use reply::*;
pub use request::*;
pub use ticking::Presence;

pub use crate::store::Member;
use crate::{
    community::settings::Settings,
    rules::limits::Pace,
    store::{Store, StoredGame},
};

/// Tells the time. Tests pass one that they move by hand.
pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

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
    rng: Mutex<StdRng>,
    pacing: Pacing,
    workshop: workshop::Workshop,
    /// Set while players cannot reach the bot, and until the first tick after that.
    interrupted: AtomicBool,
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
    pub fn new(store: Store, clock: Clock, rng: StdRng, pacing: Pacing) -> Arc<Self> {
        Arc::new(Self {
            store,
            clock,
            rng: rng.into(),
            pacing,
            workshop: workshop::Workshop::new(),
            interrupted: true.into(),
        })
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// In whole milliseconds, as it will be stored.
    fn now(&self) -> Timestamp {
        let now = (self.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    fn rng(&self) -> MutexGuard<'_, StdRng> {
        self.rng.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Acquire)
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
