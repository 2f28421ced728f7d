//! Where slow work is done: off the async threads, one job at a time, and one job a person, so
//! that nobody's flood of requests can hold up anyone else.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
};

use tokio::sync::Semaphore;

use super::{Call, Handled, HandlerError, Refusal};
use crate::rules::ids::{InteractionId, PlayerId};

const MAX_WAITING: usize = 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Requester {
    Player(PlayerId),
}

pub(super) struct SlowWork {
    /// Each customer, with the interaction that brought them.
    waiting: Mutex<HashMap<Requester, Option<InteractionId>>>,
    bench: Semaphore,
    bots_bench: Semaphore,
}

/// A place in the queue, given up when dropped.
pub(super) struct Ticket<'a> {
    slow_work: &'a SlowWork,
    customer: Requester,
}

impl SlowWork {
    pub fn new() -> Self {
        Self { waiting: Mutex::default(), bench: Semaphore::new(1), bots_bench: Semaphore::new(1) }
    }

    /// For the bot's own moves, which wait behind nobody's review.
    pub async fn think<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _bench = self.bots_bench.acquire().await;
        tokio::task::spawn_blocking(job).await.map_err(|_| Refusal::Internal)
    }

    /// Gives no ticket, and no refusal, to an interaction that is being served already.
    pub fn admit(
        &self,
        customer: Requester,
        interaction: Option<InteractionId>,
    ) -> Result<Option<Ticket<'_>>, Refusal> {
        let mut waiting = self.waiting();
        match waiting.get(&customer) {
            Some(&earlier) if earlier == interaction => Ok(None),
            Some(_) => Err(Refusal::OneAtATime),
            None if waiting.len() >= MAX_WAITING => Err(Refusal::Busy),
            None => {
                waiting.insert(customer, interaction);
                Ok(Some(Ticket { slow_work: self, customer }))
            }
        }
    }

    fn waiting(&self) -> MutexGuard<'_, HashMap<Requester, Option<InteractionId>>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<'a> Call<'a> {
    pub(super) fn ticket(self) -> Handled<Ticket<'a>> {
        let requester = Requester::Player(self.request.caller.id);
        self.app.slow_work.admit(requester, self.request.id)?.ok_or(HandlerError::Repeated)
    }
}

impl Ticket<'_> {
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let _bench = self.slow_work.bench.acquire().await;
        tokio::task::spawn_blocking(job).await.map_err(|_| Refusal::Internal)
    }
}

impl Drop for Ticket<'_> {
    fn drop(&mut self) {
        self.slow_work.waiting().remove(&self.customer);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_queue_has_one_place_for_each_person_and_an_end() {
        let slow_work = SlowWork::new();
        let admit = |player, id| {
            slow_work.admit(Requester::Player(PlayerId(player)), Some(InteractionId(id)))
        };
        let mut tickets: Vec<_> = (0..32).map(|player| admit(player, player).unwrap()).collect();
        assert!(admit(0, 0).unwrap().is_none());
        assert_eq!(admit(0, 99).err(), Some(Refusal::OneAtATime));
        assert_eq!(admit(99, 99).err(), Some(Refusal::Busy));
        tickets.pop();
        assert!(admit(99, 99).unwrap().is_some());
    }
}
