//! `/puzzle`. Puzzles are composed and explained outside the writer, and played like any private
//! board.

mod board;
mod data;
mod dealing;
mod explaining;
mod rating;
mod store;

pub use board::EXPLAIN;
use board::PuzzleMode;
pub use dealing::{PUZZLE, PUZZLE_UNDER};

use crate::features::prelude::*;

pub struct Puzzles;

impl Feature for Puzzles {
    fn register(&self, catalog: &mut Catalog) {
        catalog.mode(ModeKind::Puzzle, &PuzzleMode);
        dealing::register(catalog);
        explaining::register(catalog);
    }

    fn data(&self) -> Data {
        data::DATA
    }
}
