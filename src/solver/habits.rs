//! The kinds of mistake, and which of them costs a player most.

use strum::{EnumCount, IntoStaticStr, VariantArray};

use super::{Judgement, Reason};
use crate::rules::{Code, Score, clue::Clue};

/// A habit that costs fewer guesses than this in a game is not worth naming.
const WORTH_NAMING: f64 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumCount, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Habit {
    /// The guess has symbols that the totals of earlier scores rule out.
    WrongSymbols,
    /// Its symbols could be right, but earlier scores rule their places out.
    WrongPlaces,
    /// The guess splits the possible secrets badly.
    WeakTests,
}

impl Habit {
    /// Gives nothing for a guess that lost nothing.
    pub fn of(guess: Code, earlier: &[Clue], judged: &Judgement) -> Option<Self> {
        let total = |score: Score| score.exact + score.misplaced;
        Some(match judged.reason.as_ref()? {
            Reason::RuledOut(_)
                if earlier.iter().any(|&(row, score)| total(guess.score(row)) != total(score)) =>
            {
                Self::WrongSymbols
            }
            Reason::RuledOut(_) => Self::WrongPlaces,
            Reason::Chance { .. } | Reason::Weaker => Self::WeakTests,
        })
    }
}

/// How many guesses each habit has cost in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Costs([f64; Habit::COUNT]);

impl Costs {
    pub fn add(&mut self, habit: Habit, guesses: f64) {
        self.0[habit as usize] += guesses;
    }
}

/// Gives the habit that costs most, with what it costs in an average game.
pub fn costliest(games: &[Costs]) -> Option<(Habit, f64)> {
    let mean = |habit: Habit| {
        games.iter().map(|it| it.0[habit as usize]).sum::<f64>() / games.len().max(1) as f64
    };
    let worst = Habit::VARIANTS.iter().map(|&it| (it, mean(it))).max_by(|a, b| a.1.total_cmp(&b.1));
    worst.filter(|it| it.1 >= WORTH_NAMING)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::{
        rules::{Preset, Shape, variant::Rules},
        solver::{Position, review},
    };

    type Player = fn(Shape, &[Clue], &mut StdRng) -> Code;

    fn perfect(shape: Shape, clues: &[Clue], _: &mut StdRng) -> Code {
        Position::after(shape, clues).advice().unwrap().guess
    }

    /// Plays as well as can be with the last two scores.
    fn forgetful(shape: Shape, clues: &[Clue], rng: &mut StdRng) -> Code {
        let position = Position::after(shape, &clues[clues.len().saturating_sub(2)..]);
        let is_new = |guess: &Code| clues.iter().all(|it| it.0 != *guess);
        Some(position.advice().unwrap().guess)
            .filter(is_new)
            .unwrap_or_else(|| *position.candidates().choose(rng).unwrap())
    }

    /// Picks the symbols of a possible secret, and puts them in any order.
    fn careless_of_places(shape: Shape, clues: &[Clue], rng: &mut StdRng) -> Code {
        let meant = *Position::after(shape, clues).candidates().choose(rng).unwrap();
        let is_alike = |it: &Code| {
            usize::from(it.score(meant).exact + it.score(meant).misplaced) == shape.len()
        };
        *Vec::from_iter(shape.codes().filter(is_alike)).choose(rng).unwrap()
    }

    /// Guesses a possible secret that splits the others badly.
    fn timid(shape: Shape, clues: &[Clue], _: &mut StdRng) -> Code {
        let position = Position::after(shape, clues);
        let sizes = |guess: &&Code| {
            let scores =
                Vec::from_iter(position.candidates().iter().take(200).map(|it| it.score(**guess)));
            scores.iter().map(|score| scores.iter().filter(|it| *it == score).count()).max()
        };
        *position.candidates().iter().take(40).max_by_key(sizes).unwrap()
    }

    fn named(preset: Preset, player: Player) -> Option<Habit> {
        let (rules, mut rng) = (Rules::from(preset), StdRng::seed_from_u64(31));
        let game = |_| {
            let (secret, mut clues, mut costs) =
                (rules.shape.draw(&mut rng), Vec::<Clue>::new(), Costs::default());
            while clues.len() < rules.limit().min(10)
                && clues.last().is_none_or(|it| it.0 != secret)
            {
                let guess = player(rules.shape, &clues, &mut rng);
                clues.push((guess, secret.score(guess)));
            }
            for (turn, judged) in review(rules, &clues).iter().enumerate() {
                if let Some(habit) = Habit::of(clues[turn].0, &clues[..turn], judged) {
                    costs.add(habit, judged.loss);
                }
            }
            costs
        };
        costliest(&Vec::from_iter((0..25).map(game))).map(|it| it.0)
    }

    #[test]
    fn a_player_with_one_flaw_is_told_that_one_and_perfect_play_none() {
        for preset in [Preset::Cowbull, Preset::Colours] {
            assert_eq!(named(preset, perfect), None, "{preset}");
            assert_eq!(named(preset, forgetful), Some(Habit::WrongSymbols), "{preset}");
            assert_eq!(named(preset, careless_of_places), Some(Habit::WrongPlaces), "{preset}");
            assert_eq!(named(preset, timid), Some(Habit::WeakTests), "{preset}");
        }
    }
}
