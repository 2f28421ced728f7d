//! A row of symbols, and how one is scored against another.

use std::fmt::{self, Write};

use super::alphabet::{Alphabet, MAX_SYMBOLS};

pub(super) const MAX_DIGITS: usize = 6;

/// A secret or a guess. It comes from a [`Shape`](super::Shape), which has checked it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [u8; MAX_DIGITS],
    len: u8,
    alphabet: Alphabet,
}

/// The answer to a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score {
    /// This many digits are in the right place.
    pub exact: u8,
    /// This many digits are in the secret, but in another place.
    pub misplaced: u8,
}

impl Code {
    /// There must be at most [`MAX_DIGITS`] symbols, all of them in the alphabet.
    pub(super) fn new(alphabet: Alphabet, symbols: &[u8]) -> Self {
        let digits = std::array::from_fn(|place| symbols.get(place).copied().unwrap_or_default());
        Self { digits, len: symbols.len() as u8, alphabet }
    }

    pub(crate) fn alphabet(self) -> Alphabet {
        self.alphabet
    }

    /// Gives the digits from left to right, each from 0 to 9. A letter counts from 0 for A, and a
    /// colour from 0 in the order `ROYGBPWK`.
    pub fn digits(&self) -> &[u8] {
        &self.digits[..usize::from(self.len)]
    }

    /// Scores `guess` against this secret. Each digit of the secret answers for one digit of the
    /// guess, exact matches first.
    ///
    /// ```
    /// use cowbull::rules::{Preset, Score};
    ///
    /// let shape = Preset::OneATwoB.shape().with_repeats(true);
    /// let score = shape.read("1123")?.score(shape.read("0111")?);
    /// assert_eq!(score, Score { exact: 1, misplaced: 1 });
    /// # Ok::<(), cowbull::rules::CodeError>(())
    /// ```
    pub fn score(self, guess: Self) -> Score {
        let mut unclaimed = [0_u8; MAX_SYMBOLS];
        for &digit in self.digits() {
            unclaimed[usize::from(digit)] += 1;
        }
        let (mut exact, mut common) = (0, 0);
        for (&wanted, &given) in self.digits().iter().zip(guess.digits()) {
            let left = &mut unclaimed[usize::from(given)];
            let found = u8::from(*left > 0);
            *left -= found;
            common += found;
            exact += u8::from(wanted == given);
        }
        Score { exact, misplaced: common - exact }
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits().iter().try_for_each(|&symbol| f.write_char(self.alphabet.sign(symbol)))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Preset, limits::Digits};

    /// Crosses digits off as a person with a pencil would.
    fn by_hand(secret: Code, guess: Code) -> Score {
        let mut secret: [_; MAX_DIGITS] = std::array::from_fn(|place| secret.digits().get(place));
        let mut unmatched = [None; MAX_DIGITS];
        let mut score = Score { exact: 0, misplaced: 0 };
        for (place, digit) in guess.digits().iter().enumerate() {
            if secret[place] == Some(digit) {
                secret[place] = None;
                score.exact += 1;
            } else {
                unmatched[place] = Some(digit);
            }
        }
        for digit in unmatched.into_iter().filter(Option::is_some) {
            if let Some(twin) = secret.iter_mut().find(|left| **left == digit) {
                *twin = None;
                score.misplaced += 1;
            }
        }
        score
    }

    #[test]
    fn known_scores_hold() {
        let shape = Preset::OneATwoB.shape().with_repeats(true);
        for (secret, guess, exact, misplaced) in [
            ("4580", "4619", 1, 0),
            ("4580", "4689", 2, 0),
            ("4580", "6419", 0, 1),
            ("4580", "4851", 1, 2),
            ("1960", "1234", 1, 0),
            ("9120", "1234", 0, 2),
            ("1234", "1567", 1, 0),
            ("1234", "1256", 2, 0),
            ("1234", "4321", 0, 4),
            ("1234", "4325", 0, 3),
            ("1234", "1111", 1, 0),
            ("1123", "0111", 1, 1),
        ] {
            let score = shape.read(secret).unwrap().score(shape.read(guess).unwrap());
            assert_eq!(score, Score { exact, misplaced }, "{guess} against {secret}");
        }
    }

    #[test]
    fn every_pair_scores_as_it_would_by_hand() {
        let classic = Preset::OneATwoB.shape();
        for shape in [classic, classic.with_digits(Digits::of::<3>()).with_repeats(true)] {
            let codes: Vec<_> = shape.codes().collect();
            for &secret in &codes {
                for &guess in &codes {
                    assert_eq!(secret.score(guess), by_hand(secret, guess), "{secret} {guess}");
                }
            }
        }
    }

    #[test]
    fn long_codes_with_repeats_score_as_they_would_by_hand() {
        use rand::SeedableRng;
        let shape = Preset::OneATwoB.shape().with_digits(Digits::of::<6>()).with_repeats(true);
        let mut rng = rand::rngs::StdRng::seed_from_u64(1);
        for _ in 0..100_000 {
            let (secret, guess) = (shape.draw(&mut rng), shape.draw(&mut rng));
            assert_eq!(secret.score(guess), by_hand(secret, guess), "{secret} {guess}");
        }
    }
}
