//! From what a person typed to a row of digits.

use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};

pub(crate) const MAX_TYPED_CHARS: u16 = 100;

/// From 0 up. Input methods offer these for digits, and Unicode counts them as letters.
const NUMERALS: [&str; 3] =
    ["〇一二三四五六七八九", "영일이삼사오육칠팔구", "零壹贰叁肆伍陆柒捌玖"];

/// Why some text is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CodeError {
    /// More than 100 characters, which are refused unread.
    #[error("the text is longer than {MAX_TYPED_CHARS} characters")]
    TooLong,
    /// Something other than digits and separators.
    #[error("a code holds only digits")]
    NotDigits,
    /// Too few or too many digits.
    #[error("a code has {expected} digits, not {found}")]
    Length {
        /// How many digits a code has.
        expected: usize,
        /// How many were typed.
        found: usize,
    },
    /// A 0 in front, where the shape forbids that.
    #[error("a code cannot start with 0")]
    LeadingZero,
    /// A digit used twice, where the shape forbids that.
    #[error("{digit} appears more than once")]
    Repeated {
        /// The first digit to come again.
        digit: u8,
    },
}

pub(super) fn digits(typed: &str) -> Result<Vec<u8>, CodeError> {
    signs(typed)?.into_iter().map(|sign| value(sign).ok_or(CodeError::NotDigits)).collect()
}

/// What was typed, in lower case and in Unicode's compatible form, less all that only sets it apart.
fn signs(typed: &str) -> Result<Vec<char>, CodeError> {
    if typed.chars().nth(MAX_TYPED_CHARS.into()).is_some() {
        return Err(CodeError::TooLong);
    }
    let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(typed).to_lowercase();
    // Copied from a command that someone else has sent.
    let plain = plain.trim().trim_start_matches("/guess").trim_start();
    let plain = plain.strip_prefix("number:").unwrap_or(plain);
    Ok(plain.chars().filter(|&sign| !is_separator(sign)).collect())
}

fn category(sign: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(sign)
}

/// Marks make keycap emoji, and keyboards for right-to-left scripts add format characters unseen.
fn is_separator(sign: char) -> bool {
    const MARKUP: [char; 3] = ['`', '|', '~'];
    /// What the minus key gives in a Japanese input method.
    const LONG_VOWEL: char = 'ー';
    let unread = GeneralCategoryGroup::Punctuation
        .union(GeneralCategoryGroup::Mark)
        .union(GeneralCategoryGroup::Format);
    sign.is_whitespace()
        || sign == LONG_VOWEL
        || MARKUP.contains(&sign)
        || unread.contains(category(sign))
}

/// Unicode encodes each script's digits as a run from 0 to 9, and some runs touch.
fn value(sign: char) -> Option<u8> {
    if sign.is_ascii() {
        return sign.to_digit(10).map(|digit| digit as u8);
    }
    if let Some(place) = NUMERALS.iter().find_map(|row| row.chars().position(|it| it == sign)) {
        return Some(place as u8);
    }
    let downwards = ('\0'..=sign).rev();
    let run = downwards.take_while(|&sign| category(sign) == GeneralCategory::DecimalNumber);
    run.count().checked_sub(1).map(|place| (place % 10) as u8)
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, sample::select, test_runner::RngSeed};

    use super::*;
    use crate::rules::Preset;

    #[test]
    fn each_mistake_has_its_own_cause() {
        let read = |typed: &str| Preset::Cowbull.shape().read(typed).unwrap_err();
        assert_eq!(read("0234"), CodeError::LeadingZero);
        assert_eq!(read("3445"), CodeError::Repeated { digit: 4 });
        assert_eq!(read("123"), CodeError::Length { expected: 4, found: 3 });
        assert_eq!(read(" "), CodeError::Length { expected: 4, found: 0 });
        assert_eq!(read("abcd"), CodeError::NotDigits);
        for unclear in ["48o51", "4851 or 2", "48+51", "四千八百"] {
            assert_eq!(read(unclear), CodeError::NotDigits, "{unclear}");
        }
        assert_eq!(read(&"1".repeat(101)), CodeError::TooLong);
    }

    #[test]
    fn a_guess_reads_the_same_as_keyboards_and_chat_produce_it() {
        for typed in [
            "４ー８ー５ー１",
            "4️⃣8️⃣5️⃣1️⃣",
            "四八五一",
            "사팔오일",
            "④⑧⑤①",
            "4851.",
            "4.8.5.1",
            "“4851”?",
            "||4851||",
            "**4851**",
            "number:4851",
            "/guess Number: 4851",
        ] {
            assert_eq!(digits(typed), Ok(vec![4, 8, 5, 1]), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn any_script_and_separator_reads_the_same(
            wanted in prop::collection::vec(0..10_u8, 3..=6),
            zero in select(&['0', '０', '٠', '۰', '०', '๐', '𝟎', '𝟘', '𝟶']),
            between in select(&["", " ", ",", "-", ", ", "，", "\u{3000}", "–", "\u{200f}"]),
            around in select(&["", " ", "`", "\n"]),
        ) {
            let spell = |&digit| char::from_u32(u32::from(zero) + u32::from(digit)).unwrap();
            let signs: Vec<_> = wanted.iter().map(spell).map(String::from).collect();
            prop_assert_eq!(digits(&format!("{around}{}{around}", signs.join(between))), Ok(wanted));
        }

        #[test]
        fn whatever_is_accepted_is_a_code_that_reads_back(typed in "\\PC{0,8}|[0-9 ,a]{3,6}") {
            let shape = Preset::Cowbull.shape();
            match shape.read(&typed) {
                Ok(code) => {
                    prop_assert!(shape.codes().any(|known| known == code));
                    prop_assert_eq!(shape.read(&code.to_string()), Ok(code));
                }
                Err(_) => prop_assert!(shape.codes().all(|code| code.to_string() != typed)),
            }
        }
    }
}
