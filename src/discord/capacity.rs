//! How many answers can be on their way at once, and whether one more can arrive in time.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Duration,
};

use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::{Instant, timeout_at},
};

/// Discord allows this long for the first answer to an interaction.
pub(super) const ANSWER_WITHIN: Duration = Duration::from_secs(3);
/// Beyond twice this many sockets, the processor is the limit even at 500 ms a call.
const MOST_ANSWERS: usize = 2048;
/// These descriptors are kept for the database, the gateway, announcements and metrics.
const OTHER_DESCRIPTORS: usize = 192;
/// The time set aside for an answer to reach Discord follows how long a call usually takes, within
/// these bounds.
const LEAST_LEAD: Duration = Duration::from_millis(700);
const MOST_LEAD: Duration = Duration::from_secs(2);
const LEAD_MARGIN: Duration = Duration::from_millis(300);
/// A wait for a place to send from must leave at least this long for the work.
const TIME_TO_WORK: Duration = Duration::from_millis(400);

/// The process's file descriptors, shared out. Each call under way takes one.
#[derive(Clone, Copy)]
pub(super) struct Sockets {
    pub answers: usize,
    /// This many sockets are kept open between calls.
    pub idle: usize,
}

impl Sockets {
    /// Raises the process's soft limit as far as is useful and the host allows.
    pub fn claim() -> Self {
        let wanted = (2 * MOST_ANSWERS + OTHER_DESCRIPTORS) as u64;
        let allowed = rlimit::increase_nofile_limit(wanted).map_or(1024, |it| it.min(wanted));
        let spare = (allowed as usize).saturating_sub(OTHER_DESCRIPTORS).max(24);
        let answers = (spare * 2 / 3).min(MOST_ANSWERS);
        Self { answers, idle: spare - answers }
    }
}

/// The times that one interaction must keep.
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// An answer, or at least a deferral, must be on its way by this time.
    pub last_call: Instant,
    pub closes: Instant,
}

pub(super) struct Capacity {
    places: Semaphore,
    /// The time that a call takes is kept as a moving average.
    call_micros: AtomicU64,
}

impl Capacity {
    pub fn new(sockets: Sockets) -> Self {
        Self { places: Semaphore::new(sockets.answers), call_micros: 0.into() }
    }

    /// Returns `None` if an interaction of this age can no longer be answered.
    pub fn window(&self, arrived: Instant, age: Duration) -> Option<Window> {
        let usual_call = Duration::from_micros(self.call_micros.load(Ordering::Relaxed));
        let lead = (usual_call + LEAD_MARGIN).clamp(LEAST_LEAD, MOST_LEAD);
        let last_call = arrived + ANSWER_WITHIN.checked_sub(age + lead)?;
        (Instant::now() < last_call).then_some(Window { last_call, closes: last_call + lead })
    }

    /// Takes a place to send from, before any work is done. Returns `None` if no place comes free
    /// in time.
    pub async fn admit(&self, window: Window) -> Option<SemaphorePermit<'_>> {
        let give_up = window.last_call.checked_sub(TIME_TO_WORK)?;
        let place = timeout_at(give_up, self.places.acquire()).await.ok()?.ok()?;
        (Instant::now() < window.last_call).then_some(place)
    }

    pub fn spare_place(&self) -> Option<SemaphorePermit<'_>> {
        self.places.try_acquire().ok()
    }

    pub fn note_call(&self, took: Duration) {
        let usual = self.call_micros.load(Ordering::Relaxed);
        let took = took.min(ANSWER_WITHIN).as_micros() as u64;
        self.call_micros.store((usual * 7 + took) / 8, Ordering::Relaxed);
    }
}
