//! What a player jots down beside a board. The bot never reads it as a claim, or corrects it.

use super::text::Label;
use crate::rules::{CodeError, Shape};

pub type Ideas = Label<200>;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    pub crossed_out: Marks,
    pub ticked_in: Marks,
    pub ideas: Option<Ideas>,
}

/// Some of an alphabet's signs, in its order and each only once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(pub String);

impl Marks {
    pub fn read(shape: Shape, typed: &str) -> Result<Self, CodeError> {
        let mut symbols = shape.read_symbols(typed)?;
        symbols.sort_unstable();
        symbols.dedup();
        Ok(Self(symbols.into_iter().map(|symbol| shape.alphabet.sign(symbol)).collect()))
    }

    pub fn has(&self, sign: char) -> bool {
        self.0.contains(sign)
    }
}
