//! The bot as a duellist. It is given its scores, and never the secret.

use rand::{Rng, seq::IndexedRandom};

use super::{Clue, Position};
use crate::rules::{Code, Shape, game::Level};

/// The easy bot remembers only this many of its latest scores.
const SHORT_MEMORY: usize = 3;

pub fn bot_guess(level: Level, shape: Shape, clues: &[Clue], rng: &mut impl Rng) -> Option<Code> {
    let remembered = match level {
        Level::Easy => &clues[clues.len().saturating_sub(SHORT_MEMORY)..],
        Level::Normal | Level::Perfect => clues,
    };
    let mut position = Position::after(shape, remembered);
    if level == Level::Perfect {
        let best = position.advice()?.guess;
        if !clues.is_empty() || shape.is_of_words() {
            return Some(best);
        }
        // Any equivalent opener is just as good. A fixed one would give away which secrets take
        // longest.
        let symmetry = position.symmetry();
        position.candidates.retain(|&code| symmetry.are_alike(best, code));
    }
    position.candidates.retain(|&code| clues.iter().all(|clue| clue.0 != code));
    position.candidates.choose(rng).copied()
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::Preset;

    #[test]
    fn each_level_finds_the_secret_sooner_than_the_one_below() {
        let shape = Preset::Cowbull.shape();
        let totals = [Level::Easy, Level::Normal, Level::Perfect].map(|level| {
            let mut rng = StdRng::seed_from_u64(5);
            let games = shape.codes().step_by(15).map(|secret| {
                let mut clues: Vec<Clue> = vec![];
                while clues.last().is_none_or(|clue| clue.0 != secret) {
                    let guess = bot_guess(level, shape, &clues, &mut rng).unwrap();
                    assert!(clues.iter().all(|clue| clue.0 != guess));
                    clues.push((guess, secret.score(guess)));
                }
                clues.len()
            });
            games.sum::<usize>()
        });
        assert!(totals[0] > totals[1] && totals[1] > totals[2], "{totals:?}");
    }
}
