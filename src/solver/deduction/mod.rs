//! Reasoning from clues as a person would: in steps that can each be checked at a glance. It never
//! goes through the codes.

mod facts;
mod grounds;
mod knowledge;
mod nudges;
mod proofs;
mod step;

pub use crate::solver::deduction::{
    facts::{Claims, Conclusion, Facts},
    grounds::{Count, Ground, Misfit},
    nudges::{Nudge, nudges},
    step::{Step, Supposition, lines},
};
use crate::{
    rules::{
        Code, Shape,
        clue::Clue,
        game::{Difficulty, Technique},
    },
    solver::deduction::{
        grounds::{Finding, Grounds},
        knowledge::Knowledge,
        proofs::{leading_to, trimmed},
        step::{EXPERT_CHAIN, HARD_CHAIN},
    },
};

/// A puzzle that takes more suppositions than this is tedious.
const MOST_SUPPOSITIONS: usize = 4;

/// Gives the steps to the one code that the clues leave, if steps of this difficulty get there.
/// Knowing that code changes no step. It only saves trying to refute what is true.
pub fn solve(
    shape: Shape,
    clues: &[Clue],
    hardest: Difficulty,
    secret: Option<Code>,
) -> Option<Vec<Step>> {
    let (steps, knowledge) = deduce(shape, clues, hardest, secret);
    knowledge.is_solved().then(|| leading_to(Facts::yes(knowledge.stated.yes.of_places()), &steps))
}

/// Says whether the clues cannot be solved without this technique, by others of its difficulty or less.
pub fn needs(shape: Shape, clues: &[Clue], technique: Technique) -> bool {
    let hardest = technique.difficulty().min(Difficulty::Medium);
    let is_allowed = |ground: &Ground| ground.technique(clues) != technique;
    !deduce_by(shape, clues, hardest, None, is_allowed).1.is_solved()
}

/// Gives the first step of this technique that the clues allow, after the steps that it needs.
pub fn example(shape: Shape, clues: &[Clue], technique: Technique) -> Vec<Step> {
    let (steps, _) = deduce(shape, clues, technique.difficulty(), None);
    let first = steps.iter().find(|it| it.technique(clues) == technique);
    first.map(|step| leading_to(step.found, &steps)).unwrap_or_default()
}

/// Tells what percentage of the possible claims about the secret stays unsettled without supposing
/// anything.
pub fn percent_left_open(shape: Shape, clues: &[Clue]) -> i32 {
    let (_, knowledge) = deduce(shape, clues, Difficulty::Medium, None);
    100 * knowledge.open().count() / knowledge.all.count()
}

fn deduce(
    shape: Shape,
    clues: &[Clue],
    hardest: Difficulty,
    secret: Option<Code>,
) -> (Vec<Step>, Knowledge) {
    deduce_by(shape, clues, hardest, secret, |_| true)
}

/// Always takes the easiest step that there is, until there is none.
fn deduce_by(
    shape: Shape,
    clues: &[Clue],
    hardest: Difficulty,
    secret: Option<Code>,
    is_allowed: impl Fn(&Ground) -> bool,
) -> (Vec<Step>, Knowledge) {
    let (mut knowledge, mut steps) = (Knowledge::new(shape), Vec::<Step>::new());
    let grounds = Grounds::new(clues, &knowledge);
    let compared = if hardest >= Difficulty::Medium { &grounds.compared[..] } else { &[] };
    let chains = [(Difficulty::Hard, HARD_CHAIN), (Difficulty::Expert, EXPERT_CHAIN)];
    while !knowledge.is_solved() {
        let may_suppose =
            steps.iter().filter(|step| step.supposition.is_some()).count() < MOST_SUPPOSITIONS;
        let mut chains = chains.iter().filter(|(level, _)| may_suppose && hardest >= *level);
        let direct = grounds
            .simple
            .iter()
            .chain(compared)
            .filter(|it| is_allowed(it))
            .find_map(|&ground| take(&grounds, ground, &mut knowledge));
        let Some(step) = direct.or_else(|| {
            chains.find_map(|&(_, most)| suppose(&grounds, &mut knowledge, most, secret))
        }) else {
            break;
        };
        steps.push(step);
    }
    (steps, knowledge)
}

fn take(grounds: &Grounds<'_>, ground: Ground, knowledge: &mut Knowledge) -> Option<Step> {
    let Finding::Follows { given, found } = grounds.examine(ground, knowledge) else { return None };
    Some(Step {
        supposition: None,
        ground,
        given: knowledge.sources(given),
        found: knowledge.state(found),
    })
}

/// Knowing whether a symbol is in the secret tells more than knowing where it is not, so that is
/// tried first.
fn suppose(
    grounds: &Grounds<'_>,
    knowledge: &mut Knowledge,
    longest: usize,
    secret: Option<Code>,
) -> Option<Step> {
    let each =
        |claims: Claims| claims.iter().map(|claim| Facts::yes([claim].into_iter().collect()));
    let refuted = |supposed: Facts| {
        let may_be_false = secret.is_none_or(|secret| !supposed.broken_by(secret).is_empty());
        may_be_false.then(|| refute(grounds, *knowledge, supposed, longest))?
    };
    let length = |step: &Step| lines(std::slice::from_ref(step));
    let counts = each(knowledge.open().of_counts()).flat_map(|held| [held.opposite(), held]);
    let step = counts.filter_map(refuted).min_by_key(length);
    let step =
        step.or_else(|| each(knowledge.open().of_places()).filter_map(refuted).min_by_key(length))?;
    knowledge.state(step.found);
    Some(step)
}

