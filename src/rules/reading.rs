//! Turning what a person typed into a row of symbols.

use std::sync::LazyLock;

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::{
    CodePointMapData,
    props::{GeneralCategory, GeneralCategoryGroup},
};

use super::{Alphabet, CodeError, Lexicon, limits::MAX_TYPED_CHARS};

/// Each row counts up from 0. Input methods offer these signs for digits, and Unicode counts them
/// as letters.
const NUMERALS: [&str; 3] =
    ["〇一二三四五六七八九", "영일이삼사오육칠팔구", "零壹贰叁肆伍陆柒捌玖"];

/// Each entry lists the ways to name one colour, in the alphabet's order.
const COLOURS: [&str; 8] = [
    "red 🟥 🔴 ❤ ♥ 紅 红 赤 あか レッド 빨강 빨간 빨 rojo roja красный красная vermelho vermelha rouge rot",
    "orange 🟧 🟠 🧡 橙 橘 だいだい オレンジ 주황 주 naranja anaranjado оранжевый оранжевая laranja",
    "yellow 🟨 🟡 💛 黃 黄 きいろ イエロー 노랑 노란 노 amarillo amarilla жёлтый жёлтая amarelo amarela jaune gelb",
    "green 🟩 🟢 💚 綠 绿 緑 みどり グリーン 초록 녹 초 verde зелёный зелёная vert verte grün gruen",
    "blue 🟦 🔵 💙 藍 蓝 青 あお ブルー 파랑 파란 파 azul синий синяя голубой bleu bleue blau",
    "purple violet 🟪 🟣 💜 紫 むらさき パープル 보라 보 morado morada violeta púrpura фиолетовый фиолетовая roxo roxa violette violett lila",
    "white ⬜ ⚪ 🤍 白 しろ ホワイト 하양 하얀 흰 blanco blanca белый белая branco branca blanc blanche weiß weiss",
    "black ⬛ ⚫ 🖤 黑 黒 くろ ブラック 검정 검은 검 negro negra чёрный чёрная preto preta noir noire schwarz",
];
/// One of these may follow a colour's name, as in "red square" and "紅色".
const AFTER_A_COLOUR: &str = "square circle heart 色 색";
const DIGIT_NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// Reads symbols in all the ways that people type them.
pub(super) fn read(alphabet: Alphabet, typed: &str) -> Result<Vec<u8>, CodeError> {
    match alphabet {
        Alphabet::Digits => digits(typed),
        Alphabet::Colours => colours(typed),
        Alphabet::Letters(lexicon) => letters(lexicon, typed),
    }
}

fn digits(typed: &str) -> Result<Vec<u8>, CodeError> {
    plain(typed)?.chars().map(|sign| value(sign).ok_or(CodeError::NotDigits)).collect()
}

fn letters(lexicon: Lexicon, typed: &str) -> Result<Vec<u8>, CodeError> {
    let alphabet = Alphabet::Letters(lexicon);
    let spelt = |sign: char| match (lexicon, sign) {
        (Lexicon::German, 'Ä') | (_, 'Æ') => "AE".into(),
        (Lexicon::German, 'Ö') | (_, 'Œ') => "OE".into(),
        (Lexicon::German, 'Ü') => "UE".into(),
        (_, 'Ø') => "O".into(),
        (_, 'Ł') => "L".into(),
        // Spanish keeps the mark of Ñ, and Russian that of Й.
        _ if alphabet.symbol(sign).is_some() => sign.into(),
        _ => without_accents(&String::from(sign)),
    };
    let mistake = |sign: char| {
        if sign.is_alphabetic() { CodeError::ForeignLetter { sign } } else { CodeError::NotLetters }
    };
    let text = String::from_iter(plain(typed)?.to_uppercase().chars().map(spelt));
    text.chars().map(|sign| alphabet.symbol(sign).ok_or_else(|| mistake(sign))).collect()
}

