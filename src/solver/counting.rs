//! The search's hot loop: how every guess would split a set, and the least that could cost.
//!
//! A set's *total* is the number of guesses needed, summed over its secrets. The loops here run
//! over fixed arrays of bytes, which the compiler turns into vector instructions.

use multiversion::multiversion;

use super::table::{ANSWERS, Block, CandidateNo, GuessNo, LANES, Lanes, Table, WIN};

/// Gives the least total of any `size` secrets: one can be found on the first guess, `branching` on
/// the second, and so on.
pub fn size_floor(size: usize, branching: u32) -> u32 {
    levels(branching).into_iter().map(|found| (size as u32).saturating_sub(found.into())).sum()
}

/// Gives the most secrets that 0, 1, 2 and 3 guesses can find.
fn levels(branching: u32) -> [u16; 4] {
    [0, 1, 1 + branching, 1 + branching * (1 + branching)].map(|found| found as u16)
}

/// A guess with a floor under its total. The least is the most promising: by floor, and then by how
/// even its parts are. It is packed into one number, as the search orders millions of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect(u64);

impl Prospect {
    /// `unevenness` is the sum of the squared sizes of the parts.
    fn new(floor: u16, unevenness: u32, column: GuessNo) -> Self {
        Self(u64::from(floor) << 48 | u64::from(unevenness) << 16 | u64::from(column))
    }

    pub fn floor(self) -> u32 {
        (self.0 >> 48) as u32
    }

    pub fn column(self) -> GuessNo {
        self.0 as GuessNo
    }
}

/// Counts how many of `rows` give this answer, for each guess in a block. There must be at most 255
/// rows.
///
/// One answer at a time keeps the counts in registers. Counting all of them in one pass does so
/// only if the compiler unrolls it, and in LTO builds it does not.
#[inline(always)]
fn part_size(rows: &[&[Block]], block: usize, answer: u8) -> Lanes {
    let mut size = [0_u8; LANES];
    for row in rows {
        for (size, &given) in size.iter_mut().zip(&row[block].0) {
            *size = size.wrapping_add(u8::from(given == answer));
        }
    }
    size
}

/// Gives the guesses that split the set and whose floor is under `limit`, in no order.
#[multiversion(targets("x86_64+avx2"))]
pub fn prospects(table: &Table, set: &[CandidateNo], limit: u32) -> Vec<Prospect> {
    let rows: Vec<_> = set.iter().map(|&row| table.row(row)).collect();
    let ([_, first, second, third], mut prospects) = (levels(table.branching()), vec![]);
    for block in 0..table.columns().div_ceil(LANES) {
        let (mut floors, mut unevenness) = ([set.len() as u16; LANES], [0_u32; LANES]);
        for answer in 0..ANSWERS as u8 {
            let mut sizes = [0_u16; LANES];
            for rows in rows.chunks(u8::MAX.into()) {
                for (size, &more) in sizes.iter_mut().zip(&part_size(rows, block, answer)) {
                    *size = size.wrapping_add(more.into());
                }
            }
            for (floor, &size) in floors.iter_mut().zip(&sizes) {
                let later = size.saturating_sub(second).wrapping_add(size.saturating_sub(third));
                *floor = floor
                    .wrapping_add(size)
                    .wrapping_add(size.saturating_sub(first))
                    .wrapping_add(later);
            }
            for (sum, &size) in unevenness.iter_mut().zip(&sizes) {
                *sum = sum.wrapping_add(u32::from(size).wrapping_mul(size.into()));
            }
        }
        if u32::from(floors.iter().copied().fold(u16::MAX, u16::min)) >= limit {
            continue;
        }
        for (lane, column) in (0..LANES).zip(block * LANES..table.columns()) {
            // A guess that leaves the set whole would be searched for ever.
            if u32::from(floors[lane]) < limit && unevenness[lane] < set.len().pow(2) as u32 {
                prospects.push(Prospect::new(floors[lane], unevenness[lane], column as GuessNo));
            }
        }
    }
    prospects
}

/// Gives the most that any guess in a block saves on a total of three guesses a secret. Each part
/// has one secret that can be found on the second guess, and a win takes only the first.
///
/// This needs only which answers occur, a bit for each, which is far cheaper than counting them.
#[inline(always)]
fn most_saved(rows: &[&[Block]], block: usize) -> u8 {
    let (mut low, mut high) = ([0_u8; LANES], [0_u8; LANES]);
    for row in rows {
        for ((low, high), &answer) in low.iter_mut().zip(&mut high).zip(&row[block].0) {
            let bit = 1 << (answer % 8);
            let high_bit = if answer >= 8 { bit } else { 0 };
            *high |= high_bit;
            *low |= bit ^ high_bit;
        }
    }
    let mut saved = [0_u8; LANES];
    for ((saved, low), high) in saved.iter_mut().zip(low).zip(high) {
        let answers = (low.count_ones() as u8).wrapping_add(high.count_ones() as u8);
        *saved = answers.wrapping_add(high >> (WIN - 8));
    }
    saved.into_iter().fold(0, u8::max)
}

/// Gives a floor under the total of every guess, and so under the set's own total. The caller knows
/// that no floor is under `lowest`, so finding that value ends the scan.
#[multiversion(targets("x86_64+avx2"))]
pub fn least_floor(table: &Table, set: &[CandidateNo], lowest: u32) -> u32 {
    /// In a bigger set, even the best guess leaves parts so large that their sizes matter.
    const SMALL: usize = 64;
    if set.len() > SMALL {
        return prospects(table, set, u32::MAX)
            .iter()
            .map(|it| it.floor())
            .min()
            .unwrap_or_default();
    }
    let rows: Vec<_> = set.iter().map(|&row| table.row(row)).collect();
    let mut least = u32::MAX;
    for block in 0..table.columns().div_ceil(LANES) {
        least = least.min(3 * set.len() as u32 - u32::from(most_saved(&rows, block)));
        if least <= lowest {
            break;
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::rules::{Preset, limits::Digits};

    #[test]
    fn floors_agree_with_splitting_by_each_guess_in_turn() {
        let (classic, mut rng) = (Preset::Cowbull.shape(), StdRng::seed_from_u64(5));
        for shape in [classic, classic.with_repeats(true), classic.with_digits(Digits::of::<3>())] {
            let codes: Vec<_> = shape.codes().collect();
            for size in [2, 9, 20, 64, 65, 300] {
                let candidates: Vec<_> = codes.sample(&mut rng, size).copied().collect();
                let table = Table::new(codes.clone(), &candidates);
                let (set, branching) = (table.all(), table.branching());
                let prospects = prospects(&table, &set, u32::MAX);
                for prospect in &prospects {
                    let parts = table.split(&set, prospect.column());
                    let later = parts.iter().map(|part| size_floor(part.len(), branching));
                    assert_eq!(prospect.floor(), size as u32 + later.sum::<u32>());
                }
                let least = prospects.iter().min().unwrap().floor();
                let quick = least_floor(&table, &set, 0);
                assert!(if size <= 20 { quick == least } else { quick <= least }, "{size}");
            }
        }
    }
}
