//! What a transaction may use beside the database: the time, new secrets, and when the bot was away.

use std::sync::{Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

use super::{catalog::Catalog, timers::Presence};
use crate::rules::game::Secrets;

/// Tells the time. Tests pass one that they move by hand.
pub type Clock = Box<dyn Fn() -> Timestamp + Send + Sync>;

/// Makes the moves that no player makes, such as ending a game on time or opening a round. It has no
/// database of its own, and works only in the transaction that it is lent.
pub struct Referee {
    pub catalog: &'static Catalog,
    clock: Clock,
    secrets: Mutex<Box<dyn Secrets>>,
    presence: Mutex<Presence>,
}

impl Referee {
    pub fn new(
        catalog: &'static Catalog,
        clock: Clock,
        secrets: Box<dyn Secrets>,
        presence: Presence,
    ) -> Self {
        Self { catalog, clock, secrets: secrets.into(), presence: presence.into() }
    }

    /// Gives the time in whole milliseconds, as it will be stored.
    pub fn now(&self) -> Timestamp {
        let now = (self.clock)();
        Timestamp::from_millisecond(now.as_millisecond()).unwrap_or(now)
    }

    pub fn secrets(&self) -> MutexGuard<'_, Box<dyn Secrets>> {
        self.secrets.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn presence(&self) -> MutexGuard<'_, Presence> {
        self.presence.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
