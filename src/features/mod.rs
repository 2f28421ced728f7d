//! Everything that the bot offers, with one folder for each feature.

use std::sync::LazyLock;

use crate::engine::{Feature, catalog::Catalog};

/// A feature may use those before it, and none after it.
const FEATURES: &[&dyn Feature] = &[];

pub static CATALOG: LazyLock<Catalog> = LazyLock::new(|| Catalog::of(FEATURES));
