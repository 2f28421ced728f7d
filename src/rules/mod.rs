//! The rules of the game. Nothing here reads a clock, a file or the network.
//!
//! ```
//! use cowbull::rules::{Preset, Score};
//!
//! let shape = Preset::Cowbull.shape();
//! let secret = shape.read("4580")?;
//! let guess = shape.read("4 8 5 1")?;
//! assert_eq!(secret.score(guess), Score { exact: 1, misplaced: 2 });
//! # Ok::<(), cowbull::rules::CodeError>(())
//! ```
//!
//! Sources disagree on which of cow and bull is the right place, so the code says *exact* and
//! *misplaced* and leaves the animals to the wording.

mod alphabet;
pub(crate) mod clue;
mod code;
mod code_error;
pub(crate) mod draft;
pub(crate) mod game;
pub(crate) mod ids;
pub(crate) mod limits;
mod preset;
mod reading;
mod shape;
pub(crate) mod variant;
mod words;

pub(crate) use alphabet::{Alphabet, Lexicon, MAX_SYMBOLS};
pub use code::{Code, Score};
pub use code_error::CodeError;
pub(crate) use limits::MAX_TYPED_CHARS;
pub use preset::Preset;
pub(crate) use reading::{decimal_digit, is_accent};
pub use shape::Shape;
