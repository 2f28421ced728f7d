//! The one task that writes. It commits whatever is waiting in one go, since the wait for the
//! disk costs far more than the statements do.

use std::{
    panic::AssertUnwindSafe,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use futures_util::{FutureExt, future::BoxFuture};
use sqlx::{Sqlite, SqlitePool, pool::PoolConnection};
use tokio::sync::{mpsc, oneshot};
use tokio_util::sync::CancellationToken;

use super::{Files, Result, StoreError, Tx, run_mark::RunMark};
use crate::sendable::Sendable;

const BATCH: usize = 64;
const QUEUE: usize = 4096;
/// After a batch this big, more work is on its way, and a short wait for it saves commits.
const CROWD: usize = 16;
const GATHERING: Duration = Duration::from_millis(10);
/// A write that has not started within this time never will, so that its player can be told in time.
const PATIENCE: Duration = Duration::from_secs(2);

/// One write. It is called again if a neighbour's failure rolls it back.
type Write<T> = Box<dyn for<'a> Sendable<'a, (&'a mut Tx,), Result<T>>>;

pub struct Writer {
    queue: mpsc::Sender<Box<dyn QueuedWrite>>,
    closing: CancellationToken,
    pool: SqlitePool,
}

impl Writer {
    pub fn spawn(pool: SqlitePool, files: Arc<Files>) -> Self {
        let (queue, writes) = mpsc::channel(QUEUE);
        let closing = CancellationToken::new();
        tokio::spawn(serve(pool.clone(), files, writes, closing.clone()));
        Self { queue, closing, pool }
    }

    pub async fn submit<T: Send + 'static>(&self, work: Write<T>) -> Result<T> {
        let (done, mut outcome) = oneshot::channel();
        let latch = Latch::default();
        let write = Pending { work, latch: latch.clone(), has_begun: false, output: None, done };
        self.queue.try_send(Box::new(write)).map_err(|_| StoreError::Busy)?;

        let outcome = match tokio::time::timeout(PATIENCE, &mut outcome).await {
            Ok(outcome) => outcome,
            Err(_) if latch.take() => return Err(StoreError::Busy),
            // The write has started, so only its outcome can say whether it was stored.
            Err(_) => outcome.await,
        };
        outcome.unwrap_or(Err(StoreError::Interrupted))
    }

    /// Finishes the waiting writes, and gives the connection that made them.
    pub async fn stop(&self) -> sqlx::Result<PoolConnection<Sqlite>> {
        self.closing.cancel();
        self.queue.closed().await;
        self.pool.acquire().await
    }

    pub async fn close(&self) {
        if let Ok(mut connection) = self.stop().await {
            // Without the mark, the next start only takes longer.
            let _ = RunMark::STOPPED.write(&mut *connection).await;
        }
        self.pool.close().await;
    }
}

/// A latch is taken only once: by the writer to run a write, or by the write's owner to withdraw it.
#[derive(Clone, Default)]
struct Latch(Arc<AtomicBool>);

impl Latch {
    fn take(&self) -> bool {
        !self.0.swap(true, Ordering::AcqRel)
    }
}

trait QueuedWrite: Send {
    /// Does the work, unless its owner has withdrawn it.
    fn run<'a>(&'a mut self, tx: &'a mut Tx) -> BoxFuture<'a, Result<()>>;
    fn finish(self: Box<Self>, commit: Result<()>);
}

struct Pending<T> {
    work: Write<T>,
    latch: Latch,
    has_begun: bool,
    output: Option<T>,
    done: oneshot::Sender<Result<T>>,
}

impl<T: Send + 'static> QueuedWrite for Pending<T> {
    fn run<'a>(&'a mut self, tx: &'a mut Tx) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            self.has_begun = self.has_begun || self.latch.take();
            if self.has_begun {
                self.output = Some(self.work.start((tx,)).await?);
            }
            Ok(())
        })
    }

    fn finish(self: Box<Self>, commit: Result<()>) {
        // Nobody waits for the outcome of a write that was withdrawn.
        let _ = self.done.send(commit.and(self.output.ok_or(StoreError::Busy)));
    }
}

