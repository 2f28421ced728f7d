//! `/contest`: what organisers do with one, and its standings.

mod ending;
mod handlers;

pub(super) use ending::{follow_zone, note_post, winners_delivered};

use crate::community::{
    Member,
    contest::{Contest, Hours, Placing, Terms, Title},
    text::Name,
};

/// A title is needed only when several contests run.
#[derive(Clone)]
pub enum ContestChange {
    /// A season takes its length from the calendar instead.
    Start(Terms, Hours),
    Disqualify(Member, Option<Title>),
    Reinstate(Member, Option<Title>),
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
    Export(Contest, Vec<Placing>),
    Disqualified(Name, Contest),
    Reinstated(Name, Contest),
}
