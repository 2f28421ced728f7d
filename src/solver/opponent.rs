//! The bot as a duellist. It is given its scores, and never the secret.

use rand::{Rng, seq::IndexedRandom};

use super::{Clue, Position};
use crate::rules::{Code, Shape, game::Level};

/// The easy bot remembers only this many of its latest scores.
const SHORT_MEMORY: usize = 3;

/// The bot may make `limit` guesses in all. Its last one is always a possible secret.
pub fn bot_guess(
    level: Level,
    shape: Shape,
    clues: &[Clue],
    limit: usize,
    rng: &mut impl Rng,
) -> Option<Code> {
    let is_last = clues.len() + 1 >= limit;
    let remembered = match level {
        Level::Easy if !is_last => &clues[clues.len().saturating_sub(SHORT_MEMORY)..],
        _ => clues,
    };
    let mut position = Position { limit, ..Position::after(shape, remembered) };
    if level == Level::Perfect && !is_last {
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
    fn the_last_guess_of_every_level_is_a_possible_secret() {
        let (shape, mut rng) = (Preset::HitBlow.shape(), StdRng::seed_from_u64(5));
        for secret in shape.codes().skip(1).step_by(31) {
            let guesses =
                ["012", "134", "251", "678", "987", "876"].map(|it| shape.read(it).unwrap());
            let clues = guesses.map(|guess| (guess, secret.score(guess)));
            for (level, made) in [(Level::Easy, 6), (Level::Normal, 2), (Level::Perfect, 3)] {
                let last = bot_guess(level, shape, &clues[..made], made + 1, &mut rng).unwrap();
                assert!(Position::after(shape, &clues[..made]).candidates().contains(&last));
            }
        }
    }

    #[test]
    fn each_level_finds_the_secret_sooner_than_the_one_below() {
        let shape = Preset::Cowbull.shape();
        let totals = [Level::Easy, Level::Normal, Level::Perfect].map(|level| {
            let mut rng = StdRng::seed_from_u64(5);
            let games = shape.codes().step_by(15).map(|secret| {
                let mut clues: Vec<Clue> = vec![];
                while clues.last().is_none_or(|clue| clue.0 != secret) {
                    let guess = bot_guess(level, shape, &clues, usize::MAX, &mut rng).unwrap();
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
