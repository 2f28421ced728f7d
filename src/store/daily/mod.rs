//! The daily puzzle.

mod mornings;
mod reminders;
mod streaks;
mod tries;

pub use reminders::Reminder;
pub use tries::DailyKey;
