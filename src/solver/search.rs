//! Branch and bound over sets of candidates.
//!
//! A guess at `n` candidates costs `n`, plus the totals of the parts that it leaves. A set's total
//! is that of its cheapest guess. Only true floors may prune: one that is ever too high gives a
//! wrong total and no other sign.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    counting::{self, Prospect, size_floor},
    symmetry::{LiveDigits, Symmetry},
    table::{ANSWERS, CandidateNo, GuessNo, Table},
};
use crate::rules::{Code, MAX_SYMBOLS, variant::Guessing};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    /// No guess does better.
    Exact,
    Estimate,
}

/// The limits on one attempt at a search.
#[derive(Clone, Copy)]
struct Effort {
    /// A search of a larger set is not worth starting.
    most_candidates: usize,
    /// The search tries this many guesses at each position.
    width: usize,
    /// The budget counts answers read from the table. Work is counted, not timed, so that results
    /// repeat.
    budget: usize,
}

const EXHAUSTIVE: Effort =
    Effort { most_candidates: usize::MAX, width: usize::MAX, budget: usize::MAX };
const GREEDY: Effort = Effort { width: 1, ..EXHAUSTIVE };
/// Each effort is tried only if the one before it ran out of budget.
const EFFORTS: [Effort; 3] = [
    Effort { most_candidates: 130, budget: 400_000_000, ..EXHAUSTIVE },
    Effort { most_candidates: 400, width: 10, budget: 400_000_000 },
    Effort { most_candidates: 800, width: 3, budget: 300_000_000 },
];

#[derive(Clone, Copy, Debug)]
pub struct Solution {
    pub guess: Code,
    pub total: u32,
    pub certainty: Certainty,
}

/// What is known of a set's total.
#[derive(Clone, Copy)]
struct Bound {
    total: u32,
    /// This guess reaches the total. Without one, the total is only a floor.
    by: Option<GuessNo>,
}

#[derive(Debug)]
pub struct OutOfBudget;

pub struct Search<'a> {
    table: &'a Table,
    effort: Effort,
    certainty: Certainty,
    memo: FxHashMap<Box<[CandidateNo]>, Bound>,
}

impl<'a> Search<'a> {
    /// Returns the best plan that it can find in a few tens of milliseconds. The set must not be
    /// empty.
    pub fn within_budget(table: &'a Table, set: &[CandidateNo], symmetry: &Symmetry) -> Solution {
        let worthwhile = EFFORTS.into_iter().filter(|effort| set.len() <= effort.most_candidates);
        let mut efforts = worthwhile.chain([GREEDY]);
        let plan = efforts.find_map(|effort| Self::new(table, effort).plan(set, symmetry).ok());
        plan.expect("the greedy search has no budget to run out of")
    }

    #[cfg(any(test, feature = "internals"))]
    pub fn exhaustive(table: &'a Table) -> Self {
        Self::new(table, EXHAUSTIVE)
    }

    fn new(table: &'a Table, effort: Effort) -> Self {
        Self { table, effort, certainty: Certainty::Exact, memo: FxHashMap::default() }
    }

    pub fn plan(
        &mut self,
        set: &[CandidateNo],
        symmetry: &Symmetry,
    ) -> Result<Solution, OutOfBudget> {
        let Bound { total, by } = self.solve(set, symmetry, u32::MAX)?;
        let by = by.expect("with no limit, guessing any candidate is a way forward");
        Ok(Solution { guess: self.table.guess(by), total, certainty: self.certainty })
    }

    /// Returns the set's total if that is under `limit`, and otherwise a floor that is at least
    /// `limit`.
    fn solve(
        &mut self,
        set: &[CandidateNo],
        symmetry: &Symmetry,
        limit: u32,
    ) -> Result<Bound, OutOfBudget> {
        let known = self.bound(set)?;
        if known.by.is_some() || known.total >= limit {
            return Ok(known);
        }
        let mut best = Bound { total: limit, by: None };
        let mut options = self.options(set, symmetry, limit)?;
        for tried in 0.. {
            let Some(column) = options.next_under(best.total) else { break };
            if tried >= self.effort.width {
                self.certainty = Certainty::Estimate;
                break;
            }
            let total = self.total_after(set, column, symmetry, best.total)?;
            if total < best.total {
                best = Bound { total, by: Some(column) };
            }
            if best.total <= known.total {
                break;
            }
        }
        self.memo.insert(set.into(), best);
        Ok(best)
    }

