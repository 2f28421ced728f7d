//! The search's hot loop: how every guess would split a set, and the least that could cost.
//!
//! A set's *total* is the number of guesses needed, summed over its secrets. The loops here run
//! over fixed arrays of bytes, which the compiler turns into vector instructions.

use multiversion::multiversion;

use super::table::{ANSWERS, Block, Column, LANES, Lanes, Row, Table};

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

/// For a block of guesses, how many of `rows` give this answer. At most 255 rows.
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

/// The guesses whose floor is under `limit`, in no order.
#[multiversion(targets("x86_64+avx2"))]
pub fn prospects(table: &Table, set: &[Row], limit: u32) -> Vec<Prospect> {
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
        for answer in 0..ANSWERS as u8 {
            for (floor, &size) in floors.iter_mut().zip(&part_size(&rows, block, answer)) {
                let later = size.saturating_sub(first).wrapping_add(size.saturating_sub(second));
                *floor = floor.wrapping_add(size).wrapping_add(later);
            }
        }
        least =
            least.min(set.len() as u32 + u32::from(floors.iter().copied().fold(u8::MAX, u8::min)));
        if least <= lowest {
            break;
        }
    }
    least
}
