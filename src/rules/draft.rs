//! A code that is being typed on a keypad.

use std::{fmt, str::FromStr};

use super::{Shape, code::MAX_DIGITS};

/// A draft holds signs as an alphabet shows them. Only [`Shape::can_begin`] says whether they make
/// sense.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Draft {
    signs: [u8; MAX_DIGITS],
    len: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Sign(u8),
    Back,
}

impl Draft {
    pub fn signs(&self) -> &[u8] {
        &self.signs[..self.len.into()]
    }

    /// Returns `None` if there is no room for the sign, or nothing to take back.
    pub fn after(mut self, stroke: Stroke) -> Option<Self> {
        match stroke {
            Stroke::Sign(sign) => {
                *self.signs.get_mut(usize::from(self.len))? = sign;
                self.len += 1;
            }
            Stroke::Back => {
                self.len = self.len.checked_sub(1)?;
                self.signs[usize::from(self.len)] = 0;
            }
        }
        Some(self)
    }
}

impl fmt::Display for Draft {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.signs().escape_ascii().fmt(f)
    }
}

impl FromStr for Draft {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let add = |draft: Self, sign: u8| {
            draft.after(Stroke::Sign(sign)).filter(|_| sign.is_ascii_alphanumeric())
        };
        text.bytes().try_fold(Self::default(), add).ok_or(())
    }
}

impl Shape {
    /// Gives the signs of the keypad's keys, in order. Words have no keypad.
    pub(crate) fn keypad(self) -> Vec<u8> {
        let symbols = self.symbols().filter(|_| !self.is_of_words());
        let mut signs = Vec::from_iter(
            symbols.filter_map(|symbol| u8::try_from(self.alphabet.sign(symbol)).ok()),
        );
        signs.sort_by_key(|&sign| sign == b'0');
        signs
    }

    /// Tells whether a code typed on a keypad can begin with `draft`.
    pub(crate) fn can_begin(self, draft: Draft) -> bool {
        let (signs, known) = (draft.signs(), self.keypad());
        let is_repeat = |at: usize| signs[..at].contains(&signs[at]);
        signs.len() <= self.len()
            && signs.iter().all(|sign| known.contains(sign))
            && (self.leading_zero || signs.first() != Some(&b'0'))
            && (self.repeats || !(0..signs.len()).any(is_repeat))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::rules::Preset;

    #[test]
    fn exactly_the_beginnings_of_codes_can_be_typed() {
        for shape in [Preset::Cowbull.shape(), Preset::OneATwoB.shape().with_repeats(true)] {
            let codes = shape.codes().map(|code| code.to_string());
            let beginnings: HashSet<_> =
                codes.flat_map(|it| (1..=4).map(move |end| it[..end].to_owned())).collect();
            for typed in (0..20_000).flat_map(|number| [format!("{number}"), format!("0{number}")])
            {
                assert_eq!(
                    shape.can_begin(typed.parse().unwrap()),
                    beginnings.contains(&typed),
                    "{typed}"
                );
            }
        }
    }
}
