//! Running statements.
//!
//! sqlx keeps SQLite on a thread of its own, and a trip there costs more than most statements do.
//! So a write is held back, and travels with the next read or with the commit. In the load
//! benchmark that saves four of a guess's five trips.

use std::ops::{Deref, DerefMut};

use futures_util::TryStreamExt;
use sqlx::{
    Either, Executor, Sqlite, SqliteConnection,
    pool::PoolConnection,
    sqlite::{SqlitePoolOptions, SqliteRow},
};

use super::{
    Result, Sql, aside,
    column::{self, Column, FromRow},
    statement,
};

/// Each sequence of statements is prepared and cached as a whole, so they are kept short.
const MOST_HELD_BACK: usize = 8;

/// A connection that sees what has been committed, or inside a [`Tx`], what that has written.
pub struct Reader {
    pub(super) connection: PoolConnection<Sqlite>,
    held_back: Vec<(Sql, Option<JobNo>)>,
    /// Whose statements are being run. After an error, whose statement it was.
    pub(super) job: Option<JobNo>,
    /// A game's row that was fetched before it was asked for. Any other statement drops it.
    pub(super) read_ahead: Option<SqliteRow>,
}

/// A job's place in the writer's batch.
#[derive(Clone, Copy)]
pub(super) struct JobNo(pub usize);

/// An open transaction. Whoever borrows it can read and write, but not commit.
pub struct Tx {
    pub(super) reader: Reader,
    /// The write-ahead log still holds what was erased, until it is emptied.
    pub(super) has_erased: bool,
    pub(super) wants_log_emptied: bool,
}

pub(super) fn pool_of(size: u32) -> SqlitePoolOptions {
    let pool = SqlitePoolOptions::new().max_connections(size);
    pool.after_connect(|connection, _| Box::pin(keep_query_plans(connection)))
}

/// Otherwise SQLite parses and plans many statements again for each set of arguments.
#[expect(unsafe_code, reason = "neither a pragma nor sqlx can switch this on")]
async fn keep_query_plans(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    use libsqlite3_sys::{SQLITE_DBCONFIG_ENABLE_QPSG, sqlite3_db_config};
    let mut locked = connection.lock_handle().await?;
    let (handle, no_report) = (locked.as_raw_handle().as_ptr(), std::ptr::null_mut::<i32>());
    // SAFETY: the handle is open and locked, and this option takes an int and a pointer that may be null.
    unsafe { sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_QPSG, 1_i32, no_report) };
    Ok(())
}

impl From<PoolConnection<Sqlite>> for Reader {
    fn from(connection: PoolConnection<Sqlite>) -> Self {
        Self { connection, held_back: vec![], job: None, read_ahead: None }
    }
}

impl Reader {
    /// One trip: whatever was held back, and then these. Gives the rows of each of these.
    pub(super) async fn rows_of_each<const N: usize>(
        &mut self,
        queries: [Sql; N],
    ) -> Result<[Vec<SqliteRow>; N]> {
        self.read_ahead = None;
        let (mut statements, mut jobs): (Vec<_>, Vec<_>) = self.held_back.drain(..).unzip();
        let mut rows = [const { Vec::new() }; N];
        let held_back = statements.len();
        statements.extend(queries);
        jobs.resize(statements.len(), self.job);

        let mut steps = self.connection.fetch_many(statement::join(statements));
        for (place, job) in jobs.into_iter().enumerate() {
            // The steps end early only if SQLite's thread has died.
            while let Either::Right(row) = steps
                .try_next()
                .await
                .inspect_err(|_| self.job = job)?
                .ok_or(sqlx::Error::WorkerCrashed)?
            {
                if let Some(query) = place.checked_sub(held_back) {
                    rows[query].push(row);
                }
            }
        }
        Ok(rows)
    }

    pub(super) async fn rows(&mut self, query: Sql) -> Result<Vec<SqliteRow>> {
        self.rows_of_each([query]).await.map(|[rows]| rows)
    }

    pub(super) async fn all<T: FromRow>(&mut self, query: Sql) -> Result<Vec<T>> {
        self.rows(query).await?.iter().map(T::from_row).collect()
    }

    pub(super) async fn first<T: FromRow>(&mut self, query: Sql) -> Result<Option<T>> {
        self.rows(query).await?.first().map(T::from_row).transpose()
    }

    /// For queries that always give a row.
    pub(super) async fn one<T: FromRow>(&mut self, query: Sql) -> Result<T> {
        self.first(query).await?.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    /// For a query that gives its rows as one JSON array.
    pub(super) async fn many<T: serde::de::DeserializeOwned + Send + 'static>(
        &mut self,
        query: Sql,
    ) -> Result<Vec<T>> {
        let json: String = self.one(query).await?;
        aside(move || column::parse(&json)).await?
    }
}

impl Tx {
    /// If it fails, that may show only at a later statement, and the job fails all the same.
    pub(super) async fn run(&mut self, write: Sql) -> Result<()> {
        if self.held_back.len() >= MOST_HELD_BACK {
            return self.rows(write).await.map(drop);
        }
        let job = self.job;
        self.held_back.push((write, job));
        self.read_ahead = None;
        Ok(())
    }

    /// Runs statements that all take the same one argument.
    pub(super) async fn run_each(
        &mut self,
        statements: &[&'static str],
        argument: impl Column,
    ) -> Result<()> {
        for &statement in statements {
            self.run(sql!(statement, argument)).await?;
        }
        Ok(())
    }
}

impl Deref for Tx {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader
    }
}
