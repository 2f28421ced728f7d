//! Cutting the steps that were taken down to those that are worth telling.

use super::{Conclusion, Facts, Step};

/// Keeps only the steps that these facts need, and only the needed part of each.
pub(super) fn trimmed(mut needed: Facts, steps: &[Step]) -> Vec<Step> {
    let mut kept = vec![];
    for step in steps.iter().rev() {
        let found = step.found & needed;
        if !found.is_empty() {
            needed = needed | step.needs();
            kept.push(Step { found, ..step.clone() });
        }
    }
    kept.reverse();
    kept
}

/// Works like [`trimmed`], but a step still tells every symbol that it finds to be in or out, as a
/// reader would expect.
pub(super) fn leading_to(facts: Facts, steps: &[Step]) -> Vec<Step> {
    let mut kept = trimmed(facts, steps);
    for step in &mut kept {
        let whole = steps
            .iter()
            .map(|it| it.found)
            .find(|&found| !(found & step.found).is_empty())
            .unwrap_or_default();
        let once =
            whole.no.iter().filter(|claim| matches!(claim, Conclusion::Holds { times: 1, .. }));
        step.found = step.found | Facts { yes: whole.yes, no: once.collect() };
    }
    in_reading_order(kept)
}

/// A step that only says where a symbol is not is dull and hard to remember, so it is told just
/// when it is needed.
fn in_reading_order(mut steps: Vec<Step>) -> Vec<Step> {
    for from in (0..steps.len()).rev() {
        let found = steps[from].found;
        let first_use = steps[from..].iter().position(|step| !(step.needs() & found).is_empty());
        if let Some(later) = first_use.filter(|_| found == Facts::no(found.no.of_places())) {
            steps[from..from + later].rotate_left(1);
        }
    }
    steps
}
