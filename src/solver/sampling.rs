//! For games too big to search: a sample of guesses against a sample of candidates, one step ahead.

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{Advice, Certainty, Position};
use crate::rules::{Code, variant::Guessing};

const SECRETS: usize = 2000;
/// The sample holds this many guesses of each kind: candidates, and any codes at all.
const GUESSES: usize = 300;
/// A score pairs one of seven counts of exact digits with one of seven counts of misplaced ones.
const SCORES: usize = 49;

/// Draws the guesses to try, and the secrets to try them on.
pub fn sample(position: &Position) -> (Vec<Code>, Vec<Code>) {
    // The generator is seeded so that the same position always gets the same advice.
    let mut rng = StdRng::seed_from_u64(0);
    let secrets: Vec<_> = position.candidates.sample(&mut rng, SECRETS).copied().collect();
    let mut guesses: Vec<_> = position.candidates.sample(&mut rng, GUESSES).copied().collect();
    if position.guessing == Guessing::Free {
        guesses.extend((0..GUESSES).map(|_| position.shape.draw(&mut rng)));
    }
    (guesses, secrets)
}

pub fn advice(position: &Position) -> Option<Advice> {
    let (guesses, secrets) = sample(position);
    let judged = guesses.into_iter().map(|guess| (guess, expected(position, &secrets, guess)));
    let (guess, expected) = judged.min_by(|a, b| a.1.total_cmp(&b.1))?;
    // Only a candidate that tells all the others apart gets this low, and nothing gets lower.
    let unbeatable = expected < 2.0 - 1.0 / position.possible() as f64 + 1e-9;
    let certainty = if unbeatable { Certainty::Exact } else { Certainty::Estimate };
    Some(Advice { guess, expected, certainty })
}

/// Measures the loss over every candidate, since the advice is partly whichever guess the sample
/// flattered.
pub fn loss(position: &Position, guess: Code, advice: Code) -> f64 {
    let expected = |guess| expected(position, &position.candidates, guess);
    expected(guess) - expected(advice)
}

fn expected(position: &Position, secrets: &[Code], guess: Code) -> f64 {
    let mut parts = [0_u32; SCORES];
    for score in secrets.iter().filter(|&&secret| secret != guess).map(|it| it.score(guess)) {
        parts[usize::from(score.exact * 7 + score.misplaced)] += 1;
    }
    let shares =
        parts.into_iter().filter(|&size| size > 0).map(|it| f64::from(it) / secrets.len() as f64);
    1.0 + shares.map(|share| share * guesses_for(share * position.possible() as f64)).sum::<f64>()
}

/// Estimates how many guesses this many candidates take. It is exact for one or two, and beyond
/// that follows a curve fitted to the four-digit game.
fn guesses_for(candidates: f64) -> f64 {
    (2.0 - 1.0 / candidates).max(1.0 + candidates.ln() / 2.0)
}
