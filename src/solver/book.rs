//! The optimal strategies of every preset except words, as the exhaustive search found them.
//!
//! A book is a tree, one move a line. A line's depth is its indentation, and it reads
//! `SCORE GUESS TOTAL`: after that score (exact, then misplaced) play this guess, and the
//! candidates will take that many guesses in all. Moves for the same score come best first.
//! Positions with one or two candidates are left out, since any candidate is best there.

use std::{collections::BTreeMap, iter::Peekable, str::Lines, sync::OnceLock};

use super::{Clue, symmetry::Relabelling};
use crate::rules::{Code, Preset, Score, Shape, variant::Guessing};

/// Each entry holds a book's game, its file's name, and its text.
pub const SHELF: [(Preset, Guessing, &str, &str); 6] = [
    (Preset::Cowbull, Guessing::Free, "cowbull", include_str!("books/cowbull.txt")),
    (Preset::OneATwoB, Guessing::Free, "1a2b", include_str!("books/1a2b.txt")),
    (Preset::Colours, Guessing::Free, "colours", include_str!("books/colours.txt")),
    (Preset::Colours, Guessing::Hard, "colours-hard", include_str!("books/colours-hard.txt")),
    (Preset::Baseball, Guessing::Free, "baseball", include_str!("books/baseball.txt")),
    (Preset::HitBlow, Guessing::Free, "hitblow", include_str!("books/hitblow.txt")),
];

pub struct Book {
    shape: Shape,
    openers: Vec<Move>,
}

struct Move {
    /// This score leads to the move. An opener has none.
    after: Option<Score>,
    guess: Code,
    total: u32,
    next: Vec<Move>,
}

impl Book {
    pub fn of(shape: Shape, guessing: Guessing) -> Option<&'static Self> {
        static BOOKS: [OnceLock<Book>; SHELF.len()] = [const { OnceLock::new() }; SHELF.len()];
        let mut shelf = SHELF.iter().zip(&BOOKS);
        let (&(preset, .., text), book) =
            shelf.find(|(it, _)| (it.0.shape(), it.1) == (shape, guessing))?;
        Some(book.get_or_init(|| Self::read(preset, text)))
    }

    /// Gives the best guess and its total, if the clues are a relabelling of a line in the book.
    pub fn best(&self, clues: &[Clue]) -> Option<(Code, u32)> {
        let (relabelling, best) = self.moves_after(clues).into_iter().next()?;
        Some((relabelling.source_of(best.guess, self.shape)?, best.total))
    }

    pub fn total_after(&self, clues: &[Clue], guess: Code) -> Option<u32> {
        let mut moves = self.moves_after(clues).into_iter();
        moves.find_map(|(relabelling, it)| relabelling.mapping(guess, it.guess).map(|_| it.total))
    }

    /// Counts how many secrets optimal play finds in one guess, in two, and so on.
    pub fn game_lengths(&self) -> Vec<usize> {
        let mut lengths = vec![];
        count_lengths(self.openers.first(), self.shape.codes().collect(), 0, &mut lengths);
        lengths
    }

    /// Gives each move that the book has after these clues, with a relabelling from the player's
    /// digits to the book's.
    fn moves_after(&self, clues: &[Clue]) -> Vec<(Relabelling, &Move)> {
        let relabellings = Relabelling::all(self.shape).into_iter();
        let mut moves: Vec<_> =
            relabellings.flat_map(|way| self.openers.iter().map(move |it| (way, it))).collect();
        for &(guess, score) in clues {
            let played =
                moves.into_iter().filter_map(|(way, it)| Some((way.mapping(guess, it.guess)?, it)));
            let replies = played.flat_map(|(way, it)| it.next.iter().map(move |next| (way, next)));
            moves = replies.filter(|(_, next)| next.after == Some(score)).collect();
        }
        moves
    }

    fn read(preset: Preset, text: &str) -> Self {
        let shape = preset.shape();
        Self { shape, openers: read_moves(&mut text.lines().peekable(), 0, shape) }
    }
}

