//! SQL with its arguments.

use std::fmt::Write;

use sqlx::{AssertSqlSafe, Sqlite, query::Query, sqlite::SqliteArguments};

use super::column::Column;

/// One statement. Its parameters are all `?`, or all numbered, and it has no other question mark.
pub struct Sql {
    pub text: &'static str,
    pub arguments: Vec<Argument>,
}

pub enum Argument {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
}

impl Argument {
    pub fn of(value: &impl Column) -> Self {
        value.to_raw().into()
    }
}

impl From<bool> for Argument {
    fn from(flag: bool) -> Self {
        Self::Integer(flag.into())
    }
}

impl From<i64> for Argument {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl From<f64> for Argument {
    fn from(number: f64) -> Self {
        Self::Real(number)
    }
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl<T: Into<Self>> From<Option<T>> for Argument {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// Several statements as one query. sqlx gives them one list of arguments, so each statement's
/// parameters are numbered on from those before it.
pub(super) fn join(statements: Vec<Sql>) -> Query<'static, Sqlite, SqliteArguments> {
    let room = statements.iter().map(|statement| statement.text.len() + 64).sum();
    let (mut script, mut earlier) = (String::with_capacity(room), 0);
    for Sql { text, arguments } in &statements {
        let mut pieces = text.split('?');
        script.extend(pieces.next());
        for (place, piece) in (1..).zip(pieces) {
            let rest = piece.trim_start_matches(|sign: char| sign.is_ascii_digit());
            let number: usize = piece[..piece.len() - rest.len()].parse().unwrap_or(place);
            debug_assert!(number <= arguments.len(), "too few arguments for {text}");
            let _ = write!(script, "${}{rest}", earlier + number);
        }
        script.push(';');
        earlier += arguments.len();
    }
    let arguments = statements.into_iter().flat_map(|statement| statement.arguments);
    arguments.fold(sqlx::query(AssertSqlSafe(script)), |query, argument| match argument {
        Argument::Null => query.bind(None::<i64>),
        Argument::Integer(number) => query.bind(number),
        Argument::Real(number) => query.bind(number),
        Argument::Text(text) => query.bind(text),
    })
}
