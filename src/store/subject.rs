//! What a job or a post is about, and how that is stored.

use super::{Result, column::Column, error::StoreError};

/// An id, and for some posts a second number that tells several about one id apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SubjectKey {
    pub id: i64,
    pub part: Option<i64>,
}

pub trait Subject: Sized + Send + 'static {
    fn key(self) -> SubjectKey;

    fn from_key(key: SubjectKey) -> Result<Self>;
}

impl<T: Column<Raw = i64> + Send + 'static> Subject for T {
    fn key(self) -> SubjectKey {
        SubjectKey { id: self.to_raw(), part: None }
    }

    fn from_key(key: SubjectKey) -> Result<Self> {
        T::from_raw(key.id)
    }
}

impl<T: Subject, Part: Subject> Subject for (T, Part) {
    fn key(self) -> SubjectKey {
        SubjectKey { part: Some(self.1.key().id), ..self.0.key() }
    }

    fn from_key(key: SubjectKey) -> Result<Self> {
        let id = key.part.ok_or(StoreError::Invalid("subject"))?;
        Ok((T::from_key(key)?, Part::from_key(SubjectKey { id, part: None })?))
    }
}
