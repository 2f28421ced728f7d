//! The SQL of results, points and ratings.

mod points;
mod ratings;
mod results;

pub use points::Payout;
pub use results::Standing;
