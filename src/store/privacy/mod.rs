//! Everything about one person: a copy of it, and its erasure. A new table that holds a player's
//! id needs a line in both, and one in `docs/privacy.md`.

mod erasure;
mod list;
mod request;
mod seen;

pub use erasure::fingerprint;
pub use list::{Erasure, ErasureList, ListError};
pub use request::{ErasureRequest, FORGET_REQUEST};
