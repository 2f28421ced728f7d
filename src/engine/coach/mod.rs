//! Hints and reviews.

mod hints;
mod reviews;

use super::play::{Consent, GameReport};
use crate::{
    rules::{Code, ids::GameId},
    solver::{Advice, Judgement, deduction::Nudge},
};

#[derive(Clone, Copy)]
pub enum CoachQuestion {
    /// Reviews this game, or the channel's last if none is given.
    Review(Option<GameId>),
}

#[derive(Clone, Copy)]
pub enum HintFor {
    CurrentBoard,
    Game(GameId, Consent),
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
    /// There is none once every certain fact has been told.
    Nudge(Option<Nudge>),
    /// The list holds all the possible codes, or a spread of them.
    Codes(Vec<Code>),
}

impl Help {
    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Nudge(None))
    }
}

#[derive(Clone, Debug)]
pub struct Review {
    pub report: GameReport,
    /// Each board in the report has one judgement for each guess.
    pub boards: Vec<Vec<Judgement>>,
}
