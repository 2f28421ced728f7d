//! Why a read or a write failed.

use std::sync::Arc;

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("too much is waiting for the database")]
    Busy,
    #[error("{0}")]
    Sql(Arc<sqlx::Error>),
    #[error("the database holds a value that is not a valid {0}")]
    Invalid(&'static str),
    #[error("a write was cut short by a bug or by shutting down")]
    Interrupted,
    #[error("the database has been deleted or replaced")]
    Vanished,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error {
            sqlx::Error::PoolTimedOut => Self::Busy,
            error => Self::Sql(error.into()),
        }
    }
}

pub type Result<T, E = StoreError> = std::result::Result<T, E>;
