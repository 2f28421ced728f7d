//! Everything about one person: a copy of it, and its erasure. A new table that holds a player's
//! id needs a line in both, and one in `docs/privacy.md`.

mod erasure;
mod export;
mod places;

pub(super) use erasure::fingerprint;
pub use export::GamesPage;