/// Follows a supposition breadth first, so that a short chain is found before a long one.
fn refute(
    grounds: &Grounds<'_>,
    mut knowledge: Knowledge,
    supposed: Facts,
    longest: usize,
) -> Option<Step> {
    knowledge.state(supposed);
    // Few suppositions are refuted, so each step keeps the knowledge in which to look its sources up later.
    let (mut rounds, mut taken) = (vec![], vec![]);
    for round in 0..=longest {
        let (before, mut refutations) = (knowledge, vec![]);
        rounds.push(before);
        for &ground in &grounds.simple {
            match grounds.examine(ground, &before) {
                Finding::Nothing => {}
                Finding::Broken { given, misfit } => {
                    refutations.push((ground, misfit, before.sources(given)))
                }
                Finding::Follows { given, found } => {
                    taken.push((round, ground, given, knowledge.state(found)))
                }
            }
        }
        let step = |&(round, ground, given, found): &(usize, _, _, _)| Step {
            supposition: None,
            ground,
            given: rounds[round].sources(given),
            found,
        };
        let steps = if refutations.is_empty() { vec![] } else { taken.iter().map(step).collect() };
        let chains = refutations
            .into_iter()
            .map(|(ground, misfit, given)| (ground, misfit, given, trimmed(given, &steps)));
        if let Some((ground, misfit, given, chain)) = chains.min_by_key(|(.., chain)| chain.len()) {
            let is_short = chain.len() <= longest;
            let supposition = Some(Supposition { supposed, chain, misfit });
            return is_short.then_some(Step {
                supposition,
                ground,
                given,
                found: supposed.opposite(),
            });
        }
        if knowledge.known == before.known {
            break;
        }
    }
    None
}

#[cfg(test)]
pub(super) mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::Preset;

    /// Checks each step against every code, from nothing but the clues and facts that it cites.
    pub struct Checker<'a> {
        pub codes: &'a [(Code, Claims)],
        pub clues: &'a [Clue],
    }

    pub fn codes_of(shape: Shape) -> Vec<(Code, Claims)> {
        shape
            .codes()
            .map(|code| (code, Claims::places_in(code) | Claims::counts_in(code)))
            .collect()
    }

    impl Checker<'_> {
        pub fn check(&self, steps: &[Step], mut said: Facts) -> Facts {
            for step in steps {
                let (available, must_follow) = match &step.supposition {
                    None => (said, Some(step.found)),
                    Some(Supposition { supposed, chain, .. }) => {
                        assert_eq!(step.found, supposed.opposite());
                        (self.check(chain, said | *supposed), None)
                    }
                };
                let holds = |facts: Facts, claims| {
                    (facts.yes - claims).is_empty() && (facts.no & claims).is_empty()
                };
                let unsaid = step.given - available;
                assert!(
                    unsaid.is_empty() || self.codes.iter().all(|it| holds(unsaid, it.1)),
                    "{step:?} cites what nobody said"
                );
                let cited = match step.ground {
                    Ground::Length | Ground::Room(_) | Ground::Place(_) => vec![],
                    Ground::Clue(_, a) | Ground::Misplaced(a) | Ground::Outside(a) => {
                        vec![self.clues[a]]
                    }
                    Ground::OutsideBoth(a, b) | Ground::Difference(_, a, b) => {
                        vec![self.clues[a], self.clues[b]]
                    }
                };
                for &(code, claims) in self.codes.iter().filter(|it| holds(step.given, it.1)) {
                    let fits = || cited.iter().all(|&(guess, score)| code.score(guess) == score);
                    assert!(
                        must_follow.is_some_and(|it| holds(it, claims)) || !fits(),
                        "{code} defeats {step:?} in {:?}",
                        self.clues
                    );
                }
                said = said | step.found;
            }
            said
        }
    }

    #[test]
    fn each_nudge_is_true_and_says_something_new() {
        let (mut rng, mut count) = (StdRng::seed_from_u64(8), 0);
        for shape in Preset::ALL
            .map(Preset::shape)
            .into_iter()
            .chain([Preset::Cowbull.shape().with_repeats(true)])
        {
            let codes = codes_of(shape);
            for length in (1..=6).cycle().take(120) {
                let secret = shape.draw(&mut rng);
                let clues = Vec::from_iter(
                    (0..length).map(|_| shape.draw(&mut rng)).map(|it| (it, secret.score(it))),
                );
                let checker = Checker { codes: &codes, clues: &clues };
                let possible = Vec::from_iter(
                    shape.codes().filter(|&it| clues.iter().all(|clue| it.score(clue.0) == clue.1)),
                );
                let mut told = Facts::default();
                for Nudge { fact, steps } in nudges(shape, &clues, &possible) {
                    checker.check(&steps, Facts::default());
                    assert!(possible.iter().all(|&it| fact.broken_by(it).is_empty()));
                    assert!(!fact.is_empty() && (fact & told).is_empty());
                    (told, count) = (told | fact, count + 1);
                }
            }
        }
        assert!(count > 1000, "{count}");
    }

    #[test]
    fn what_one_score_shows_is_no_nudge() {
        let shape = Preset::OneATwoB.shape();
        let clue = (shape.read("1234").unwrap(), crate::rules::Score { exact: 0, misplaced: 0 });
        let possible = Vec::from_iter(shape.codes().filter(|it| it.score(clue.0) == clue.1));
        assert_eq!(nudges(shape, &[clue], &possible), []);
    }
}
