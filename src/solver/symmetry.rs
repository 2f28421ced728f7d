//! Renaming digits and shuffling places turns one game into another that is just as hard.

use super::table::MAX_DIGITS;
use crate::rules::{Code, MAX_SYMBOLS, Shape};

/// A shuffle of the places, and a renaming of the digits that have been played so far.
#[derive(Clone, Copy, Debug)]
pub struct Relabelling {
    places: [usize; MAX_DIGITS],
    digits: [Option<u8>; MAX_SYMBOLS],
}

impl Relabelling {
    /// Lists each shuffle that keeps codes legal, with no digit renamed yet. Where 0 may not lead,
    /// both 0 and the first place are unlike the others, and stay as they are. In a list of words,
    /// every letter and place stays as it is.
    pub fn all(shape: Shape) -> Vec<Self> {
        let fixed =
            if shape.is_of_words() { MAX_SYMBOLS } else { usize::from(!shape.leading_zero) };
        let stays = |symbol: u8| usize::from(symbol) < fixed || !shape.symbols().contains(&symbol);
        let digits = std::array::from_fn(|symbol| Some(symbol as u8).filter(|&it| stays(it)));
        let mut shuffles = vec![[0, 1, 2, 3]];
        let movable = fixed..shape.len().min(MAX_DIGITS);
        for place in movable.clone() {
            let swap = |mut places: [usize; MAX_DIGITS], other| {
                places.swap(place, other);
                places
            };
            let swaps = |places| (place..movable.end).map(move |other| swap(places, other));
            shuffles = shuffles.into_iter().flat_map(swaps).collect();
        }
        shuffles.into_iter().map(|places| Self { places, digits }).collect()
    }

    /// Extends the relabelling so that it turns `from` into `to`, if that is possible.
    pub fn mapping(mut self, from: Code, to: Code) -> Option<Self> {
        for (&digit, place) in from.digits().iter().zip(self.places) {
            let image = Some(to.digits()[place]);
            if self.digits[usize::from(digit)].is_none() && !self.digits.contains(&image) {
                self.digits[usize::from(digit)] = image;
            }
            (self.digits[usize::from(digit)] == image).then_some(())?;
        }
        Some(self)
    }

    /// Finds a code that the relabelling turns into `image`. Digits not yet renamed are paired off
    /// in order.
    pub fn source_of(mut self, image: Code, shape: Shape) -> Option<Code> {
        let taken = self.digits;
        let free_images = shape.symbols().map(Some).filter(|image| !taken.contains(image));
        for (slot, image) in self.digits.iter_mut().filter(|slot| slot.is_none()).zip(free_images) {
            *slot = image;
        }
        let source =
            |&place: &usize| self.digits.iter().position(|it| *it == Some(image.digits()[place]));
        let digits =
            self.places[..shape.len()].iter().map(|place| source(place).map(|it| it as u8));
        shape.check(&digits.collect::<Option<Vec<_>>>()?).ok()
    }
}

/// The relabellings that leave every guess so far as it is, and so the candidates too.
#[derive(Clone, Debug)]
pub struct Symmetry(Vec<Relabelling>);

/// A flag for each digit, set if it occurs in some candidate.
pub type LiveDigits = [bool; MAX_SYMBOLS];

impl Symmetry {
    pub fn of(shape: Shape) -> Self {
        Self(Relabelling::all(shape))
    }

    pub fn after(&self, guess: Code) -> Self {
        Self(self.0.iter().filter_map(|it| it.mapping(guess, guess)).collect())
    }

    pub fn are_alike(&self, guess: Code, other: Code) -> bool {
        self.0.iter().any(|relabelling| relabelling.mapping(guess, other).is_some())
    }

    /// Guesses with the same likeness are equally good, so only one need be tried. Digits that are
    /// in no candidate are all alike, and so are those that have never been played.
    pub fn likeness(&self, guess: Code, live: &LiveDigits) -> u32 {
        const DEAD: u8 = MAX_SYMBOLS as u8;
        let under = |relabelling: &Relabelling| {
            let mut shuffled = [None; MAX_DIGITS];
            for (&digit, place) in guess.digits().iter().zip(relabelling.places) {
                shuffled[place] = Some(digit);
            }
            u32::from_be_bytes(shuffled.map(|digit| match digit.map(usize::from) {
                Some(index) if live[index] => relabelling.digits[index].unwrap_or_else(|| {
                    let first_place = shuffled.iter().take_while(|&&other| other != digit).count();
                    DEAD + 1 + first_place as u8
                }),
                _ => DEAD,
            }))
        };
        self.0.iter().map(under).min().unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::rules::Preset;

    #[test]
    fn openers_come_in_few_kinds() {
        let kinds = |shape: Shape| {
            let symmetry = Symmetry::of(shape);
            shape
                .codes()
                .map(|it| symmetry.likeness(it, &[true; MAX_SYMBOLS]))
                .collect::<HashSet<_>>()
                .len()
        };
        assert_eq!(kinds(Preset::OneATwoB.shape()), 1);
        assert_eq!(kinds(Preset::Cowbull.shape()), 2, "with a zero, and without");
        assert_eq!(
            kinds(Preset::OneATwoB.shape().with_repeats(true)),
            5,
            "abcd, aabc, aabb, aaab, aaaa"
        );
    }
}
