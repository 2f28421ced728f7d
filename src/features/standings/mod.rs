//! What results add up to: leaderboards and stats.

mod chart;
mod leaderboard;
mod leaderboard_view;
mod pages;
mod record;
mod stats;
mod stats_view;
mod store;

pub use leaderboard::LEADERBOARD;
pub use stats::STATS;

use crate::features::prelude::*;

pub struct Standings;

impl Feature for Standings {
    fn register(&self, catalog: &mut Catalog) {
        leaderboard::register(catalog);
        stats::register(catalog);
    }

    fn data(&self) -> Data {
        Data::NONE
    }
}
