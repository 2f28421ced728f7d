//! Where secrets come from.

use rand::{RngExt, rngs::StdRng};

use super::Luck;
use crate::rules::{Code, Shape};

/// The source of every secret that no person sets.
pub trait Secrets: Send {
    fn draw(&mut self, shape: Shape) -> Code;
    fn luck(&mut self) -> Luck;
}

impl Secrets for StdRng {
    fn draw(&mut self, shape: Shape) -> Code {
        shape.draw(self)
    }

    fn luck(&mut self) -> Luck {
        Luck(self.random())
    }
}
