//! What happens to a game of any mode, whoever or whatever moves in it.

mod deadlines;
mod mode;
mod opening;
mod report;
pub mod settling;

pub use mode::{Costly, ModeHandler, Viewing};
pub use opening::open_game;
pub use report::{GameReport, shift_of};