    /// Returns the total if `column` is guessed next. It is exact only when it is under `limit`.
    pub fn total_after(
        &mut self,
        set: &[CandidateNo],
        column: GuessNo,
        symmetry: &Symmetry,
        limit: u32,
    ) -> Result<u32, OutOfBudget> {
        /// Splitting reads across rows, which is this much slower than counting along them.
        const SPLITTING: usize = 500;
        self.spend(set.len() * SPLITTING)?;
        let parts = self.table.split(set, column);
        let mut floors = [0; ANSWERS];
        for (floor, part) in floors.iter_mut().zip(parts.iter()) {
            *floor = size_floor(part.len(), self.table.branching());
        }
        let total = |floors: &[u32]| set.len() as u32 + floors.iter().sum::<u32>();

        // Looking one guess into each part often rules this guess out, with no search.
        for (place, part) in parts.iter().enumerate() {
            floors[place] = self.bound(part)?.total;
            if total(&floors) >= limit {
                return Ok(total(&floors));
            }
        }
        let symmetry = symmetry.after(self.table.guess(column));
        for (place, part) in parts.iter().enumerate() {
            let others = total(&floors) - floors[place];
            floors[place] = self.solve(part, &symmetry, limit - others)?.total;
            if total(&floors) >= limit {
                break;
            }
        }
        Ok(total(&floors))
    }

    /// Returns the guesses whose total might be under `limit`.
    pub fn options<'s>(
        &mut self,
        set: &[CandidateNo],
        symmetry: &'s Symmetry,
        limit: u32,
    ) -> Result<Promising<'s>, OutOfBudget>
    where
        'a: 's,
    {
        self.spend((set.len() + 50) * self.table.columns())?;
        let mut live = [false; MAX_SYMBOLS];
        for &row in set {
            let candidate = self.table.guess(self.table.own_column(row));
            candidate.digits().iter().for_each(|&digit| live[usize::from(digit)] = true);
        }
        let mut prospects = counting::prospects(self.table, set, limit);
        if self.table.guessing == Guessing::Hard {
            prospects.retain(|prospect| set.binary_search(&prospect.column()).is_ok());
        }
        let queue = prospects.into_iter().map(std::cmp::Reverse).collect();
        Ok(Promising { table: self.table, symmetry, live, queue, tried: FxHashSet::default() })
    }

    /// Returns the best bound that can be found without searching the set.
    fn bound(&mut self, set: &[CandidateNo]) -> Result<Bound, OutOfBudget> {
        if let Some(solved) = self.small_set(set) {
            return Ok(solved);
        }
        if let Some(&known) = self.memo.get(set) {
            return Ok(known);
        }
        self.spend((set.len() + 4) * self.table.columns())?;
        // Only a candidate that tells all the others apart could beat 2n, and there is none.
        let total = counting::least_floor(self.table, set, 2 * set.len() as u32);
        let floor = Bound { total, by: None };
        self.memo.insert(set.into(), floor);
        Ok(floor)
    }

    /// A candidate that tells all the others apart costs 2n − 1, and nothing can do better. Failing
    /// that, nothing beats the 2n of a candidate that leaves just one pair.
    fn small_set(&self, set: &[CandidateNo]) -> Option<Bound> {
        let size = set.len() as u32;
        if size > self.table.branching() + 2 {
            return None;
        }
        let mut with_one_pair = None;
        for &candidate in set {
            let column = self.table.own_column(candidate);
            let answers =
                set.iter().fold(0_u16, |seen, &row| seen | 1 << self.table.answer(row, column));
            match size - answers.count_ones() {
                0 => return Some(Bound { total: 2 * size - 1, by: Some(column) }),
                1 => with_one_pair = with_one_pair.or(Some(column)),
                _ => {}
            }
        }
        with_one_pair.map(|column| Bound { total: 2 * size, by: Some(column) })
    }

    fn spend(&mut self, work: usize) -> Result<(), OutOfBudget> {
        self.effort.budget = self.effort.budget.checked_sub(work).ok_or(OutOfBudget)?;
        Ok(())
    }
}

