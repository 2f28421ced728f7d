//! Connections, and running a statement on one.

use std::ops::{Deref, DerefMut};

use sqlx::{
    Sqlite, SqliteConnection,
    pool::PoolConnection,
    sqlite::{SqlitePoolOptions, SqliteRow},
};

use super::{
    Result, Sql, aside, column,
    column::{Column, FromRow},
    games::GameCache,
};

/// A connection that sees what has been committed. Inside a [`Tx`], it also sees what that
/// transaction has written.
pub struct Reader {
    pub(super) connection: PoolConnection<Sqlite>,
}

/// An open transaction. Whoever borrows it can read and write, but not commit.
pub struct Tx {
    pub(super) reader: Reader,
    /// The write-ahead log still holds what was erased, until it is emptied.
    pub(super) has_erased: bool,
    pub(super) wants_log_emptied: bool,
    pub(super) games: GameCache,
}

pub(super) fn pool_of(size: u32) -> SqlitePoolOptions {
    let pool = SqlitePoolOptions::new().max_connections(size);
    pool.after_connect(|connection, _| Box::pin(keep_query_plans(connection)))
}

/// Makes SQLite keep its query plans. Otherwise it parses and plans many statements again for each
/// set of arguments.
#[expect(unsafe_code, reason = "neither a pragma nor sqlx can switch this on")]
async fn keep_query_plans(connection: &mut SqliteConnection) -> sqlx::Result<()> {
    use libsqlite3_sys::{SQLITE_DBCONFIG_ENABLE_QPSG, SQLITE_OK, sqlite3_db_config};
    let mut locked = connection.lock_handle().await?;
    let (handle, no_report) = (locked.as_raw_handle().as_ptr(), std::ptr::null_mut::<i32>());
    // SAFETY: the handle is open and locked, and this option takes an int and a pointer that may be null.
    let code = unsafe { sqlite3_db_config(handle, SQLITE_DBCONFIG_ENABLE_QPSG, 1_i32, no_report) };
    if code != SQLITE_OK {
        return Err(sqlx::Error::Protocol(format!(
            "SQLite refused to keep query plans (code {code})"
        )));
    }
    Ok(())
}

impl From<PoolConnection<Sqlite>> for Reader {
    fn from(connection: PoolConnection<Sqlite>) -> Self {
        Self { connection }
    }
}

impl Reader {
    pub async fn rows(&mut self, query: Sql) -> Result<Vec<SqliteRow>> {
        Ok(query.into_query().fetch_all(&mut *self.connection).await?)
    }

    pub async fn all<T: FromRow>(&mut self, query: Sql) -> Result<Vec<T>> {
        self.rows(query).await?.iter().map(T::from_row).collect()
    }

    pub async fn first<T: FromRow>(&mut self, query: Sql) -> Result<Option<T>> {
        self.rows(query).await?.first().map(T::from_row).transpose()
    }

    /// Runs a query that always gives a row.
    pub async fn one<T: FromRow>(&mut self, query: Sql) -> Result<T> {
        self.first(query).await?.ok_or_else(|| sqlx::Error::RowNotFound.into())
    }

    /// Runs a query that gives its rows as one JSON array.
    pub async fn many<T: serde::de::DeserializeOwned + Send + 'static>(
        &mut self,
        query: Sql,
    ) -> Result<Vec<T>> {
        let json: String = self.one(query).await?;
        aside(move || column::parse(&json)).await?
    }
}

impl Tx {
    pub(super) fn on(connection: PoolConnection<Sqlite>) -> Self {
        Self {
            reader: connection.into(),
            has_erased: false,
            wants_log_emptied: false,
            games: GameCache::default(),
        }
    }
    pub async fn run(&mut self, write: Sql) -> Result<()> {
        write.into_query().execute(&mut *self.connection).await?;
        Ok(())
    }

    /// Runs statements that all take the same one argument.
    pub async fn run_each(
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
