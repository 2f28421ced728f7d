//! The search's hot loop: how every guess would split a set, and the least that could cost.
//!
//! A set's *total* is the number of guesses needed, summed over its secrets. The loops here run
//! over fixed arrays of bytes, which the compiler turns into vector instructions.

use multiversion::multiversion;

use super::table::{ANSWERS, Block, Column, LANES, Row, Table};

/// The least total of any `size` secrets: one can fall on the first guess, `branching` on the
/// second, and so on.
pub fn size_floor(size: usize, branching: u32) -> u32 {
    levels(branching).into_iter().map(|found| (size as u32).saturating_sub(found.into())).sum()
}

/// The most secrets that 0, 1, 2 and 3 guesses can find.
fn levels(branching: u32) -> [u16; 4] {
    [0, 1, 1 + branching, 1 + branching * (1 + branching)].map(|found| found as u16)
}

/// A guess with a floor under its total. Sorts the most promising first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect {
    pub floor: u32,
    /// The sum of the squared sizes of its parts, which is less the more even they are.
    pub unevenness: u32,
    pub column: Column,
}

/// For a block of guesses, how many of `rows` give each answer. At most 255 rows.
#[inline(always)]
fn part_sizes(rows: &[&[Block]], block: usize) -> [Block; ANSWERS] {
    let mut sizes = [[0_u8; LANES]; ANSWERS];
    for row in rows {
        let answers = row[block];
        for (answer, size) in (0..).zip(&mut sizes) {
            for lane in 0..LANES {
                size[lane] = size[lane].wrapping_add(u8::from(answers[lane] == answer));
            }
        }
    }
    sizes
}

/// The guesses whose floor is under `limit`, in no order.
#[multiversion(targets("x86_64+avx2"))]
pub fn prospects(table: &Table, set: &[Row], limit: u32) -> Vec<Prospect> {
    let rows: Vec<_> = set.iter().map(|&row| table.row(row)).collect();
    let (levels, mut prospects) = (levels(table.branching()), vec![]);
    for block in 0..table.columns().div_ceil(LANES) {
        let mut sizes = [[0_u16; LANES]; ANSWERS];
        for rows in rows.chunks(u8::MAX.into()) {
            for (size, more) in sizes.iter_mut().zip(part_sizes(rows, block)) {
                for lane in 0..LANES {
                    size[lane] = size[lane].wrapping_add(more[lane].into());
                }
            }
        }
        let mut floors = [set.len() as u16; LANES];
        for size in &sizes {
            for found in levels {
                for lane in 0..LANES {
                    floors[lane] = floors[lane].wrapping_add(size[lane].saturating_sub(found));
                }
            }
        }
        if floors.into_iter().min().is_none_or(|least| u32::from(least) >= limit) {
            continue;
        }
        let mut unevenness = [0_u32; LANES];
        for size in &sizes {
            for lane in 0..LANES {
                unevenness[lane] =
                    unevenness[lane].wrapping_add(u32::from(size[lane]).wrapping_pow(2));
            }
        }
        for (lane, column) in (0..LANES).zip(block * LANES..table.columns()) {
            let (floor, unevenness) = (floors[lane].into(), unevenness[lane]);
            if floor < limit {
                prospects.push(Prospect { floor, unevenness, column: column as Column });
            }
        }
    }
    prospects
}

/// The least floor of any guess, which is a floor under the set's own total. The caller knows that
/// none is under `lowest`, so finding that ends the scan.
#[multiversion(targets("x86_64+avx2"))]
pub fn least_floor(table: &Table, set: &[Row], lowest: u32) -> u32 {
    /// Up to here the sum over all parts fits in a byte.
    const NARROW: usize = 85;
    if set.len() > NARROW {
        return prospects(table, set, u32::MAX).iter().map(|it| it.floor).min().unwrap_or_default();
    }
    let rows: Vec<_> = set.iter().map(|&row| table.row(row)).collect();
    let [_, first, second, _] = levels(table.branching()).map(|found| found as u8);
    let mut least = u32::MAX;
    for block in 0..table.columns().div_ceil(LANES) {
        let mut floors = [0_u8; LANES];
        for size in part_sizes(&rows, block) {
            for lane in 0..LANES {
                let later = size[lane]
                    .saturating_sub(first)
                    .wrapping_add(size[lane].saturating_sub(second));
                floors[lane] = floors[lane].wrapping_add(size[lane]).wrapping_add(later);
            }
        }
        least = least.min(set.len() as u32 + u32::from(floors.into_iter().fold(u8::MAX, u8::min)));
        if least <= lowest {
            break;
        }
    }
    least
}
