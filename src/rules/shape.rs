//! Which rows of symbols are codes.

use std::ops::Range;

use rand::{Rng, RngExt};

use super::{
    Alphabet, Code, CodeError, Lexicon,
    code::MAX_DIGITS,
    limits::Digits,
    reading,
    words::{List, words},
};

/// The rule that binds secrets and guesses alike: their symbols and length, whether one may repeat, and
/// whether 0 may lead. Start from a [`Preset`](super::Preset).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    pub(crate) alphabet: Alphabet,
    /// The span holds the alphabet's first symbol in play, and the first symbol past those in play.
    pub(super) span: (u8, u8),
    pub(crate) digits: Digits,
    pub(crate) repeats: bool,
    pub(crate) leading_zero: bool,
    /// If set, the secret may be any everyday word, and not only one that the bot deals.
    pub(super) any_everyday_word: bool,
}

impl Shape {
    /// Gives the same shape, with repeated digits allowed or forbidden.
    #[must_use]
    pub const fn with_repeats(self, repeats: bool) -> Self {
        Self { repeats, ..self }
    }

    pub(super) const fn of_words(self, lexicon: Lexicon) -> Self {
        Self { alphabet: Alphabet::Letters(lexicon), span: (0, lexicon.letters()), ..self }
    }

    pub(crate) const fn with_digits(self, digits: Digits) -> Self {
        Self { digits, ..self }
    }

    pub(crate) fn len(self) -> usize {
        self.digits.get().into()
    }

    pub(crate) fn symbols(self) -> Range<u8> {
        self.span.0..self.span.1
    }

    /// Tells whether the shape's codes are a list of words, rather than every row that keeps the
    /// rule.
    pub(crate) fn is_of_words(self) -> bool {
        self.lexicon().is_some()
    }

    pub(crate) fn lexicon(self) -> Option<Lexicon> {
        if let Alphabet::Letters(lexicon) = self.alphabet { Some(lexicon) } else { None }
    }

