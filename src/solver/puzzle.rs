//! Puzzles: clues that leave exactly one code, with none to spare.

use std::ops::RangeInclusive;

use rand::{Rng, seq::SliceRandom};

use crate::{
    rules::{
        Code, Shape,
        clue::Clue,
        game::{Difficulty, Technique},
    },
    solver::{deduction, deduction::Step},
};

/// Scoring every code is the costly part, so each secret's clues serve for many tries.
const CLUES_TO_CHOOSE_FROM: usize = 24;
const TRIES_FOR_A_SECRET: usize = 300;
const MOST_CLUES: usize = 7;
const MOST_CLUES_IN_A_LESSON: usize = 4;
const MOST_LINES_IN_A_LESSON: usize = 8;
/// This limit keeps an explanation within two screens of a phone.
const MOST_LINES: usize = 18;
/// When more than this percentage is open, an expert's solution is slow to find and nearly always
/// too long.
const MOST_PERCENT_OPEN: i32 = 60;

#[derive(Clone, Debug)]
pub struct Puzzle {
    pub secret: Code,
    pub clues: Vec<Clue>,
}

/// Returns the steps that solve a puzzle made by [`compose`].
pub fn explain(shape: Shape, clues: &[Clue]) -> Option<Vec<Step>> {
    deduction::solve(shape, clues, Difficulty::Expert, None)
}

/// Makes a puzzle. The shape must be that of a preset other than words; each of those has puzzles
/// of every difficulty.
pub fn compose(shape: Shape, difficulty: Difficulty, rng: &mut impl Rng) -> Puzzle {
    search(shape, rng, |Puzzle { secret, clues }| {
        let is_too_open = || deduction::percent_left_open(shape, clues) > MOST_PERCENT_OPEN;
        if difficulty == Difficulty::Expert && is_too_open() {
            return false;
        }
        deduction::solve(shape, clues, difficulty, Some(*secret)).is_some_and(|steps| {
            lines_for(difficulty).contains(&deduction::lines(&steps))
                && steps.iter().map(Step::difficulty).max() == Some(difficulty)
        })
    })
}

/// Makes a small puzzle that needs this technique and nothing harder. The shape must be one of three
/// different digits.
pub fn compose_lesson(shape: Shape, technique: Technique, rng: &mut impl Rng) -> Puzzle {
    let hardest = technique.max(Technique::Placing);
    search(shape, rng, |Puzzle { secret, clues }| {
        let fits = |steps: Vec<Step>| {
            let used = || steps.iter().map(|it| it.technique(clues));
            deduction::lines(&steps) <= MOST_LINES_IN_A_LESSON
                && used().any(|it| it == technique)
                && used().all(|it| it <= hardest)
        };
        clues.len() <= MOST_CLUES_IN_A_LESSON
            && deduction::solve(shape, clues, technique.difficulty(), Some(*secret))
                .is_some_and(fits)
            && deduction::needs(shape, clues, technique)
    })
}

fn search(shape: Shape, rng: &mut impl Rng, is_wanted: impl Fn(&Puzzle) -> bool) -> Puzzle {
    let codes = Vec::from_iter(shape.codes());
    loop {
        let secret = shape.draw(rng);
        let guesses = std::iter::repeat_with(|| shape.draw(rng)).filter(|&guess| guess != secret);
        let mut sieves = Vec::from_iter(
            guesses
                .take(CLUES_TO_CHOOSE_FROM)
                .map(|guess| Sieve::new(&codes, (guess, secret.score(guess)))),
        );
        for _ in 0..TRIES_FOR_A_SECRET {
            sieves.shuffle(rng);
            let Some(clues) = just_enough(&sieves).filter(|clues| clues.len() <= MOST_CLUES) else {
                continue;
            };
            let puzzle = Puzzle { secret, clues };
            if is_wanted(&puzzle) {
                return puzzle;
            }
        }
    }
}

/// Length counts towards the level, so that an easy puzzle is short and a hard one is never trivial.
fn lines_for(difficulty: Difficulty) -> RangeInclusive<usize> {
    match difficulty {
        Difficulty::Easy => 1..=7,
        Difficulty::Medium => 5..=12,
        Difficulty::Hard => 8..=MOST_LINES,
        Difficulty::Expert => 10..=MOST_LINES,
    }
}

/// A clue, with a bit for each code that fits it.
struct Sieve {
    clue: Clue,
    fits: Vec<u64>,
}

