//! Long reads and searches. Each person has one at a time and each server one worker of either
//! kind, so a flood holds up only those who send it.

use std::{
    collections::HashMap,
    ops::{Deref, DerefMut},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::{Semaphore, SemaphorePermit};

use super::{
    App,
    context::Handled,
    refusal::{HandlerError, Refusal},
    request::Request,
};
use crate::{
    community::Realm,
    rules::ids::{InteractionId, PlayerId},
    store::{self, LongReader, Reader, Store},
};

const MOST_IN_A_REALM: usize = 32;
const MOST_IN_ALL: usize = 256;
/// People who have waited this long behind their own server's reads are told to come back.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct SlowWork {
    queue: Mutex<Queue>,
    searching: Semaphore,
    /// The bot's moves have their own semaphore, so that they wait behind nobody's review.
    thinking: Semaphore,
    /// So do the searches of jobs, so that nobody waits behind them.
    working_ahead: Semaphore,
}

#[derive(Default)]
struct Queue {
    /// Each person is listed with the interaction that brought them.
    people: HashMap<PlayerId, Option<InteractionId>>,
    realms: HashMap<Realm, Arc<Turns>>,
}

/// Only the holder of a realm's turn joins the common queue, so realms are served in rotation.
struct Turns {
    reading: Semaphore,
    searching: Semaphore,
}

/// A place in the queue, given up when dropped.
pub struct Ticket<'a> {
    work: &'a SlowWork,
    store: &'a Store,
    player: PlayerId,
    realm: Realm,
    turns: Arc<Turns>,
}

impl SlowWork {
    pub fn new() -> Self {
        let [searching, thinking, working_ahead] = [1; 3].map(Semaphore::new);
        Self { queue: Mutex::default(), searching, thinking, working_ahead }
    }

    pub fn ticket<'a>(&'a self, store: &'a Store, request: &Request) -> Handled<Ticket<'a>> {
        let (player, realm) = (request.caller.id, request.place.realm);
        let mut queue = self.queue();
        let in_realm = queue.realms.get(&realm).map_or(0, |turns| Arc::strong_count(turns) - 1);
        match queue.people.get(&player) {
            Some(&Some(earlier)) if Some(earlier) == request.id => {
                return Err(HandlerError::Repeated);
            }
            Some(_) => return Err(Refusal::OneAtATime.into()),
            None if in_realm >= MOST_IN_A_REALM => return Err(Refusal::Crowded.into()),
            None if queue.people.len() >= MOST_IN_ALL => return Err(Refusal::Busy.into()),
            None => queue.people.insert(player, request.id),
        };
        let fresh = || Arc::new(Turns { reading: Semaphore::new(1), searching: Semaphore::new(1) });
        let turns = queue.realms.entry(realm).or_insert_with(fresh).clone();
        Ok(Ticket { work: self, store, player, realm, turns })
    }

    /// Chooses one of the bot's moves.
    pub async fn think<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _worker = self.thinking.acquire().await;
        tokio::task::spawn_blocking(job).await.map_err(|_| Refusal::Internal)
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// Runs a job's search. They go one at a time, so that many jobs cannot take every core.
    pub async fn work_ahead<T: Send + 'static>(
        &self,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> store::Result<T> {
        let _worker = self.slow_work.working_ahead.acquire().await;
        store::aside(search).await
    }
}

impl Ticket<'_> {
    pub async fn search<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _turn = self.turns.searching.acquire().await;
        let _worker = self.work.searching.acquire().await;
        tokio::task::spawn_blocking(job).await.map_err(|_| Refusal::Internal)
    }

    pub async fn read(&self) -> Handled<HeldReader<'_>> {
        let turn = tokio::time::timeout(PATIENCE, self.turns.reading.acquire()).await;
        let _turn = turn.ok().and_then(Result::ok).ok_or(Refusal::Crowded)?;
        Ok(HeldReader { reader: self.store.read_at_length().await?, _turn })
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        let mut queue = self.work.queue();
        queue.people.remove(&self.player);
        // The two references are the queue's own and this one.
        if Arc::strong_count(&self.turns) == 2 {
            queue.realms.remove(&self.realm);
        }
    }
}

pub struct HeldReader<'a> {
    reader: LongReader<'a>,
    _turn: SemaphorePermit<'a>,
}

impl Deref for HeldReader<'_> {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader.reader
    }
}

impl DerefMut for HeldReader<'_> {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader.reader
    }
}
