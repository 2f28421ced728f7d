//! The menu and the help, which lead to every other feature.

mod help;
mod ways;

use crate::features::prelude::*;

pub struct Menu;

impl Feature for Menu {
    fn register(&self, catalog: &mut Catalog) {
        ways::register(catalog);
        help::register(catalog);
    }

    fn data(&self) -> Data {
        Data::NONE
    }
}
