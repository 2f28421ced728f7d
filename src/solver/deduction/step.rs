//! One step of reasoning.

use crate::{
    rules::{
        clue::Clue,
        game::{Difficulty, Technique},
    },
    solver::deduction::{
        facts::Facts,
        grounds::{Ground, Misfit},
    },
};

/// At most this many steps may lie between a supposition and what it breaks.
pub(super) const HARD_CHAIN: usize = 1;
pub(super) const EXPERT_CHAIN: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// If the step has a supposition, its ground is what the supposition breaks.
    pub supposition: Option<Supposition>,
    pub ground: Ground,
    /// These facts come from earlier steps or from the rules.
    pub given: Facts,
    pub found: Facts,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Supposition {
    pub supposed: Facts,
    pub chain: Vec<Step>,
    pub misfit: Misfit,
}

impl Step {
    pub fn difficulty(&self) -> Difficulty {
        match (&self.supposition, self.ground) {
            (Some(it), _) if it.chain.len() > HARD_CHAIN => Difficulty::Expert,
            (Some(_), _) => Difficulty::Hard,
            (None, Ground::Outside(_) | Ground::OutsideBoth(..) | Ground::Difference(..)) => {
                Difficulty::Medium
            }
            (None, _) => Difficulty::Easy,
        }
    }

    pub fn technique(&self, clues: &[Clue]) -> Technique {
        if self.supposition.is_some() { Technique::WhatIf } else { self.ground.technique(clues) }
    }

    /// Gives all the facts that the step takes from earlier steps.
    pub fn needs(&self) -> Facts {
        let Some(Supposition { supposed, chain, .. }) = &self.supposition else {
            return self.given;
        };
        chain.iter().rev().fold(self.given, |needs, step| (needs - step.found) | step.given)
            - *supposed
    }
}

pub fn lines(steps: &[Step]) -> usize {
    steps.iter().map(|step| step.supposition.as_ref().map_or(1, |it| it.chain.len() + 2)).sum()
}
