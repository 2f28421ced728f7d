//! The word lists, built into the program and read when first needed. `words/README.md` tells how
//! they are made.

use std::sync::LazyLock;

use super::{Code, alphabet::Alphabet};

/// Gives the words that a person may set as a secret, in order.
pub(super) fn hosted(length: usize) -> &'static [Code] {
    static WORDS: LazyLock<Vec<Code>> =
        LazyLock::new(|| read(include_str!("../../words/hosted.txt")));
    of_length(&WORDS, length)
}

/// Gives the words that the bot deals, in order.
pub(super) fn secrets(length: usize) -> &'static [Code] {
    static WORDS: LazyLock<Vec<Code>> =
        LazyLock::new(|| read(include_str!("../../words/secrets.txt")));
    of_length(&WORDS, length)
}

/// Gives all words, in order.
pub(super) fn guesses(length: usize) -> &'static [Code] {
    static WORDS: LazyLock<Vec<Code>> =
        LazyLock::new(|| read(include_str!("../../words/guesses.txt")));
    of_length(&WORDS, length)
}

fn read(list: &str) -> Vec<Code> {
    let code = |word: &str| {
        Code::new(
            Alphabet::Letters,
            &Vec::from_iter(
                word.chars()
                    .flat_map(char::to_uppercase)
                    .filter_map(|sign| Alphabet::Letters.symbol(sign)),
            ),
        )
    };
    let mut words = Vec::from_iter(list.split_whitespace().map(code));
    words.sort_unstable_by_key(|word| (word.digits().len(), *word));
    words
}

fn of_length(words: &[Code], length: usize) -> &[Code] {
    let shorter_than = |length| words.partition_point(|word| word.digits().len() < length);
    &words[shorter_than(length)..shorter_than(length + 1)]
}

#[cfg(test)]
mod tests {
    use crate::rules::{CodeError, Preset, limits::Digits};

    #[test]
    fn every_secret_may_be_guessed_and_no_offensive_word_may() {
        let shapes = [Preset::Words.shape(), Preset::Words.shape().with_digits(Digits::of::<5>())];
        for shape in shapes {
            assert!(shape.count() >= 500 && shape.guess_pool().len() > 2400);
            shape
                .codes()
                .for_each(|word| assert_eq!(shape.read_secret(&word.to_string()), Ok(word)));
        }
        for word in include_str!("../../words/offensive.txt").split_whitespace() {
            assert!(
                shapes
                    .iter()
                    .all(|shape| shape.read(word).is_err()
                        && shape.read(&format!("{word}s")).is_err()),
                "{word}"
            );
        }
    }

    #[test]
    fn a_rare_word_is_a_guess_but_no_secret() {
        let shape = Preset::Words.shape();
        assert_eq!(shape.read("Ibex").unwrap().to_string(), "IBEX");
        assert_eq!(shape.read_secret("ibex"), Err(CodeError::RareWord));
        assert_eq!(shape.read_secret("cats"), Err(CodeError::RareWord));

        for everyday in ["grey", "typo", "cafe"] {
            assert!(
                shape.with_everyday_words().could_be_secret(shape.read_secret(everyday).unwrap())
            );
        }
        for rare in ["wive", "mien"] {
            assert!(!shape.could_be_secret(shape.read(rare).unwrap()));
        }
        let five = shape.with_digits(Digits::of::<5>());
        assert!(five.read("naïve").is_ok() && five.read("donut").is_ok());
        assert_eq!(five.read("kraut"), Err(CodeError::NotAWord));
    }
}
