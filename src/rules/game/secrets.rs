//! Where secrets come from, and who answers guesses about them.

use rand::rngs::StdRng;

use super::Board;
use crate::rules::{Code, Shape};

/// The source of every secret that no person sets.
pub trait Secrets: Send {
    fn draw(&mut self, shape: Shape) -> Code;
}

impl Secrets for StdRng {
    fn draw(&mut self, shape: Shape) -> Code {
        shape.draw(self)
    }
}

/// How a board's secret is kept.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Keeper {
    #[default]
    Fixed,
}

impl Keeper {
    /// The secret that the next guess is scored against. It must fit every score so far: scores are
    /// not stored, and follow from the secret when a game is loaded.
    pub(super) fn secret_for(self, board: &Board, _guess: Code) -> Code {
        match self {
            Self::Fixed => board.secret,
        }
    }
}