impl Sieve {
    fn new(codes: &[Code], clue @ (guess, score): Clue) -> Self {
        let bits = |codes: &[Code]| {
            codes.iter().fold(0, |bits, code| bits << 1 | u64::from(code.score(guess) == score))
        };
        Self { clue, fits: codes.chunks(u64::BITS as usize).map(bits).collect() }
    }
}

fn leave_one(sieves: &[&Sieve]) -> bool {
    let words = sieves.first().map_or(0, |sieve| sieve.fits.len());
    let left =
        (0..words).map(|word| sieves.iter().fold(u64::MAX, |bits, sieve| bits & sieve.fits[word]));
    left.map(u64::count_ones).sum::<u32>() == 1
}

/// Takes clues until one code is left, and then drops each that is not needed.
fn just_enough(sieves: &[Sieve]) -> Option<Vec<Clue>> {
    let mut taken = Vec::from_iter(sieves);
    taken.truncate((1..=sieves.len()).find(|&count| leave_one(&taken[..count]))?);
    for place in (0..taken.len()).rev() {
        let sieve = taken.remove(place);
        if !leave_one(&taken) {
            taken.insert(place, sieve);
        }
    }
    Some(taken.iter().map(|sieve| sieve.clue).collect())
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};
    use strum::VariantArray;

    use super::*;
    use crate::{
        rules::{Preset, clue::Breach},
        solver::deduction::{
            Claims, Facts,
            tests::{Checker, codes_of},
        },
    };

    #[test]
    fn a_lessons_puzzle_needs_its_technique_and_nothing_harder() {
        let shape = Preset::Cowbull.shape().with_digits(crate::rules::limits::Digits::of::<3>());
        let (codes, mut rng) = (codes_of(shape), StdRng::seed_from_u64(31));
        for &technique in Technique::VARIANTS.iter().cycle().take(120) {
            let Puzzle { secret, clues } = compose_lesson(shape, technique, &mut rng);
            let fitting =
                codes.iter().map(|it| it.0).filter(|&it| Breach::find(it, clues.clone()).is_none());
            assert_eq!(Vec::from_iter(fitting), [secret]);
            let steps = explain(shape, &clues).unwrap();
            let said = Checker { codes: &codes, clues: &clues }.check(&steps, Facts::default());
            assert_eq!(said.yes.of_places(), Claims::places_in(secret));
            let used = Vec::from_iter(steps.iter().map(|it| it.technique(&clues)));
            assert!(used.contains(&technique), "{technique}: {clues:?}");
            assert_eq!(steps.iter().map(Step::difficulty).max(), Some(technique.difficulty()));
            assert!(
                used.iter().all(|&it| it == technique || it < technique.max(Technique::Leftovers))
            );
            if let Some(&easier) =
                Difficulty::VARIANTS.iter().rfind(|&&it| it < technique.difficulty())
            {
                assert_eq!(deduction::solve(shape, &clues, easier, None), None);
            }
        }
    }

    #[test]
    fn every_puzzle_has_one_answer_no_spare_clue_and_steps_that_follow() {
        let mut rng = StdRng::seed_from_u64(9);
        for shape in Preset::ALL.map(Preset::shape).into_iter().filter(|shape| !shape.is_of_words())
        {
            let codes = codes_of(shape);
            let left = |clues: &[Clue]| {
                codes
                    .iter()
                    .filter(|it| Breach::find(it.0, clues.iter().copied()).is_none())
                    .count()
            };
            for &difficulty in Difficulty::VARIANTS.iter().cycle().take(500) {
                let Puzzle { secret, clues } = compose(shape, difficulty, &mut rng);
                assert_eq!((left(&clues), Breach::find(secret, clues.clone())), (1, None));
                for spare in 0..clues.len() {
                    assert!(
                        left(&[&clues[..spare], &clues[spare + 1..]].concat()) > 1,
                        "{clues:?}"
                    );
                }
                let steps = explain(shape, &clues).unwrap();
                assert!(lines_for(difficulty).contains(&deduction::lines(&steps)));
                let said = Checker { codes: &codes, clues: &clues }.check(&steps, Facts::default());
                assert_eq!(said.yes.of_places(), Claims::places_in(secret));
                assert_eq!(steps.iter().map(Step::difficulty).max(), Some(difficulty));
                for (place, step) in steps.iter().enumerate() {
                    let later = steps[place + 1..]
                        .iter()
                        .fold(Facts::yes(said.yes.of_places()), |all, it| all | it.needs());
                    assert!(
                        !(step.found & later).is_empty(),
                        "{step:?} is not needed in {clues:?}"
                    );
                }
            }
        }
    }
}