/// The guesses worth trying at one position: most promising first, and one of each likeness.
pub struct Promising<'a> {
    table: &'a Table,
    symmetry: &'a Symmetry,
    live: LiveDigits,
    queue: std::collections::BinaryHeap<std::cmp::Reverse<Prospect>>,
    tried: FxHashSet<u32>,
}

impl Promising<'_> {
    pub fn next_under(&mut self, limit: u32) -> Option<GuessNo> {
        loop {
            let column = self.queue.pop().filter(|next| next.0.floor() < limit)?.0.column();
            if self.tried.insert(self.symmetry.likeness(self.table.guess(column), &self.live)) {
                return Some(column);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::{Preset, Score, Shape, limits::Digits};

    fn three_digits(preset: Preset) -> Shape {
        preset.shape().with_digits(Digits::of::<3>())
    }

    fn codes_up_to(highest: u8, shape: Shape) -> Vec<Code> {
        shape.codes().filter(|code| code.digits().iter().all(|&digit| digit <= highest)).collect()
    }

    fn least_total(guesses: &[Code], candidates: &[Code], symmetry: &Symmetry) -> u32 {
        let table = Table::new(guesses.into(), candidates);
        let plan = Search::exhaustive(&table).plan(&table.all(), symmetry).unwrap();
        assert_eq!(plan.certainty, Certainty::Exact);
        plan.total
    }

    /// Tries every guess at every position, with the game's own scorer.
    fn unpruned(guesses: &[Code], set: Vec<Code>, memo: &mut FxHashMap<Vec<Code>, u32>) -> u32 {
        if let Some(&total) = memo.get(&set) {
            return total;
        }
        let totals = guesses.iter().filter_map(|&guess| {
            let mut parts: FxHashMap<Score, Vec<Code>> = FxHashMap::default();
            for &secret in set.iter().filter(|&&secret| secret != guess) {
                parts.entry(secret.score(guess)).or_default().push(secret);
            }
            let tells_something = parts.values().all(|part| part.len() < set.len());
            tells_something
                .then(|| parts.into_values().map(|it| unpruned(guesses, it, memo)).sum::<u32>())
        });
        let total = set.len() as u32 + totals.min().unwrap();
        memo.insert(set, total);
        total
    }

    #[test]
    fn small_games_have_their_known_totals() {
        for (preset, highest, total) in
            [(Preset::OneATwoB, 5, 436), (Preset::Cowbull, 5, 349), (Preset::OneATwoB, 9, 3575)]
        {
            let (shape, codes) = (three_digits(preset), codes_up_to(highest, three_digits(preset)));
            assert_eq!(least_total(&codes, &codes, &Symmetry::of(shape)), total);
        }
    }

    #[test]
    fn small_games_of_colours_have_their_known_totals() {
        for (rules, total) in [("colours,colours=4", 905), ("colours,repeats=false", 1446)] {
            let shape = rules
                .parse::<crate::rules::variant::Variant>()
                .unwrap()
                .rules(Preset::Colours)
                .unwrap()
                .shape;
            assert_eq!(
                least_total(&shape.guess_pool(), &shape.guess_pool(), &Symmetry::of(shape)),
                total
            );
        }
    }

    #[test]
    fn pruning_and_symmetry_lose_nothing() {
        let mut rng = StdRng::seed_from_u64(3);
        for (shape, highest) in [
            (three_digits(Preset::Cowbull), 5),
            (three_digits(Preset::Cowbull).with_repeats(true), 4),
            (three_digits(Preset::OneATwoB).with_repeats(true), 4),
            (Preset::Cowbull.shape(), 4),
            (Preset::OneATwoB.shape().with_repeats(true), 2),
        ] {
            let (codes, mut memo) = (codes_up_to(highest, shape), FxHashMap::default());
            for _ in 0..12 {
                let pick = rand::seq::IndexedRandom::sample_array(&codes[..], &mut rng);
                let [secret, opener]: [Code; 2] = pick.unwrap();
                let fits = |code: &Code| code.score(opener) == secret.score(opener);
                let set: Vec<_> = codes.iter().copied().filter(fits).collect();
                let total = least_total(&codes, &set, &Symmetry::of(shape).after(opener));
                assert_eq!(total, unpruned(&codes, set, &mut memo), "{shape:?} {opener} {secret}");
            }
        }
    }
}
