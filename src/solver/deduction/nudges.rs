//! The certain facts that a hint can tell, short of a guess.

use super::{
    Claims, Conclusion, Facts, Step, deduce, knowledge::Knowledge, lines, proofs::leading_to,
};
use crate::rules::{Code, Shape, clue::Clue, game::Difficulty};

const MOST_LINES_IN_A_NUDGE: usize = 4;

/// The clues are limited, since they are compared in pairs and a board can hold a hundred.
const MOST_CLUES: usize = 20;

/// A certain fact, and the steps to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Nudge {
    pub fact: Facts,
    /// There are none if it takes a look at every possible secret.
    pub steps: Vec<Step>,
}

/// Lists the certain facts that no single score shows, the most useful first. `possible` are the
/// codes that fit the clues.
pub fn nudges(shape: Shape, clues: &[Clue], possible: &[Code]) -> Vec<Nudge> {
    let (clues, start) = (&clues[..clues.len().min(MOST_CLUES)], Knowledge::new(shape));
    let alone = clues
        .iter()
        .map(|clue| deduce(shape, std::slice::from_ref(clue), Difficulty::Easy, None).1.known);
    let plain = alone.fold(start.known, |all, it| all | it);
    let (steps, _) = deduce(shape, clues, Difficulty::Medium, None);
    let proved =
        steps.iter().map(|step| Nudge { fact: step.found, steps: leading_to(step.found, &steps) });
    let proved = proved.filter(|it| lines(&it.steps) <= MOST_LINES_IN_A_NUDGE);

    let truths = || possible.iter().map(|&code| Claims::places_in(code) | Claims::counts_in(code));
    let in_all = truths().fold(start.all, |all, it| all & it);
    let in_none = truths().fold(start.all, |none, it| none - it);
    let singly = in_all.iter().map(|claim| Facts::yes([claim].into_iter().collect()));
    // Nobody needs telling that a word lacks a letter that they have never tried.
    let tried = clues.iter().fold(Claims::default(), |all, clue| all | Claims::counts_in(clue.0));
    let in_none = if shape.is_of_words() { in_none & tried } else { in_none };
    let absent = in_none.iter().filter(|claim| matches!(claim, Conclusion::Holds { times: 1, .. }));
    let counted =
        singly.chain([Facts::no(absent.collect())]).map(|fact| Nudge { fact, steps: vec![] });

    let mut found = Vec::from_iter(proved.chain(counted));
    found.sort_by_key(|it| {
        let fact = it.fact - plain;
        let kind = [fact.yes.of_places(), fact.yes, fact.no.of_counts()].map(|it| it.is_empty());
        (it.steps.is_empty(), kind, lines(&it.steps))
    });
    // Each must add something to the scores and to the facts before it.
    let mut told = start;
    told.state(plain);
    let only_caps = |fact: Facts| {
        fact.yes.is_empty()
            && fact.no.iter().all(|it| matches!(it, Conclusion::Holds { times: 2.., .. }))
    };
    found.retain_mut(|it| {
        it.fact = told.state(it.fact);
        !only_caps(it.fact)
    });
    found
}