fn colours(typed: &str) -> Result<Vec<u8>, CodeError> {
    let fold = |text: &str| plain(text).map(|it| without_accents(&it));
    static NAMES: LazyLock<Vec<(String, u8)>> = LazyLock::new(|| {
        let names = (0..)
            .zip(COLOURS)
            .flat_map(|(symbol, names)| names.split(' ').map(move |name| (name, symbol)));
        names
            .filter_map(|(name, symbol)| Some((without_accents(&plain(name).ok()?), symbol)))
            .collect()
    });
    let (text, mut symbols) = (fold(typed)?, vec![]);
    let mut rest = &text[..];
    while let Some(first) = rest.chars().next() {
        let named = NAMES
            .iter()
            .filter(|(name, _)| rest.starts_with(name))
            .max_by_key(|(name, _)| name.len());
        if let Some((name, symbol)) = named {
            symbols.push(*symbol);
            rest = &rest[name.len()..];
            rest = AFTER_A_COLOUR
                .split(' ')
                .find_map(|word| rest.strip_prefix(&without_accents(word)))
                .unwrap_or(rest);
        } else {
            symbols.push(
                Alphabet::Colours
                    .symbol(first.to_ascii_uppercase())
                    .ok_or(CodeError::UnknownColour)?,
            );
            rest = &rest[first.len_utf8()..];
        }
    }
    Ok(symbols)
}

fn without_accents(text: &str) -> String {
    let parts = DecomposingNormalizerBorrowed::new_nfd().normalize_iter(text.chars());
    parts.filter(|&sign| !is_accent(sign)).collect()
}

/// The marks of other scripts than Latin, Greek and Cyrillic are parts of their letters.
pub(crate) fn is_accent(sign: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&sign)
}

/// A form sends an emoji by its name, such as `:four:` or `:white_large_square:`.
fn without_emoji_names(text: &str) -> String {
    let meaning = |name: &str| {
        let digit = DIGIT_NAMES.iter().position(|&it| it == name).map(|it| it.to_string());
        let letter = name.strip_prefix("regional_indicator_").map(String::from);
        let colour =
            ["_square", "_circle", "_heart"].iter().find_map(|shape| name.strip_suffix(shape));
        let colour =
            colour.map(|it| it.replace("large", "")).or((name == "heart").then(|| "red".into()));
        digit.or(letter).or(colour)
    };
    let pieces = Vec::from_iter(text.split(':'));
    let is_enclosed = |place: usize| place > 0 && place + 1 < pieces.len();
    let read = |(place, &piece): (usize, &&str)| {
        meaning(piece).filter(|_| is_enclosed(place)).unwrap_or_else(|| piece.into())
    };
    Vec::from_iter(pieces.iter().enumerate().map(read)).join(":")
}

/// Gives what was typed in lower case and in Unicode's compatibility form, without separators or a
/// command prefix.
fn plain(typed: &str) -> Result<String, CodeError> {
    if typed.chars().nth(MAX_TYPED_CHARS.into()).is_some() {
        return Err(CodeError::TooLong);
    }
    let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(typed).to_lowercase();
    // The text may be copied from a command that someone else has sent.
    let plain = plain.trim().trim_start_matches("/guess").trim_start();
    let plain = plain.strip_prefix("number:").unwrap_or(plain);
    // A phone draws these letters in blue squares, and two of them as a flag.
    let unboxed = |sign: char| match sign {
        '🇦'..='🇿' => char::from(b'a' + (u32::from(sign) - u32::from('🇦')) as u8),
        _ => sign,
    };
    Ok(without_emoji_names(plain)
        .chars()
        .filter(|&sign| !is_separator(sign))
        .map(unboxed)
        .collect())
}

fn category(sign: char) -> GeneralCategory {
    CodePointMapData::<GeneralCategory>::new().get(sign)
}