fn count_lengths(played: Option<&Move>, set: Vec<Code>, depth: usize, lengths: &mut Vec<usize>) {
    lengths.resize(lengths.len().max(depth + 1), 0);
    let guess = played.map_or(set[0], |played| played.guess);
    let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
    for secret in set {
        if secret == guess {
            lengths[depth] += 1;
        } else {
            parts.entry(secret.score(guess)).or_default().push(secret);
        }
    }
    for (score, part) in parts {
        let next = played.and_then(|played| played.next.iter().find(|it| it.after == Some(score)));
        count_lengths(next, part, depth + 1, lengths);
    }
}

fn read_moves(lines: &mut Peekable<Lines<'_>>, depth: usize, shape: Shape) -> Vec<Move> {
    let mut moves = vec![];
    while let Some(line) = lines.next_if(|line| line.len() - line.trim_start().len() == depth) {
        let next = read_moves(lines, depth + 1, shape);
        moves.push(
            read_move(line, shape, next).expect("the replay test reads every line of the books"),
        );
    }
    moves
}

fn read_move(line: &str, shape: Shape, next: Vec<Move>) -> Option<Move> {
    let [score, guess, total] = line.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    let after = score.parse().ok().map(|both: u8| Score { exact: both / 10, misplaced: both % 10 });
    Some(Move { after, guess: shape.read(guess).ok()?, total: total.parse().ok()?, next })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{Certainty, Position};

    /// Follows the advice against every secret, and gives the total of guesses and the most that
    /// one secret took.
    fn replay(position: &Position, opener: Option<Code>) -> (u32, usize) {
        let guess = opener.unwrap_or_else(|| {
            let in_book = position.book().unwrap().best(&position.clues).is_some();
            assert!(in_book || position.possible() <= 2, "{:?} is not in the book", position.clues);
            let advice = position.advice().unwrap();
            assert_eq!(advice.certainty, Certainty::Exact);
            assert!(
                position.guessing == Guessing::Free || position.candidates.contains(&advice.guess)
            );
            advice.guess
        });
        let missed = position.candidates.iter().filter(|&&secret| secret != guess);
        let scores: std::collections::BTreeSet<_> = missed.map(|it| it.score(guess)).collect();
        let (mut total, mut worst) = (position.possible() as u32, 1);
        for score in scores {
            let mut next = position.clone();
            next.learn(guess, score);
            let (more, longest) = replay(&next, None);
            (total, worst) = (total + more, worst.max(1 + longest));
        }
        let promised = position.book().unwrap().total_after(&position.clues, guess);
        assert!(promised.is_none_or(|promised| promised == total));
        (total, worst)
    }

    #[test]
    fn following_every_hint_plays_the_optimal_strategy() {
        assert_eq!(replay(&Position::after(Preset::Cowbull.shape(), &[]), None), (23_283, 7));
        assert_eq!(replay(&Position::after(Preset::OneATwoB.shape(), &[]), None), (26_274, 7));
        let colours = Position::after(Preset::Colours.shape(), &[]);
        assert_eq!(replay(&colours, None).0, 5625);
        assert_eq!(replay(&Position { guessing: Guessing::Hard, ..colours }, None).0, 5660);
        assert_eq!(replay(&Position::after(Preset::Baseball.shape(), &[]), None).0, 2337);
        let hit_and_blow = Position::after(Preset::HitBlow.shape(), &[]);
        assert_eq!((hit_and_blow.possible(), replay(&hit_and_blow, None).0), (720, 3575));
    }

    #[test]
    fn the_lengths_of_perfect_games_add_up_to_the_total() {
        let lengths = Book::of(Preset::Cowbull.shape(), Guessing::Free).unwrap().game_lengths();
        let guesses: usize = (1..).zip(&lengths).map(|(length, games)| length * games).sum();
        assert_eq!((lengths.iter().sum::<usize>(), guesses), (4536, 23_283));
    }

    #[test]
    fn any_opener_is_relabelled_to_the_books() {
        let total = |preset: Preset, opener| {
            replay(&Position::after(preset.shape(), &[]), preset.shape().read(opener).ok()).0
        };
        assert_eq!(total(Preset::OneATwoB, "9052"), 26_274);
        assert_eq!(total(Preset::Cowbull, "8619"), 23_283);
        assert_eq!(total(Preset::Cowbull, "7410"), total(Preset::Cowbull, "3058"));
        assert!(total(Preset::Cowbull, "7410") > 23_283);
    }
}
