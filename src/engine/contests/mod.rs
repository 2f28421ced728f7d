//! `/contest`: what organisers do with one, and its standings.

mod ending;
mod handlers;
mod posts;
mod prizes;
mod standings;

pub use ending::move_seasons;
pub use prizes::{correct, give_role};
pub use standings::placings;

use crate::{
    community::{
        contest::{Contest, Hours, Placing, Terms, Title},
        evidence::Evidence,
    },
    rules::ids::PlayerId,
};

#[derive(Clone)]
pub enum ContestChange {
    /// A season takes its length from the calendar instead.
    Start(Terms, Hours),
}

/// Each question is about the contest with the given title, or else about the latest.
#[derive(Clone)]
pub enum ContestQuestion {
    Winners(Option<Title>),
    Export(Option<Title>),
}

#[derive(Clone, Debug)]
pub enum ContestReply {
    Started(Contest),
    Standings(Contest, Vec<Placing>),
    /// It has just ended, so its winners are pinged.
    Ended(Contest, Vec<Placing>),
    /// The list has changed after its end. The players have moved up into a prize.
    Corrected(Contest, Vec<Placing>, Vec<PlayerId>),
    /// The evidence is that of the first lines.
    Export(Contest, Vec<Placing>, Vec<Option<Evidence>>),
}
