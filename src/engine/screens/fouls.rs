//! The words for a move that the rules do not allow.

use super::{
    breach::Rows,
    markdown,
    markdown::{code, relative},
    symbols,
    words::Words,
};
use crate::rules::{
    CodeError, Shape,
    game::Foul,
    limits::MAX_TYPED_CHARS,
    variant::{Clash, MOST_LISTED_CODES},
};

pub fn clash(words: Words, clash: &Clash) -> String {
    match clash {
        Clash::Length(preset, lengths) if lengths.start() == lengths.end() => {
            say!(words, "clash-one-length", rules = <&str>::from(preset), length = lengths.start())
        }
        Clash::Length(preset, lengths) => say!(
            words,
            "clash-length",
            rules = <&str>::from(preset),
            least = lengths.start(),
            most = lengths.end()
        ),
        Clash::ColoursWithoutColours => say!(words, "clash-colours"),
        Clash::WordsWithRepeats => say!(words, "clash-words-repeat"),
        Clash::TooFewColours => say!(words, "clash-too-few-colours"),
        Clash::TooManyCodes(count) => {
            say!(words, "clash-too-many-codes", count = count, most = MOST_LISTED_CODES)
        }
        Clash::EvenWithOneAttempt => say!(words, "clash-even-one-attempt"),
        Clash::EvenWithoutRace => say!(words, "clash-even-needs-race"),
        Clash::ChallengeWithMovingSecret => say!(words, "clash-challenge"),
        Clash::EvenWithEvasive => say!(words, "clash-even-evasive"),
    }
}

pub fn foul(words: Words, foul: Foul, shape: Shape) -> String {
    let bad_code =
        |error, advice| markdown::lines([mistake(words, error, shape), say!(words, advice)]);
    match foul {
        Foul::Rule(key) => say!(words, key),
        Foul::Full(key, capacity) => say!(words, key, capacity = capacity),
        Foul::Until(key, time) => say!(words, key, when = relative(time)),
        Foul::BreaksClue(breach) => markdown::lines([
            say!(words, "refused-hard"),
            words.breach(breach, Rows::Guesses),
            say!(words, "refused-guess"),
        ]),
        Foul::Over => say!(words, "refused-over"),
        Foul::BadGuess(error) => bad_code(error, "refused-guess"),
        Foul::BadSecret(error) => bad_code(error, "refused-secret"),
        Foul::AlreadyGuessed(guess) => say!(words, "refused-already-guessed", guess = code(guess)),
        Foul::TooSoon { wait_seconds } => say!(words, "refused-too-soon", seconds = wait_seconds),
        Foul::OthersTurn { until } => say!(words, "refused-others-turn", when = relative(until)),
        Foul::MayNotStop { until } => say!(words, "refused-may-not-stop", when = relative(until)),
        Foul::HasOwnClock { until } => say!(words, "refused-own-clock", when = relative(until)),
        Foul::TooEarlyToCompare => say!(words, "refused-too-early-to-compare"),
        Foul::NoHintsHere => say!(words, "refused-hint-needs-shared-board"),
        Foul::NotYourTurn => say!(words, "refused-not-your-turn"),
    }
}

pub fn mistake(words: Words, error: CodeError, shape: Shape) -> String {
    let length = |key, expected: usize, found: usize| {
        let how = say!(words, if found < expected { "code-too-few" } else { "code-too-many" });
        markdown::join([how, say!(words, key, expected = expected)], " ")
    };
    match error {
        CodeError::Zero => say!(words, "code-zero"),
        CodeError::NotDigits if shape.symbols().start > 0 => say!(words, "code-zero"),
        CodeError::ForeignLetter { sign } => {
            say!(words, "code-foreign-letter", sign = sign.to_string(), shape = words.shape(shape))
        }
        CodeError::NotLetters => say!(words, "code-not-letters"),
        CodeError::WordLength { expected, found } => length("code-word-length", expected, found),
        CodeError::NotAWord => say!(words, "code-not-a-word"),
        CodeError::RareWord => say!(words, "code-rare-word"),
        CodeError::UnknownColour => {
            say!(words, "code-unknown-colour", colours = symbols::palette(shape))
        }
        CodeError::PegCount { expected, found } => length("code-peg-count", expected, found),
        CodeError::RepeatedSign { sign } => {
            say!(words, "code-repeated-sign", sign = sign.to_string())
        }
        CodeError::TooLong => say!(words, "code-too-long", limit = MAX_TYPED_CHARS),
        CodeError::NotDigits => say!(words, "code-not-digits"),
        CodeError::Length { expected, found } => length("code-length", expected, found),
        CodeError::LeadingZero => say!(words, "code-leading-zero"),
        CodeError::Repeated { digit } => say!(words, "code-repeated", digit = digit),
    }
}
