//! Writing a book by exhaustive search. `cargo run --release --example books` runs it.

use std::fmt::Write;

pub use super::book::SHELF;
use super::{
    search::{OutOfBudget, Search},
    symmetry::Symmetry,
    table::{CandidateNo, GuessNo, Table},
};
use crate::rules::{Shape, variant::Guessing};

/// One opener's part of a book.
pub struct Chapter {
    pub total: u32,
    pub text: String,
}

/// Writes the chapter for the `nth` most promising kind of opener, if there is one. `advance` is told of each
/// batch of secrets that is done.
pub fn write_chapter(
    shape: Shape,
    guessing: Guessing,
    nth: usize,
    advance: &dyn Fn(usize),
) -> Option<Chapter> {
    let codes: Vec<_> = shape.codes().collect();
    let (table, symmetry) = (Table::of(shape, guessing, &codes), Symmetry::of(shape));
    let mut author = Author { table: &table, search: Search::exhaustive(&table), advance };
    let mut openers = author.search.options(&table.all(), &symmetry, u32::MAX).ok()?;
    let opener = std::iter::from_fn(|| openers.next_under(u32::MAX)).nth(nth)?;
    author.write_move("--", &table.all(), opener, &symmetry, 0).ok()
}

struct Author<'a> {
    table: &'a Table,
    search: Search<'a>,
    advance: &'a dyn Fn(usize),
}

impl Author<'_> {
    fn write_move(
        &mut self,
        after: &str,
        set: &[CandidateNo],
        column: GuessNo,
        symmetry: &Symmetry,
        depth: usize,
    ) -> Result<Chapter, OutOfBudget> {
        let guess = self.table.guess(column);
        let (symmetry, mut total, mut replies) =
            (symmetry.after(guess), set.len() as u32, String::new());
        for part in self.table.split(set, column).iter() {
            let score = self.table.guess(self.table.own_column(part[0])).score(guess);
            let score = format!("{}{}", score.exact, score.misplaced);
            let (least, best) = self.best_guesses(part, &symmetry, depth + 1)?;
            total += least;
            for next in best.into_iter().filter(|_| part.len() > 2) {
                replies += &self.write_move(&score, part, next, &symmetry, depth + 1)?.text;
            }
            if depth == 0 {
                (self.advance)(part.len());
            }
        }
        let mut text = " ".repeat(depth);
        let _ = write!(text, "{after} {guess} {total}\n{replies}");
        Ok(Chapter { total, text })
    }

    /// For the second guess, gives every kind that ties for best: no review could search so early a
    /// position in time, and optimal play must get full skill. For later guesses, one is enough.
    fn best_guesses(
        &mut self,
        set: &[CandidateNo],
        symmetry: &Symmetry,
        depth: usize,
    ) -> Result<(u32, Vec<GuessNo>), OutOfBudget> {
        if depth > 1 || set.len() < 100 {
            let plan = self.search.plan(set, symmetry)?;
            return Ok((plan.total, self.table.column_of(plan.guess).into_iter().collect()));
        }
        let (mut least, mut best) = (u32::MAX - 1, vec![]);
        let mut options = self.search.options(set, symmetry, u32::MAX)?;
        while let Some(column) = options.next_under(least + 1) {
            let total = self.search.total_after(set, column, symmetry, least + 1)?;
            if total < least {
                (least, best) = (total, vec![]);
            }
            best.extend((total == least).then_some(column));
        }
        Ok((least, best))
    }
}
