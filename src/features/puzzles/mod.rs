//! `/puzzle`. Puzzles are composed and explained outside the writer, and played like any private
//! board.

mod data;

use crate::engine::{Data, Feature, catalog::Catalog};

pub struct Puzzles;

impl Feature for Puzzles {
    fn register(&self, _: &mut Catalog) {}

    fn data(&self) -> Data {
        data::DATA
    }
}
