//! The word lists, built into the program and read when first needed. `words/README.md` tells how
//! they are made.

use std::sync::OnceLock;

use strum::EnumCount;

use super::{Alphabet, Code, Lexicon};

/// Each list holds the one before it.
#[derive(Clone, Copy, EnumCount)]
pub(super) enum List {
    /// The bot deals these words.
    Secrets,
    /// A person may set these as a secret.
    Hosted,
    Guesses,
}

/// Gives a list's words of this length, in order.
pub(super) fn words(lexicon: Lexicon, list: List, length: usize) -> &'static [Code] {
    static READ: [[OnceLock<Vec<Code>>; List::COUNT]; Lexicon::COUNT] =
        [const { [const { OnceLock::new() }; List::COUNT] }; Lexicon::COUNT];
    let words = READ[lexicon as usize][list as usize].get_or_init(|| read(lexicon, list));
    let shorter_than = |length| words.partition_point(|word| word.digits().len() < length);
    &words[shorter_than(length)..shorter_than(length + 1)]
}

fn read(lexicon: Lexicon, list: List) -> Vec<Code> {
    let alphabet = Alphabet::Letters(lexicon);
    let code = |word: &str| {
        let signs = word.chars().flat_map(char::to_uppercase);
        Code::new(alphabet, &Vec::from_iter(signs.filter_map(|sign| alphabet.symbol(sign))))
    };
    let mut words = Vec::from_iter(text(lexicon, list).split_whitespace().map(code));
    words.sort_unstable_by_key(|word| (word.digits().len(), *word));
    words
}

/// Only English has more everyday words than the bot deals.
fn text(lexicon: Lexicon, list: List) -> &'static str {
    match (lexicon, list) {
        (Lexicon::English, List::Guesses) => include_str!("../../words/en/guesses.txt"),
        (Lexicon::English, List::Hosted) => include_str!("../../words/en/hosted.txt"),
        (Lexicon::English, List::Secrets) => include_str!("../../words/en/secrets.txt"),
        (Lexicon::Spanish, List::Guesses) => include_str!("../../words/es/guesses.txt"),
        (Lexicon::Spanish, _) => include_str!("../../words/es/secrets.txt"),
        (Lexicon::Portuguese, List::Guesses) => include_str!("../../words/pt/guesses.txt"),
        (Lexicon::Portuguese, _) => include_str!("../../words/pt/secrets.txt"),
        (Lexicon::French, List::Guesses) => include_str!("../../words/fr/guesses.txt"),
        (Lexicon::French, _) => include_str!("../../words/fr/secrets.txt"),
        (Lexicon::German, List::Guesses) => include_str!("../../words/de/guesses.txt"),
        (Lexicon::German, _) => include_str!("../../words/de/secrets.txt"),
        (Lexicon::Russian, List::Guesses) => include_str!("../../words/ru/guesses.txt"),
        (Lexicon::Russian, _) => include_str!("../../words/ru/secrets.txt"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{CodeError, Preset, limits::Digits};

    #[test]
    fn every_listed_word_reads_as_itself_and_every_secret_may_be_set() {
        let five = Preset::Words.shape().with_digits(Digits::of::<5>());
        for shape in Preset::ALL.map(Preset::shape).into_iter().chain([five]) {
            let Some(lexicon) = shape.lexicon() else { continue };
            assert!(shape.count() >= 300, "{lexicon:?}");
            shape
                .codes()
                .for_each(|word| assert_eq!(shape.read_secret(&word.to_string()), Ok(word)));
            for word in
                text(lexicon, List::Guesses).lines().filter(|it| it.chars().count() == shape.len())
            {
                assert_eq!(shape.read(word).map(|it| it.to_string()), Ok(word.to_uppercase()));
            }
        }
    }

    #[test]
    fn no_offensive_word_may_be_guessed() {
        let five = Preset::Words.shape().with_digits(Digits::of::<5>());
        for (shape, screened) in [
            (Preset::Words.shape(), include_str!("../../words/en/offensive.txt")),
            (five, include_str!("../../words/en/offensive.txt")),
            (Preset::WordsEs.shape(), include_str!("../../words/es/offensive.txt")),
            (Preset::WordsPt.shape(), include_str!("../../words/pt/offensive.txt")),
            (Preset::WordsFr.shape(), include_str!("../../words/fr/offensive.txt")),
            (Preset::WordsDe.shape(), include_str!("../../words/de/offensive.txt")),
            (Preset::WordsRu.shape(), include_str!("../../words/ru/offensive.txt")),
        ] {
            screened
                .split_whitespace()
                .for_each(|word| assert!(shape.read(word).is_err(), "{word}"));
        }
    }

    #[test]
    fn modern_and_borrowed_words_are_guesses_and_an_insult_is_none_in_any_language() {
        use Preset::{Words, WordsDe, WordsEs, WordsFr, WordsPt};
        for (preset, word) in
            [(Words, "tech"), (WordsEs, "chat"), (WordsFr, "ciné"), (WordsDe, "Koma")]
        {
            assert!(preset.shape().read(word).is_ok(), "{word}");
        }
        for preset in [Words, WordsDe, WordsEs, WordsFr, WordsPt] {
            assert_eq!(preset.shape().read("nazi"), Err(CodeError::NotAWord));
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

    #[test]
    fn a_word_is_read_as_its_languages_keyboards_type_it() {
        for (preset, typed, read) in [
            (Preset::WordsEs, "leña", Ok("LEÑA")),
            (Preset::WordsEs, "len\u{303}a", Ok("LEÑA")),
            (Preset::WordsEs, "Café", Ok("CAFE")),
            (Preset::WordsPt, "leão", Ok("LEAO")),
            (Preset::WordsPt, "laço", Ok("LACO")),
            (Preset::WordsFr, "Œuf", Ok("OEUF")),
            (Preset::WordsDe, "Tür", Ok("TUER")),
            (Preset::WordsDe, "tu\u{308}r", Ok("TUER")),
            (Preset::WordsDe, "Fuß", Err(CodeError::RepeatedSign { sign: 'S' })),
            (Preset::WordsRu, "ёлка", Ok("ЕЛКА")),
            (Preset::WordsRu, "Иней", Ok("ИНЕЙ")),
            (Preset::WordsRu, "зимa", Err(CodeError::ForeignLetter { sign: 'A' })),
            (Preset::Words, "wоrd", Err(CodeError::ForeignLetter { sign: 'О' })),
        ] {
            assert_eq!(
                preset.shape().read(typed).map(|it| it.to_string()),
                read.map(String::from),
                "{typed}"
            );
        }
    }
}
