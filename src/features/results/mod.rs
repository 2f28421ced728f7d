//! What a finished game leaves behind: results, points and duel ratings.

mod data;

use crate::engine::{Data, Feature, catalog::Catalog};

pub struct Results;

impl Feature for Results {
    fn register(&self, _: &mut Catalog) {}

    fn data(&self) -> Data {
        data::DATA
    }
}
