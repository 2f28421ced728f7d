//! Hints and reviews.

mod handlers;

use super::GameReport;
use crate::{
    rules::{Code, ids::GameId},
    solver::{Advice, Judgement, deduction::Step},
};

#[derive(Clone, Copy)]
pub enum CoachQuestion {
    /// Of this game, or else of the channel's last.
    Review(Option<GameId>),
}

#[derive(Clone, Debug)]
pub enum CoachReply {
    Hint(Box<Hint>),
    Review(Box<Review>),
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub report: GameReport,
    pub possible: usize,
    pub help: Help,
}

#[derive(Clone, Debug)]
pub enum Help {
    Guess(Advice),
    /// Empty if nothing is yet certain of any symbol.
    Nudge(Vec<Step>),
    /// All that are possible, or a spread of them.
    Codes(Vec<Code>),
}

#[derive(Clone, Debug)]
pub struct Review {
    pub report: GameReport,
    /// For each board in the report, for each guess.
    pub boards: Vec<Vec<Judgement>>,
}
