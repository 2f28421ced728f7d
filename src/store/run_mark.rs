//! What `user_version`, in the database's header, says about the bot that used it last.

use sqlx::{AssertSqlSafe, Executor, Sqlite};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct RunMark(pub i32);

impl RunMark {
    pub const NONE: Self = Self(0);
    /// The bot stopped cleanly, or was not running when this copy was made.
    pub const STOPPED: Self = Self(1);
    /// Gives a mark that tells this run's file from any copy of an earlier one.
    pub fn running() -> Self {
        Self(rand::random_range(2..i32::MAX))
    }

    pub async fn write(self, db: impl Executor<'_, Database = Sqlite>) -> sqlx::Result<()> {
        db.execute(AssertSqlSafe(format!("PRAGMA user_version = {}", self.0))).await.map(drop)
    }
}
