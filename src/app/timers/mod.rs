//! What the bot does with no caller.

mod outbox;
mod presence;
mod tick;

pub use outbox::{Announcement, Delivery};
pub(super) use outbox::{PROGRESS_EVERY, UnderWay};
pub(super) use presence::Presence;
pub use presence::{Contact, Shard};
