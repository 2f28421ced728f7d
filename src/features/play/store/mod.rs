//! The SQL of playing, beyond loading and saving a game.

mod current_boards;
mod evenings;
mod games;

pub use current_boards::Spot;

mod turn_pings;
