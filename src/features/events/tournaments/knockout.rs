//! A knockout's bracket. It is never stored: it follows from the seeds and their marks.

use super::entry::{Entry, Seed};

/// The slots of one round, top to bottom. Neighbours meet, and an empty slot is a bye.
pub type BracketRound = Vec<Option<Seed>>;

pub fn rounds(entrants: usize) -> usize {
    entrants.next_power_of_two().ilog2() as usize
}

/// The best seeds get the byes, and meet as late as they can.
fn draw(entrants: usize) -> BracketRound {
    let mut slots = vec![0];
    while slots.len() < entrants {
        slots = slots.iter().flat_map(|&seed| [seed, 2 * slots.len() - 1 - seed]).collect();
    }
    slots.into_iter().map(|seed| (seed < entrants).then_some(Seed(seed))).collect()
}

/// The draw, and who was left after each round that is over. A dead heat goes to whoever had solved
/// more before it, and then to the better seed.
pub fn columns(entries: &[Entry], played: usize) -> Vec<BracketRound> {
    let mut columns = vec![draw(entries.len())];
    for round in 0..played {
        let mark = |seed: &Seed| {
            let marks = &entries[seed.0].marks;
            let solved: usize = marks.iter().take(round).flatten().map(|it| it.solved).sum();
            (
                marks.get(round).copied().flatten().map(|it| it.order()),
                std::cmp::Reverse(solved),
                *seed,
            )
        };
        let is_in = |seed: &Seed| !entries[seed.0].is_out_in(round);
        let winners = columns[round]
            .chunks(2)
            .map(|pair| pair.iter().flatten().copied().filter(is_in).min_by_key(mark));
        columns.push(winners.collect());
    }
    columns
}

/// Gives the matches of the round that follows the `played` rounds.
pub fn matches(entries: &[Entry], played: usize) -> Vec<[Seed; 2]> {
    let slots = columns(entries, played).pop().unwrap_or_default();
    let present = |slot: Option<Seed>| slot.filter(|seed| !entries[seed.0].is_out_in(played));
    slots.chunks_exact(2).filter_map(|pair| Some([present(pair[0])?, present(pair[1])?])).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::features::events::tournaments::{entry::Mark, tournament::MOST_ENTRANTS};

    #[test]
    fn the_best_seeds_get_the_byes() {
        let seeds = draw(5).into_iter().map(|slot| slot.map_or(0, |seed| seed.0 + 1));
        assert_eq!(Vec::from_iter(seeds), [1, 0, 4, 5, 2, 0, 3, 0]);
    }

    #[test]
    fn any_field_takes_one_match_for_each_loser_and_its_best_player_wins() {
        for entrants in 2..=MOST_ENTRANTS {
            let best = Seed(entrants * 2 / 3);
            let entry = |seed: usize| {
                let mark = Mark { guesses: 3 + seed.abs_diff(best.0), ..Mark::default() };
                Entry {
                    player: None,
                    name: None,
                    out_from: None,
                    marks: vec![Some(mark); rounds(entrants)],
                }
            };
            let entries = Vec::from_iter((0..entrants).map(entry));
            let each_round =
                Vec::from_iter((0..rounds(entrants)).map(|played| matches(&entries, played).len()));
            assert!(!each_round.contains(&0) && each_round.iter().sum::<usize>() == entrants - 1);
            assert_eq!(columns(&entries, rounds(entrants)).pop(), Some(vec![Some(best)]));
        }
    }
}
