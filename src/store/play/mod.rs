//! Games.

mod bot_turns;
pub(super) mod loading;
mod saving;

pub use loading::StoredGame;
