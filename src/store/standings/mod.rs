//! Results, and what they add up to.

mod lists;
mod points;
mod ratings;
mod results;

pub use points::Payout;
pub use results::Standing;
