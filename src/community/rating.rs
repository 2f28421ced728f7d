//! Duel ratings, by Glicko-2. Each duel is a rating period of its own.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use crate::rules::game::Outcome;

/// Starts at 1500, with a deviation of 350.
pub type Rating = Glicko2Rating;

/// A rating as it is shown, and how far the last duel moved it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub points: i64,
    pub change: i64,
}

impl RatingChange {
    pub fn between(before: Rating, after: Rating) -> Self {
        Self { points: points(after), change: points(after) - points(before) }
    }
}

pub fn points(rating: Rating) -> i64 {
    rating.rating.round() as i64
}

/// Both players' new ratings, given the first one's outcome. A void duel has none.
pub fn after_duel([first, second]: [Rating; 2], outcome: Outcome) -> Option<[Rating; 2]> {
    let outcome = match outcome {
        Outcome::Won => Outcomes::WIN,
        Outcome::Lost => Outcomes::LOSS,
        Outcome::Drawn => Outcomes::DRAW,
        Outcome::Void => return None,
    };
    Some(glicko2(&first, &second, &outcome, &Glicko2Config::new()).into())
}