    /// The list is empty unless the shape is of words.
    fn words(self, list: List) -> &'static [Code] {
        self.lexicon().map_or(&[], |lexicon| words(lexicon, list, self.len()))
    }

    /// Reads a code as people type it: with spaces, punctuation or chat markup, and in the digits
    /// of any script.
    ///
    /// ```
    /// use cowbull::rules::{CodeError, Preset};
    ///
    /// let shape = Preset::Cowbull.shape();
    /// assert_eq!(shape.read("４８５１"), shape.read("4-8-5-1"));
    /// assert_eq!(shape.read("0234"), Err(CodeError::LeadingZero));
    /// ```
    pub fn read(self, typed: &str) -> Result<Code, CodeError> {
        self.check(&reading::read(self.alphabet, typed)?)
    }

    /// Reads any number of the symbols in play.
    pub(crate) fn read_symbols(self, typed: &str) -> Result<Vec<u8>, CodeError> {
        let symbols = reading::read(self.alphabet, typed)?;
        self.check_in_play(&symbols).map(|()| symbols)
    }

    fn check_in_play(self, symbols: &[u8]) -> Result<(), CodeError> {
        match self.alphabet {
            _ if symbols.iter().all(|symbol| self.symbols().contains(symbol)) => Ok(()),
            Alphabet::Digits => Err(CodeError::Zero),
            _ => Err(CodeError::UnknownColour),
        }
    }

    /// Reads a secret that a person sets, which must be an everyday word in a game of words.
    pub(crate) fn read_secret(self, typed: &str) -> Result<Code, CodeError> {
        let code = self.read(typed)?;
        let is_rare = self.is_of_words() && self.words(List::Hosted).binary_search(&code).is_err();
        if is_rare { Err(CodeError::RareWord) } else { Ok(code) }
    }

    /// Reads a code as it was stored. It is not judged again, so that what is allowed can change.
    pub(crate) fn restore(self, stored: &str) -> Option<Code> {
        let mut symbols = [0; MAX_DIGITS];
        let symbols =
            symbols.get_mut(..stored.chars().count()).filter(|it| it.len() == self.len())?;
        for (symbol, sign) in symbols.iter_mut().zip(stored.chars()) {
            *symbol = self.alphabet.symbol(sign)?;
        }
        Some(Code::new(self.alphabet, symbols))
    }

    /// Gives every code that may be guessed, in order. The pool holds every secret, and may hold
    /// more.
    pub(crate) fn guess_pool(self) -> Vec<Code> {
        if self.is_of_words() { self.words(List::Guesses).into() } else { self.codes().collect() }
    }

    pub(crate) fn check(self, symbols: &[u8]) -> Result<Code, CodeError> {
        let (expected, found, is_of_digits) =
            (self.len(), symbols.len(), self.alphabet == Alphabet::Digits);
        self.check_in_play(symbols)?;
        if found != expected {
            return Err(match self.alphabet {
                Alphabet::Digits => CodeError::Length { expected, found },
                Alphabet::Colours => CodeError::PegCount { expected, found },
                Alphabet::Letters(_) => CodeError::WordLength { expected, found },
            });
        }
        if !self.leading_zero && symbols[0] == 0 {
            return Err(CodeError::LeadingZero);
        }
        if !self.repeats
            && let Some(place) = (1..found).find(|&at| symbols[..at].contains(&symbols[at]))
        {
            return Err(match symbols[place] {
                digit if is_of_digits => CodeError::Repeated { digit },
                symbol => CodeError::RepeatedSign { sign: self.alphabet.sign(symbol) },
            });
        }
        let code = Code::new(self.alphabet, symbols);
        let is_unknown =
            self.is_of_words() && self.words(List::Guesses).binary_search(&code).is_err();
        if is_unknown { Err(CodeError::NotAWord) } else { Ok(code) }
    }

    /// Gives every code that can be a secret, from the lowest to the highest.
    ///
    /// ```
    /// use cowbull::rules::Preset;
    ///
    /// assert_eq!(Preset::Cowbull.shape().codes().count(), 4536);
    /// assert_eq!(Preset::OneATwoB.shape().codes().count(), 5040);
    /// ```
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.numbers()).filter_map(move |number| self.spell(number))
    }

    /// Draws a secret. Every code is equally likely.
    pub(crate) fn draw(self, rng: &mut impl Rng) -> Code {
        let dealt = Self { any_everyday_word: false, ..self };
        loop {
            if let Some(code) = dealt.spell(rng.random_range(0..dealt.numbers())) {
                return code;
            }
        }
    }

    /// Counts the codes.
    pub(crate) fn count(self) -> usize {
        if self.is_of_words() {
            return self.numbers() as usize;
        }
        let symbols = self.symbols().len();
        let first = symbols - usize::from(!self.leading_zero);
        let later = (1..self.len()).map(|at| if self.repeats { symbols } else { symbols - at });
        first * later.product::<usize>()
    }

    /// Gives the same shape, with every word that a person may set as a possible secret.
    pub(super) fn with_everyday_words(self) -> Self {
        Self { any_everyday_word: self.is_of_words(), ..self }
    }

    pub(super) fn could_be_secret(self, code: Code) -> bool {
        !self.is_of_words() || self.possible_words().binary_search(&code).is_ok()
    }

    fn possible_words(self) -> &'static [Code] {
        self.words(if self.any_everyday_word { List::Hosted } else { List::Secrets })
    }

    fn numbers(self) -> u32 {
        if self.is_of_words() {
            return self.possible_words().len() as u32;
        }
        (self.symbols().len() as u32).pow(self.digits.get().into())
    }

    fn spell(self, mut number: u32) -> Option<Code> {
        if self.is_of_words() {
            return self.possible_words().get(number as usize).copied();
        }
        let mut digits = [0; MAX_DIGITS];
        let digits = &mut digits[..self.len()];
        let base = self.symbols().len() as u32;
        for digit in digits.iter_mut().rev() {
            *digit = self.span.0 + (number % base) as u8;
            number /= base;
        }
        self.check(digits).ok()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::Preset;

    #[test]
    fn the_count_is_that_of_the_listed_codes() {
        for preset in [Preset::Cowbull, Preset::OneATwoB, Preset::Colours, Preset::Baseball] {
            for (digits, repeats) in [(3, false), (3, true), (5, false), (5, true)] {
                let shape = preset.shape().with_digits(digits.try_into().unwrap());
                let shape = shape.with_repeats(repeats);
                assert_eq!(shape.count(), shape.codes().count(), "{shape:?}");
            }
        }
    }

    #[test]
    fn a_stored_code_is_not_judged_but_must_be_one() {
        let shape = Preset::Cowbull.shape();
        assert_eq!(shape.restore("0011").unwrap().digits(), [0, 0, 1, 1]);
        for broken in ["", "123", "1234567", "12a4", "１2"] {
            assert_eq!(shape.restore(broken), None, "{broken}");
        }
    }

    #[test]
    fn secrets_are_uniform() {
        let (shape, mut rng) = (Preset::Cowbull.shape(), StdRng::seed_from_u64(2));
        let mut drawn: HashMap<Code, f64> = HashMap::new();
        for _ in 0..shape.count() * 40 {
            *drawn.entry(shape.draw(&mut rng)).or_default() += 1.0;
        }
        assert_eq!(drawn.len(), 4536);
        // 4,535 degrees of freedom give a mean of 4,535 and a standard deviation of 95.
        let chi_squared: f64 = drawn.values().map(|seen| (seen - 40.0).powi(2) / 40.0).sum();
        assert!((4150.0..4920.0).contains(&chi_squared), "{chi_squared}");
    }
}
