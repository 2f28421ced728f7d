//! Even luck: hidden numbers that all entrants share, and the openers that they are dealt.

use std::fmt::{self, Display};

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use sha2::{Digest, Sha256};

use crate::rules::{Code, Shape};

/// The seed of all that a game leaves to chance. It is as secret as a secret.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Luck(pub u64);

impl fmt::Debug for Luck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Luck")
    }
}

impl Luck {
    /// Derives an unrelated seed for each purpose. A hash, unlike a generator, is the same in every
    /// release.
    pub(super) fn of(self, purpose: impl Display) -> Self {
        let digest = Sha256::digest(format!("{} {purpose}", self.0));
        Self(u64::from_le_bytes(std::array::from_fn(|byte| digest[byte])))
    }

    /// Reads the seed as a number from 0 to 1, and scales it to `count`.
    pub(super) fn below(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> u64::BITS) as usize
    }
}

/// Each entrant's `own` luck relabels one pattern, so that their openers differ but are equally
/// informative. Words cannot be relabelled, so it picks any word.
pub(super) fn opener(shape: Shape, own: Luck) -> Option<Code> {
    if shape.is_of_words() {
        return shape.codes().nth(own.below(shape.count()));
    }
    // Where 0 may not lead, the digit 0 and the first place are special, so neither is shuffled.
    let (fixed, mut rng) = (usize::from(!shape.leading_zero), StdRng::seed_from_u64(own.0));
    let mut symbols = Vec::from_iter(shape.symbols().skip(fixed));
    symbols.shuffle(&mut rng);
    let doubled = symbols.first().filter(|_| shape.repeats);
    let mut opener = Vec::from_iter(doubled.into_iter().chain(&symbols).copied().take(shape.len()));
    opener[fixed..].shuffle(&mut rng);
    shape.check(&opener).ok()
}
