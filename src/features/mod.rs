//! Everything that the bot offers, with one folder for each feature.

pub mod admin;
pub mod coach;
pub mod daily;
pub mod events;
pub mod menu;
pub mod play;
mod prelude;
pub mod privacy;
pub mod puzzles;
pub mod results;
pub mod setup;
pub mod standings;
#[cfg(test)]
mod tests;
pub mod training;

use std::sync::LazyLock;

use crate::engine::{Feature, catalog::Catalog};

/// A feature may use those before it, and none after it.
const FEATURES: &[&dyn Feature] = &[
    &results::Results,
    &play::Playing,
    &coach::Coach,
    &puzzles::Puzzles,
    &events::Events,
    &daily::Daily,
    &training::Training,
    &standings::Standings,
    &privacy::Privacy,
    &setup::Setup,
    &menu::Menu,
    // It comes last, since its command takes the settings of all the others.
    &admin::Admin,
];

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::of(FEATURES));