async fn serve(
    pool: SqlitePool,
    files: Arc<Files>,
    mut writes: mpsc::Receiver<Box<dyn QueuedWrite>>,
    closing: CancellationToken,
) {
    let (mut connection, mut batch, mut last_size) = (None, Vec::with_capacity(BATCH), 0);
    loop {
        if batch.is_empty() {
            tokio::select! {
                biased;
                1.. = writes.recv_many(&mut batch, BATCH) => {}
                () = closing.cancelled() => return,
                else => return,
            }
            if last_size >= CROWD && batch.len() + writes.len() < BATCH {
                tokio::time::sleep(GATHERING).await;
                let room = BATCH - batch.len();
                batch.extend(std::iter::from_fn(|| writes.try_recv().ok()).take(room));
            }
            last_size = batch.len();
        }
        let Err(BatchError { error, culprit }) =
            commit(&pool, &files, &mut connection, &mut batch).await
        else {
            batch.drain(..).for_each(|write| write.finish(Ok(())));
            continue;
        };
        // Closing the connection undoes the transaction, whatever state the error left it in.
        if let Some(broken) = connection.take_if(|_| !files.watch.has_vanished()) {
            let _ = broken.reader.connection.close().await;
            // The pool keeps the new connection, and so keeps hold of the file.
            drop(pool.acquire().await);
        }
        match culprit {
            Some(write) => batch.remove(write).finish(Err(error)),
            None => batch.drain(..).for_each(|write| write.finish(Err(error.clone()))),
        }
    }
}

struct BatchError {
    error: StoreError,
    /// The write at this place in the batch failed, and the others get another run. `None` means that
    /// the transaction itself failed.
    culprit: Option<usize>,
}

impl From<StoreError> for BatchError {
    fn from(error: StoreError) -> Self {
        Self { error, culprit: None }
    }
}

async fn commit(
    pool: &SqlitePool,
    Files { wal, watch, erasures }: &Files,
    connection: &mut Option<Tx>,
    batch: &mut [Box<dyn QueuedWrite>],
) -> Result<(), BatchError> {
    if connection.is_some() && !wal.exists() {
        watch.note_gone();
    }
    if watch.has_vanished() {
        return Err(StoreError::Vanished.into());
    }
    let tx = match connection {
        Some(tx) => tx,
        None => connection.insert(Tx::on(pool.acquire().await.map_err(StoreError::from)?)),
    };
    transact(tx, batch).await?;

    let has_erased = std::mem::take(&mut tx.has_erased);
    if has_erased {
        wal.note_erasure();
        // After a failure here, the next tidying of the list adds what is missing.
        if let (Some(list), Ok(seen)) = (erasures.get(), tx.erasures().await)
            && let Err(error) = list.add(seen).await
        {
            tracing::error!("{error}");
        }
    }
    if (std::mem::take(&mut tx.wants_log_emptied) || has_erased)
        && let Err(error) = wal.try_to_empty(tx).await
    {
        tracing::warn!("could not empty the database's log: {error}");
    }
    Ok(())
}

async fn transact(tx: &mut Tx, batch: &mut [Box<dyn QueuedWrite>]) -> Result<(), BatchError> {
    let version = tx.one(sql!("BEGIN IMMEDIATE; PRAGMA data_version")).await?;
    tx.games.note_data_version(version);
    for (place, write) in batch.iter_mut().enumerate() {
        let ran = AssertUnwindSafe(write.run(tx)).catch_unwind().await;
        ran.unwrap_or(Err(StoreError::Interrupted))
            .map_err(|error| BatchError { error, culprit: Some(place) })?;
    }
    Ok(tx.run(sql!("COMMIT")).await?)
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;

    use super::*;
    use crate::store::{DatabaseFile, Store};

    #[tokio::test]
    async fn a_job_that_fails_or_panics_leaves_nothing_and_spares_its_neighbours() {
        let folder = tempfile::tempdir().unwrap();
        let store = Store::open(&DatabaseFile::at(folder.path().join("test.db"))).await.unwrap();
        let writes = (1..=20_u32).map(|number| {
            store.write(async move |tx| {
                tx.run(sql!("INSERT INTO handled VALUES (?1, 0)", number)).await?;
                assert_ne!(number, 4, "a bug");

                if number > 5 && number.is_multiple_of(2) {
                    tx.run(sql!("INSERT INTO handled VALUES (?, 0)", number)).await?;
                }
                if number == 2 { Err(StoreError::Invalid("number")) } else { Ok(number) }
            })
        });
        let told: Vec<_> = join_all(writes).await.into_iter().flatten().collect();
        let mut reader = store.read().await.unwrap();
        let stored: Vec<u32> = reader.all(sql!("SELECT id FROM handled")).await.unwrap();
        let odd = Vec::from_iter((1..20).step_by(2));
        assert_eq!((&told, &stored), (&odd, &odd));
    }
}
