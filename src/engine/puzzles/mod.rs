//! `/puzzle`. Puzzles are composed and explained outside the writer, and played like any private board.

mod handlers;
pub mod rating;

use super::{
    button::Unfolded,
    play::{Consent, GameReport},
};
use crate::{
    rules::{Preset, game::Difficulty, ids::GameId},
    solver::deduction::Step,
};

#[derive(Clone, Copy)]
pub enum PuzzleTask {
    /// Resumes the caller's unanswered puzzle, or else deals one.
    Play(PuzzleOptions),
    /// Gives this puzzle up if it is unanswered, and deals another like it.
    Next(GameId, Consent),
    Explain(GameId, Unfolded, Consent),
}

#[derive(Clone, Copy, Default)]
pub struct PuzzleOptions {
    pub level: Option<Difficulty>,
    pub rules: Option<Preset>,
    pub is_practice: bool,
}

#[derive(Clone, Debug)]
pub struct Explanation {
    pub report: GameReport,
    pub steps: Vec<Step>,
    pub unfolded: Unfolded,
}
