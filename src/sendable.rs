//! Async closures that run on another task. Stable Rust cannot ask that an `AsyncFnOnce` gives a
//! future that is `Send`, so such a bound names [`Sendable`] as well.

use futures_util::future::BoxFuture;

/// A closure that can be called any number of times with these arguments, from any thread.
pub trait Sendable<'a, Arguments, T>: Send + Sync + 'static {
    fn start(&self, arguments: Arguments) -> BoxFuture<'a, T>;
}

impl<'a, A, T, F, Running> Sendable<'a, (A,), T> for F
where
    F: FnOnce(A) -> Running + Clone + Send + Sync + 'static,
    Running: Future<Output = T> + Send + 'a,
{
    fn start(&self, (first,): (A,)) -> BoxFuture<'a, T> {
        Box::pin(self.clone()(first))
    }
}

impl<'a, A, B, T, F, Running> Sendable<'a, (A, B), T> for F
where
    F: FnOnce(A, B) -> Running + Clone + Send + Sync + 'static,
    Running: Future<Output = T> + Send + 'a,
{
    fn start(&self, (first, second): (A, B)) -> BoxFuture<'a, T> {
        Box::pin(self.clone()(first, second))
    }
}
