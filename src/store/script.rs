//! Several statements sent to SQLite's thread in one trip. The trip costs more than a small
//! statement does, so the writes of every guess are sent this way.

use sqlx::{Arguments, AssertSqlSafe, sqlite::SqliteArguments};

use super::{Result, Sql, StoreError, column::Column};

/// `then!(script, "… ? … ?", a, b)` adds a statement. Its parameters must be plain `?`.
macro_rules! then {
    ($script:expr, $text:expr $(, $argument:expr)* $(,)?) => {{
        $script.push_statement($text);
        $($script.push_argument(&$argument)?;)*
    }};
}

#[derive(Default)]
pub struct Script {
    text: String,
    arguments: SqliteArguments,
}

impl Script {
    pub fn push_statement(&mut self, statement: &'static str) {
        self.text.extend([statement, ";"]);
    }

    pub fn push_argument(&mut self, argument: &impl Column) -> Result<()> {
        self.arguments.add(argument.to_raw()).map_err(|_| StoreError::Invalid("argument"))
    }

    pub fn into_query(self) -> Sql {
        // The text is made of string literals alone.
        sqlx::query_with(AssertSqlSafe(self.text), self.arguments)
    }
}
