//! Hints and reviews. The solver gets only a `Sight`'s clues, and runs outside any transaction.

mod hint_view;
mod hints;
mod mirrors;
mod reasoning;
mod review_view;
mod reviews;
mod store;

pub use mirrors::require_no_mirror;
pub use reasoning::{Reasoning, technique_name};
pub use review_view::figures_of;
pub use reviews::{GuessAt, RETRY, own_guesses, reviewable};

use crate::features::prelude::*;

pub struct Coach;

impl Feature for Coach {
    fn register(&self, catalog: &mut Catalog) {
        hints::register(catalog);
        reviews::register(catalog);
    }

    /// The count of nudges names nobody, and goes with its game.
    fn data(&self) -> Data {
        Data::NONE
    }
}