/// Combining marks are part of keycap emoji, and keyboards for right-to-left scripts add invisible
/// format characters.
fn is_separator(sign: char) -> bool {
    const MARKUP: [char; 3] = ['`', '|', '~'];
    /// Unicode counts these dashes and dots as symbols.
    const DASHES: [char; 9] = ['−', '➖', '─', '━', '⎯', '∙', '⋅', '→', '\u{1173}'];
    /// The minus key gives this sign in a Japanese input method.
    const LONG_VOWEL: char = 'ー';
    let unread = GeneralCategoryGroup::Punctuation
        .union(GeneralCategoryGroup::Mark)
        .union(GeneralCategoryGroup::Format);
    sign.is_whitespace()
        || sign == LONG_VOWEL
        || MARKUP.contains(&sign)
        || DASHES.contains(&sign)
        || unread.contains(category(sign))
}

fn value(sign: char) -> Option<u8> {
    let numeral = || NUMERALS.iter().find_map(|row| row.chars().position(|it| it == sign));
    decimal_digit(sign).or_else(|| numeral().map(|place| place as u8))
}

/// Unicode encodes each script's digits as a run from 0 to 9, and some runs touch.
pub(crate) fn decimal_digit(sign: char) -> Option<u8> {
    if sign.is_ascii() {
        return sign.to_digit(10).map(|digit| digit as u8);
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
            "４−８−５−１",
            "4➖8➖5➖1",
            ":four::eight::five::one:",
            ":four: 8 :five:1",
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

    #[test]
    fn words_colours_and_baseball_are_read_as_people_type_them() {
        for (preset, code, forms) in [
            (
                Preset::Words,
                "LAMP",
                &["lamp", "Lamp.", "l a m p", "||ＬＡＭＰ||", "🇱🇦🇲🇵", ":regional_indicator_l:amp"]
                    [..],
            ),
            (Preset::Words, "FISH", &["fısh", "FİSH"]),
            (Preset::Words, "CAFE", &["café", "cafe\u{301}"]),
            (
                Preset::Colours,
                "RGBY",
                &[
                    "rgby",
                    "🟥🟩🟦🟨",
                    "🔴 🟢 🔵 🟡",
                    "❤️💚💙💛",
                    "Red, green, blue, yellow",
                    "紅綠藍黃",
                    "红色 绿色 蓝色 黄色",
                    "rojo verde azul amarillo",
                    "красный, зеленый, синий, жёлтый",
                    "빨강 초록색 파랑 노랑",
                    "あか グリーン 青 きいろ",
                    "rouge vert bleu jaune",
                    "rot grün blau gelb",
                    "vermelho verde azul amarelo",
                    ":heart: g b y",
                    "red square g b y",
                    ":red_square::green_circle::blue_heart:y",
                ],
            ),
            (Preset::Baseball, "951", &["9 5 1", "구오일"]),
        ] {
            for typed in forms {
                assert_eq!(preset.shape().read(typed).unwrap().to_string(), code, "{typed}");
            }
        }
        for (preset, typed, cause) in [
            (Preset::Colours, ":heart: r g b y", CodeError::PegCount { expected: 4, found: 5 }),
            (Preset::Colours, ":brown_circle: r g b", CodeError::UnknownColour),
            (Preset::Words, "1234", CodeError::NotLetters),
            (Preset::Words, "cow", CodeError::WordLength { expected: 4, found: 3 }),
            (Preset::Words, "bull", CodeError::RepeatedSign { sign: 'L' }),
            (Preset::Words, "abcd", CodeError::NotAWord),
            (Preset::Colours, "RGBX", CodeError::UnknownColour),
            (Preset::Colours, "red green blue black", CodeError::UnknownColour),
            (Preset::Colours, "RGB", CodeError::PegCount { expected: 4, found: 3 }),
            (Preset::Baseball, "901", CodeError::Zero),
        ] {
            assert_eq!(preset.shape().read(typed), Err(cause), "{typed}");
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
