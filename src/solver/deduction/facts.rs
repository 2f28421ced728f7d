//! What can be said of a secret, and sets of such claims.

use std::ops::{BitAnd, BitOr, Sub};

use crate::rules::{Code, MAX_SYMBOLS};

const MOST_PLACES: usize = 6;
const _: () = assert!(MAX_SYMBOLS <= u32::BITS as usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Conclusion {
    /// The symbol is at this place, counted from 0.
    At { place: usize, symbol: u8 },
    /// The secret holds the symbol at least `times` times, where `times` starts at 1.
    Holds { symbol: u8, times: usize },
}

/// The set has a bit for each symbol, in a row for each place and then a row for each number of
/// times. The rows are as narrow as the alphabets allow, since their width sets the speed of every
/// deduction.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Claims([u32; 2 * MOST_PLACES]);

impl Conclusion {
    fn row_and_bit(self) -> (usize, u32) {
        match self {
            Self::At { place, symbol } => (place, 1 << symbol),
            Self::Holds { symbol, times } => (MOST_PLACES + times - 1, 1 << symbol),
        }
    }
}

impl Claims {
    /// Gives the claims that say where each of a code's symbols stands.
    pub fn places_in(code: Code) -> Self {
        code.digits()
            .iter()
            .enumerate()
            .map(|(place, &symbol)| Conclusion::At { place, symbol })
            .collect()
    }

    /// Gives the claims that say how often a code holds each of its symbols.
    pub fn counts_in(code: Code) -> Self {
        let symbols = code.digits();
        let so_far =
            |place: usize| symbols[..=place].iter().filter(|&&it| it == symbols[place]).count();
        (0..symbols.len())
            .map(|place| Conclusion::Holds { symbol: symbols[place], times: so_far(place) })
            .collect()
    }

    pub fn about(self, symbol: u8) -> Self {
        Self(self.0.map(|row| row & 1 << symbol))
    }

    pub fn of_places(mut self) -> Self {
        self.0[MOST_PLACES..].fill(0);
        self
    }

    pub fn of_counts(mut self) -> Self {
        self.0[..MOST_PLACES].fill(0);
        self
    }

    pub fn of_place(self, place: usize) -> Self {
        Self(std::array::from_fn(|row| if row == place { self.0[row] } else { 0 }))
    }

    pub fn has(self, claim: Conclusion) -> bool {
        let (row, bit) = claim.row_and_bit();
        self.0.get(row).is_some_and(|row| row & bit != 0)
    }

    pub fn add(&mut self, claim: Conclusion) {
        let (row, bit) = claim.row_and_bit();
        self.0[row] |= bit;
    }

    pub fn count(self) -> i32 {
        self.0.iter().map(|row| row.count_ones()).sum::<u32>() as i32
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, BitOr::bitor) == 0
    }

    /// Gives the places from the left, then the counts from the lowest.
    pub fn iter(self) -> impl Iterator<Item = Conclusion> {
        self.0.into_iter().enumerate().flat_map(|(row, mut bits)| {
            std::iter::from_fn(move || {
                let symbol = bits.trailing_zeros() as u8;
                bits &= bits.checked_sub(1)?;
                Some(match row.checked_sub(MOST_PLACES) {
                    None => Conclusion::At { place: row, symbol },
                    Some(more) => Conclusion::Holds { symbol, times: more + 1 },
                })
            })
        })
    }
}

impl FromIterator<Conclusion> for Claims {
    fn from_iter<T: IntoIterator<Item = Conclusion>>(claims: T) -> Self {
        let mut all = Self::default();
        claims.into_iter().for_each(|claim| all.add(claim));
        all
    }
}

/// Claims that are known to be true, and claims that are known to be false.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub yes: Claims,
    pub no: Claims,
}

impl Facts {
    pub fn yes(yes: Claims) -> Self {
        Self { yes, ..Self::default() }
    }

    pub fn no(no: Claims) -> Self {
        Self { no, ..Self::default() }
    }

    pub fn opposite(self) -> Self {
        Self { yes: self.no, no: self.yes }
    }

    pub fn is_empty(self) -> bool {
        (self.yes | self.no).is_empty()
    }

    /// Gives the facts that `code` would make false.
    pub fn broken_by(self, code: Code) -> Self {
        let true_of_it = Claims::places_in(code) | Claims::counts_in(code);
        Self { yes: self.yes - true_of_it, no: self.no & true_of_it }
    }
}

macro_rules! set_operations {
    ($($operator:ident::$method:ident = $on_rows:expr;)*) => {$(
        impl $operator for Claims {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                let on_rows: fn(u32, u32) -> u32 = $on_rows;
                Self(std::array::from_fn(|row| on_rows(self.0[row], other.0[row])))
            }
        }

        impl $operator for Facts {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self { yes: self.yes.$method(other.yes), no: self.no.$method(other.no) }
            }
        }
    )*};
}

set_operations! {
    BitOr::bitor = |own, other| own | other;
    BitAnd::bitand = |own, other| own & other;
    Sub::sub = |own, other| own & !other;
}
