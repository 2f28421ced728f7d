//! Results, and what they add up to.

mod lists;
mod ratings;
mod results;

pub use results::Standing;
