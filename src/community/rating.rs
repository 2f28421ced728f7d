//! Duel and puzzle ratings, by Glicko-2. Each duel or puzzle is a rating period of its own.

use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};
use strum::VariantArray;

use crate::rules::game::{Difficulty, Outcome};

/// A rating starts at 1500, with a deviation of 350.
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

/// Gives both players' new ratings from the first one's outcome. A void duel gives none.
pub fn after_duel([first, second]: [Rating; 2], outcome: Outcome) -> Option<[Rating; 2]> {
    let outcome = match outcome {
        Outcome::Won => Outcomes::WIN,
        Outcome::Lost => Outcomes::LOSS,
        Outcome::Drawn => Outcomes::DRAW,
        Outcome::Helped | Outcome::Void => return None,
    };
    Some(glicko2(&first, &second, &outcome, &Glicko2Config::new()).into())
}

/// A puzzle is an opponent whose strength is well known.
fn of_puzzle(difficulty: Difficulty) -> Rating {
    let rating = match difficulty {
        Difficulty::Easy => 1200.0,
        Difficulty::Medium => 1500.0,
        Difficulty::Hard => 1800.0,
        Difficulty::Expert => 2100.0,
    };
    Rating { rating, deviation: 100.0, ..Rating::default() }
}

/// A player's first puzzles move no rating.
pub const WARM_UP_PUZZLES: usize = 3;

/// Why a puzzle moves no rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Practice {
    WarmUp,
    Chosen,
}

pub fn after_puzzle(own: Rating, difficulty: Difficulty, outcome: Outcome) -> Rating {
    after_duel([own, of_puzzle(difficulty)], outcome).map_or(own, |[own, _]| own)
}

pub fn difficulty_near(own: Rating) -> Difficulty {
    let distance = |difficulty: &Difficulty| (points(of_puzzle(*difficulty)) - points(own)).abs();
    Difficulty::VARIANTS.iter().copied().min_by_key(distance).unwrap_or(Difficulty::Medium)
}
