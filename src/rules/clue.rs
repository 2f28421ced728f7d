//! A guess with its score, and the codes that it rules out.

use super::{Code, Score};

/// A guess and the answer that it got.
pub type Clue = (Code, Score);

/// Why a code cannot be the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Breach {
    pub code: Code,
    /// The clue has this place on its board, counted from 0.
    pub place: usize,
    pub clue: Clue,
}

impl Breach {
    /// Finds the first clue that `code` does not fit.
    pub fn find(code: Code, clues: impl IntoIterator<Item = Clue>) -> Option<Self> {
        let mut clues = clues.into_iter().enumerate();
        let (place, clue) = clues.find(|&(_, (guess, score))| code.score(guess) != score)?;
        Some(Self { code, place, clue })
    }
}
