//! One SQL statement with its arguments.

use sqlx::{Arguments, Sqlite, query::Query, sqlite::SqliteArguments};

use super::column::Column;

/// A statement with its arguments, as built by the macro `sql!`.
pub struct Sql {
    text: &'static str,
    arguments: SqliteArguments,
}

impl Sql {
    pub fn new(text: &'static str) -> Self {
        Self { text, arguments: SqliteArguments::default() }
    }

    pub fn bind(mut self, value: &impl Column) -> Self {
        self.arguments.add(value.to_raw()).expect("numbers and text can always be bound");
        self
    }

    pub(super) fn into_query(self) -> Query<'static, Sqlite, SqliteArguments> {
        sqlx::query_with(self.text, self.arguments)
    }
}
