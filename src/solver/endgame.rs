//! With one or two guesses left, only the chance to win matters, and not the average length.

use super::{Advice, Certainty, Position, sampling};
use crate::rules::{Code, variant::Guessing};

/// Trying every guess may take this many scores, which is about a tenth of a second.
const MOST_SCORES: usize = 30_000_000;

impl Position {
    pub(super) fn is_endgame(&self) -> bool {
        self.guesses_left() <= 2
    }

    /// Counts the possible secrets that are found in time, if play goes on well after `guess`.
    pub(super) fn wins_after(&self, guess: Code) -> usize {
        if self.guesses_left() <= 1 {
            return usize::from(self.could_be(guess));
        }
        // The last guess finds one secret for each score that this one can get.
        scores_among(&self.candidates, guess)
    }

    fn could_be(&self, code: Code) -> bool {
        self.candidates.binary_search(&code).is_ok()
    }
}

fn scores_among(secrets: &[Code], guess: Code) -> usize {
    let scores = secrets.iter().map(|secret| secret.score(guess));
    scores.fold(0_u64, |seen, it| seen | 1 << (it.exact * 7 + it.misplaced)).count_ones() as usize
}

/// Of the guesses with the best chance, one that could win at once comes first.
pub fn advice(position: &Position) -> Option<Advice> {
    let first = *position.candidates.first()?;
    if position.guesses_left() <= 1 {
        return Some(Advice { guess: first, expected: 1.0, certainty: Certainty::Exact });
    }
    let (guesses, secrets, certainty) =
        if position.shape.count() * position.possible() > MOST_SCORES {
            let (guesses, secrets) = sampling::sample(position);
            (guesses, secrets, Certainty::Estimate)
        } else {
            (allowed_guesses(position), position.candidates.clone(), Certainty::Exact)
        };
    let worth = |&guess: &Code| (scores_among(&secrets, guess), position.could_be(guess));
    let guess = guesses.into_iter().rev().max_by_key(worth)?;
    let expected = 2.0 - f64::from(position.could_be(guess)) / position.possible() as f64;
    Some(Advice { guess, expected, certainty })
}

fn allowed_guesses(position: &Position) -> Vec<Code> {
    let mut pool = position.shape.guess_pool();
    if position.guessing == Guessing::Hard {
        pool.retain(|code| position.clues.iter().all(|&(guess, score)| code.score(guess) == score));
    }
    pool
}

/// Gives the share of the best chance that `guess` throws away. With an equal chance, it loses
/// only the chance to win a guess sooner.
pub fn loss(position: &Position, guess: Code, best: Code) -> f64 {
    let (played, most) = (position.wins_after(guess), position.wins_after(best));
    if played == most {
        let is_slower = position.could_be(best) && !position.could_be(guess);
        return f64::from(is_slower) / position.possible() as f64;
    }
    1.0 - played as f64 / most as f64
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::{Preset, clue::Clue, variant::Rules};

    /// Plays `first` and then the advice against every possible secret.
    fn wins(rules: Rules, clues: &[Clue], first: Code) -> usize {
        let is_won = |&&secret: &&Code| {
            let clues = [clues, &[(first, secret.score(first))]].concat();
            first == secret || Position::under(rules, &clues).advice().unwrap().guess == secret
        };
        Position::under(rules, clues).candidates().iter().filter(is_won).count()
    }

    #[test]
    fn with_two_guesses_left_no_guess_wins_more_often_than_the_advice() {
        let rules = Rules { attempts: 4.try_into().unwrap(), ..Preset::HitBlow.into() };
        let mut rng = StdRng::seed_from_u64(3);
        for _ in 0..3 {
            let [secret, guesses @ ..] = [(); 3].map(|()| rules.shape.draw(&mut rng));
            let clues = guesses.map(|guess| (guess, secret.score(guess)));
            let advised = Position::under(rules, &clues).advice().unwrap().guess;
            let most = rules.shape.codes().step_by(7).map(|it| wins(rules, &clues, it)).max();
            assert!(Some(wins(rules, &clues, advised)) >= most, "{clues:?}");
        }
    }
}
