//! The daily's SQL.

mod mornings;
mod reminders;
mod streaks;
mod tries;

pub use reminders::{Inbox, Reminder};
pub use tries::DailyKey;

mod finishers;
pub use finishers::{Averages, Finisher, Judged};
