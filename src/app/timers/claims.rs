//! What is being worked on right now, so that the next tick does not start it again.

use std::{
    collections::HashSet,
    hash::Hash,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

#[derive(Debug)]
pub struct Claims<T>(Arc<Mutex<HashSet<T>>>);

/// A claim is given up when it is dropped.
#[derive(Debug)]
pub struct Claim<T: Eq + Hash>(Claims<T>, T);

impl<T> Default for Claims<T> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<T: Eq + Hash> Claims<T> {
    fn held(&self) -> MutexGuard<'_, HashSet<T>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T: Copy + Eq + Hash> Claims<T> {
    /// Take this before reading what is due: whatever ends during the read is then not taken for new.
    pub fn snapshot(&self) -> HashSet<T> {
        self.held().clone()
    }

    pub fn claim(&self, subject: T) -> Claim<T> {
        self.held().insert(subject);
        Claim(Self(self.0.clone()), subject)
    }
}

impl<T: Eq + Hash> Drop for Claim<T> {
    fn drop(&mut self) {
        self.0.held().remove(&self.1);
    }
}
