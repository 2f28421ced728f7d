//! Why some text is not a code.

use super::MAX_TYPED_CHARS;

/// Why some text is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// The text has more than 100 characters, so it is refused unread.
    #[error("the text is longer than {MAX_TYPED_CHARS} characters")]
    TooLong,
    /// The text holds something other than digits and separators.
    #[error("a code holds only digits")]
    NotDigits,
    /// The text has too few or too many digits.
    #[error("a code has {expected} digits, not {found}")]
    Length {
        /// A code has this many digits.
        expected: usize,
        /// This many digits were typed.
        found: usize,
    },
    /// The text starts with 0, and the shape forbids that.
    #[error("a code cannot start with 0")]
    LeadingZero,
    /// A digit is used twice, and the shape forbids that.
    #[error("{digit} appears more than once")]
    Repeated {
        /// This digit is the first to repeat.
        digit: u8,
    },
    /// The text has a 0, but the digits go from 1 to 9.
    #[error("a code holds only the digits 1 to 9")]
    Zero,
    /// The text holds something other than letters and separators.
    #[error("a word holds only letters")]
    NotLetters,
    /// The text holds a letter of another alphabet than the game's.
    #[error("{sign} is not a letter of this game's alphabet")]
    ForeignLetter {
        /// This is the first such letter.
        sign: char,
    },
    /// The text has too few or too many letters.
    #[error("a word has {expected} letters, not {found}")]
    WordLength {
        /// A word has this many letters.
        expected: usize,
        /// This many letters were typed.
        found: usize,
    },
    /// The letters form no word in any list.
    #[error("that is not in the word list")]
    NotAWord,
    /// The word may be guessed, but is too rare for a secret.
    #[error("a secret must be a common word")]
    RareWord,
    /// The text holds something other than the colours in play and separators.
    #[error("that is not one of the colours")]
    UnknownColour,
    /// The text has too few or too many colours.
    #[error("a code has {expected} pegs, not {found}")]
    PegCount {
        /// A code has this many pegs.
        expected: usize,
        /// This many colours were typed.
        found: usize,
    },
    /// A letter or a colour is used twice, and the shape forbids that.
    #[error("{sign} appears more than once")]
    RepeatedSign {
        /// This sign is the first to repeat.
        sign: char,
    },
}
