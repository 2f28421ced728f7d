//! The middle of the program: a [`Request`] goes in and an [`Answer`] comes out, whichever front
//! end carries them. It imports no feature, and knows nothing of Discord.

#[macro_use]
pub mod screens;

pub mod catalog;
pub mod messages;
pub mod timers;

mod absence;
pub mod command;
mod context;
mod erasure;
mod feature;
mod games;
mod guards;
mod membership;
mod reach;
mod read_context;
mod referee;
mod refusal;
mod reply;
mod request;
mod roles;
mod roster;
mod routing;
mod settings;
mod slow_work;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use absence::retry_troubles;
use catalog::Catalog;
pub use context::{Context, Handled};
use erasure::ERASE_GAMES;
pub use feature::{Data, Feature};
pub use games::{Costly, GameReport, ModeHandler, Viewing, open_game, shift_of};
use jiff::{SignedDuration, Timestamp};
pub use membership::Invitation;
use messages::OutboxTask;
use rand::{SeedableRng, rngs::StdRng};
pub use reach::{CannotPost, PickedChannel, Reach};
pub use read_context::ReadContext;
pub use referee::{Clock, Referee};
pub use refusal::{HandlerError, Refusal};
pub use reply::{About, Answer, Face, Poster, Reply};
pub use request::{Caller, Request, Source};
pub use roles::NewRole;
pub use roster::{Lookup, Roster, ServerName};
pub use slow_work::Ticket;
use timers::{InProgress, LEFTOVER, LEFTOVER_REPLY, Presence};

use crate::{
    rules::game::Secrets,
    sendable::Sendable,
    store,
    store::{FORGET_REQUEST, Job, ROLE_MOVE, Reader, Store, StoreError, Topic, Tx, Usage},
};

/// Holds everything but requests that the program takes from outside, so that tests can supply it.
pub struct World {
    pub clock: Clock,
    pub secrets: Box<dyn Secrets>,
    /// The bot's moves draw on this generator.
    pub rng: StdRng,
}

impl World {
    /// Gives a world whose secrets nobody can foresee.
    pub fn with_clock(clock: impl Fn() -> Timestamp + Send + Sync + 'static) -> Self {
        let secrets = Box::new(rand::make_rng::<StdRng>());
        Self { clock: Box::new(clock), secrets, rng: rand::make_rng() }
    }
}

/// Whether guesses on a shared board keep the server's pace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pacing {
    Enforced,
    /// No pace is kept, which suits people who share one keyboard.
    Off,
}

pub struct App {
    store: Store,
    referee: Arc<Referee>,
    rng: Mutex<StdRng>,
    pacing: Pacing,
    slow_work: slow_work::SlowWork,

    roster: std::sync::OnceLock<Box<dyn Roster>>,
    being_announced: InProgress<Topic>,
    running_jobs: InProgress<Job>,
    /// The latest turn to open a direct-message channel has been promised for this time.
    last_direct_open: Mutex<Timestamp>,
    /// The lock is held while a slice is erased, so that at most one slice is ever ahead of a
    /// guess.
    erasing: tokio::sync::Mutex<()>,
}

impl App {
    pub async fn open(
        store: Store,
        catalog: &'static Catalog,
        World { clock, secrets, rng }: World,
        pacing: Pacing,
    ) -> store::Result<Arc<Self>> {
        let heartbeat = store.read().await?.heartbeat().await?;
        // A new database has never had a heartbeat, and has missed nothing.
        let is_new = heartbeat == Timestamp::UNIX_EPOCH;
        let presence = Presence::away_since(if is_new { clock() } else { heartbeat });
        Ok(Arc::new(Self {
            store,
            referee: Referee::new(catalog, clock, secrets, presence).into(),
            rng: rng.into(),
            pacing,
            slow_work: slow_work::SlowWork::new(),
            roster: Default::default(),
            being_announced: InProgress::default(),
            running_jobs: InProgress::default(),
            last_direct_open: Mutex::default(),
            erasing: ().into(),
        }))
    }

    /// Keeps every long reader busy until it is dropped, as another server's flood would.
    #[cfg(feature = "internals")]
    pub async fn hold_long_reads(&self) -> impl Sized + '_ {
        self.store.empty_log_if_needed().await;
        (self.store.read_at_length().await, self.store.read_at_length().await)
    }

    /// Counts the last 24 hours.
    pub async fn usage(&self) -> store::Result<Usage> {
        let since = self.now() - SignedDuration::from_hours(24);
        self.store.read_at_length().await?.reader.usage(since).await
    }

    #[cfg(feature = "internals")]
    pub async fn stale_games(&self) -> store::Result<Vec<crate::rules::ids::GameId>> {
        self.store.write(async |tx| tx.stale_games().await).await
    }

    /// Lends the store to the operator's tasks, which look after its files.
    pub fn store(&self) -> &Store {
        &self.store
    }

    pub async fn close(&self) {
        self.store.close().await;
    }

    /// A read whose cost grows with a server's history must use the store's long readers instead.
    pub async fn read(&self) -> store::Result<Reader> {
        self.store.read().await
    }

    pub fn now(&self) -> Timestamp {
        self.referee.now()
    }

    fn presence(&self) -> MutexGuard<'_, Presence> {
        self.referee.presence()
    }

    /// Does a short search that must wait behind nobody's review, such as for the bot's move.
    pub async fn think<T: Send + 'static>(
        &self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        self.slow_work.think(search).await
    }

    pub fn new_rng(&self) -> StdRng {
        StdRng::from_rng(&mut *self.rng.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// Calls [`Store::write`] and notes how it went, since a bot that cannot write is as good as
    /// away.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Referee, &mut Tx) -> store::Result<T>
        + for<'a> Sendable<'a, (&'a Referee, &'a mut Tx), store::Result<T>>,
    ) -> store::Result<T> {
        let (referee, work) = (self.referee.clone(), Arc::new(work));
        let written = self.store.write(async move |tx| (*work).start((&*referee, tx)).await).await;
        match written {
            Ok(_) => self.presence().write_succeeded(self.now()),
            Err(StoreError::Busy | StoreError::Sql(_) | StoreError::Vanished) => {
                self.presence().write_failed(self.now())
            }
            Err(StoreError::Invalid(_) | StoreError::Interrupted) => {}
        }
        written
    }
}

/// Lists the engine's own jobs and topics.
fn register(catalog: &mut Catalog) {
    catalog.job(FORGET_REQUEST, async |app, player| app.forget_everywhere(player).await.map(drop));
    catalog.job(ERASE_GAMES, async |app, player| app.finish_erasure(player).await);
    catalog.topic(ROLE_MOVE, async |app, id| {
        Ok(app.read().await?.holder(id).await?.map(OutboxTask::Role))
    });
    catalog.topic(LEFTOVER, async |_, (message, channel)| {
        Ok(Some(OutboxTask::Delete(Some(channel), message)))
    });
    catalog.topic(LEFTOVER_REPLY, async |_, message| Ok(Some(OutboxTask::Delete(None, message))));
}
