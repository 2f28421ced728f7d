//! What is being worked on right now, so that the next tick does not start it again.

use std::{
    collections::HashSet,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

#[derive(Debug)]
pub struct InProgress<T>(Arc<Mutex<HashSet<T>>>);

/// The subject counts as in progress until its guard is dropped.
#[derive(Debug)]
pub struct InProgressGuard<T: Eq + Hash>(InProgress<T>, T);

impl<T> Default for InProgress<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Eq + Hash> InProgress<T> {
    fn held(&self) -> MutexGuard<'_, HashSet<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Copy + Eq + Hash> InProgress<T> {
    /// Take this before reading what is due: whatever ends during the read is then not taken for new.
    pub fn snapshot(&self) -> HashSet<T> {
        self.held().clone()
    }

    pub fn begin(&self, subject: T) -> InProgressGuard<T> {
        self.held().insert(subject);
        InProgressGuard(Self(self.0.clone()), subject)
    }
}

impl<T: Eq + Hash> Drop for InProgressGuard<T> {
    fn drop(&mut self) {
        self.0.held().remove(&self.1);
    }
}
