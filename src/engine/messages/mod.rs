//! The one owner of messages. A game or a tournament has one public message, and each player's
//! board has one private one.
//!
//! [`plan()`] decides what a change calls for. [`Messages`] carries that out through a front end's
//! [`Messenger`] and [`Replier`], and keeps track of which message is the current one.

mod announcing;
mod front_end;
mod plan;
mod replying;
mod slots;
mod task;
mod tracker;

pub use front_end::{Landing, Message, Messenger, Replier, Target};
pub use plan::{
    Ask, Intent, News, NextStep, PROGRESS_EVERY, Ping, Placement, Plan, Public, Shift,
    is_worth_sending, plan,
};
pub use task::{Delivery, OutboxTask, Post, Recipient, Sender, ShownBy};
pub use tracker::Messages;
