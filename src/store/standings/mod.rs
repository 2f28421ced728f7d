//! Results, and what they add up to.

mod lists;
