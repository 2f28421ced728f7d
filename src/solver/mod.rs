//! The best guess from any position, worked out from guesses and scores alone. Pure, like `rules`.
//!
//! ```
//! # use cowbull::internals::*;
//! use cowbull::rules::{Preset, Score};
//!
//! let shape = Preset::Cowbull.shape();
//! let mut position = Position::after(shape, &[]);
//! position.learn(shape.read("1234")?, Score { exact: 2, misplaced: 2 });
//! assert_eq!(position.possible(), 6);
//! assert_eq!(position.advice().unwrap().certainty, Certainty::Exact);
//! # Ok::<(), cowbull::rules::CodeError>(())
//! ```
//!
//! A guess is judged by how many guesses the game is then expected to take. Three sources give
//! that figure, best first: the `book`, a `search`, and `sampling` for games too big to search.
//! In the `endgame` it is judged by the chance to win instead.

mod book;
#[cfg(feature = "internals")]
pub mod bookmaking;
mod counting;
pub mod deduction;
mod endgame;
pub mod habits;
mod opponent;
pub mod puzzle;
mod review;
mod sampling;
mod search;
mod symmetry;
mod table;

use book::Book;
pub use opponent::bot_guess;
pub use review::{
    AtWorst, Judgement, Reason, TurningPoint, Verdict, judge_last, mean_luck, mean_skill,
    narrowing, review, turning_point,
};
pub use search::Certainty;
use search::Search;
use symmetry::Symmetry;
use table::Table;

use crate::rules::{
    Code, Preset, Score, Shape,
    clue::Clue,
    variant::{Guessing, Rules},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub guess: Code,
    /// This many guesses are still needed on average, this one included.
    pub expected: f64,
    pub certainty: Certainty,
}

/// Counts how many secrets optimal play finds in one guess, in two, and so on. The counts are not
/// known for words.
pub fn perfect_game_lengths(preset: Preset) -> Vec<usize> {
    Book::of(preset.shape(), Guessing::Free).map(Book::game_lengths).unwrap_or_default()
}

/// What a board has told so far.
#[derive(Clone, Debug)]
pub struct Position {
    shape: Shape,
    guessing: Guessing,
    /// The board holds at most this many guesses.
    limit: usize,
    clues: Vec<Clue>,
    /// The candidates are the codes that fit every clue.
    candidates: Vec<Code>,
}

impl Position {
    pub fn after(shape: Shape, clues: &[Clue]) -> Self {
        let fits = |code: &Code| clues.iter().all(|&(guess, score)| code.score(guess) == score);
        Self {
            shape,
            guessing: Guessing::Free,
            limit: usize::MAX,
            clues: clues.into(),
            candidates: shape.codes().filter(fits).collect(),
        }
    }

    pub fn under(rules: Rules, clues: &[Clue]) -> Self {
        Self { guessing: rules.guessing, limit: rules.limit(), ..Self::after(rules.shape, clues) }
    }

    /// Gives the codes that could still be the secret, in order.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    pub fn learn(&mut self, guess: Code, score: Score) {
        self.clues.push((guess, score));
        self.candidates.retain(|code| code.score(guess) == score);
    }

    /// Counts the codes that could still be the secret.
    pub fn possible(&self) -> usize {
        self.candidates.len()
    }

    fn guesses_left(&self) -> usize {
        self.limit.saturating_sub(self.clues.len())
    }

    /// The same position always gets the same advice. There is none if the clues contradict.
    pub fn advice(&self) -> Option<Advice> {
        if self.is_endgame() {
            return endgame::advice(self);
        }
        let first = *self.candidates.first()?;
        let per_secret = |total: u32| f64::from(total) / self.possible() as f64;
        if self.possible() <= 2 {
            let expected = per_secret(2 * self.possible() as u32 - 1);
            return Some(Advice { guess: first, expected, certainty: Certainty::Exact });
        }
        if let Some((guess, total)) = self.book().and_then(|book| book.best(&self.clues)) {
            return Some(Advice {
                guess,
                expected: per_secret(total),
                certainty: Certainty::Exact,
            });
        }
        let Some(table) = self.table() else { return sampling::advice(self) };
        let plan = Search::within_budget(&table, &table.all(), &self.symmetry());
        // Hard mode accepts rare words too, and the search has not tried them.
        let may_miss = self.guessing == Guessing::Hard
            && self.shape.is_of_words()
            && plan.total > 2 * self.possible() as u32;
        let certainty = if may_miss { Certainty::Estimate } else { plan.certainty };
        Some(Advice { guess: plan.guess, expected: per_secret(plan.total), certainty })
    }

    /// Returns how many more guesses the game takes on average after `guess` than after the advice.
    fn loss(&self, guess: Code, advice: Advice) -> f64 {
        if self.is_endgame() {
            return endgame::loss(self, guess, advice.guess);
        }
        let loss_at = |total: u32| f64::from(total) / self.possible() as f64 - advice.expected;
        if let Some(total) = self.book().and_then(|book| book.total_after(&self.clues, guess)) {
            return loss_at(total);
        }
        let estimate = || sampling::loss(self, guess, advice.guess);
        let Some(table) = self.table() else { return estimate() };
        let symmetry = self.symmetry();
        // Equivalent guesses are compared directly, since two estimates of the same move could
        // differ.
        if symmetry.are_alike(guess, advice.guess) {
            return 0.0;
        }
        let Some(column) = table.column_of(guess) else { return estimate() };
        let (parts, symmetry) = (table.split(&table.all(), column), symmetry.after(guess));
        let totals = parts.iter().map(|part| Search::within_budget(&table, part, &symmetry).total);
        loss_at(self.possible() as u32 + totals.sum::<u32>())
    }

    fn book(&self) -> Option<&'static Book> {
        Book::of(self.shape, self.guessing)
    }

    /// Builds the table of answers, unless it would be too big.
    fn table(&self) -> Option<Table> {
        Table::is_affordable(self.shape, self.guessing, self.possible())
            .then(|| Table::of(self.shape, self.guessing, &self.candidates))
    }

    fn symmetry(&self) -> Symmetry {
        self.clues.iter().fold(Symmetry::of(self.shape), |symmetry, clue| symmetry.after(clue.0))
    }
}
