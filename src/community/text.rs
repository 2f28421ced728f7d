//! Text that people supply, made fit to store and show.

use std::{collections::HashMap, sync::Arc};

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use icu_properties::{
    CodePointSetData,
    props::{BidiControl, DefaultIgnorableCodePoint, GraphemeExtend},
};

use crate::rules::{decimal_digit, is_accent};

/// Discord sets this limit on a display name.
const MAX_NAME_CHARS: usize = 32;

/// A display name on one line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(Arc<str>);

impl Name {
    pub fn new(given: &str) -> Self {
        Self::first_visible([given])
    }

    /// Picks the first of someone's names that has a visible character.
    pub fn first_visible<'a>(names: impl IntoIterator<Item = &'a str>) -> Self {
        let cut = |given| String::from_iter(one_line(given).chars().take(MAX_NAME_CHARS));
        let visible = names.into_iter().map(cut).find(|name| name.chars().any(is_visible));
        Self(visible.as_deref().map_or("?", str::trim_end).into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Numbers the names that a reader could take for each other: "Alex (1)" and "Alex (2)".
    pub fn tell_apart<'a>(names: impl IntoIterator<Item = &'a mut Self>) {
        let names = Vec::from_iter(names);
        if names.len() < 2 {
            return;
        }
        let mut alike: HashMap<String, Vec<&mut Self>> = HashMap::new();
        for name in names {
            alike.entry(name.look()).or_default().push(name);
        }
        for twins in alike.into_values().filter(|twins| twins.len() > 1) {
            for (number, name) in (1..).zip(twins) {
                name.0 = format!("{} ({number})", name.0).into();
            }
        }
    }

    /// Leaves out a number in brackets, so that nobody can pose as a numbered twin.
    fn look(&self) -> String {
        let numbered = self.0.strip_suffix(')').and_then(|name| name.rsplit_once('('));
        let stem = numbered.filter(|(_, number)| number.parse::<usize>().is_ok());
        let stem = stem.map_or(self.as_str(), |(stem, _)| stem);
        unicode_security::skeleton(stem).filter(|&sign| !is_blank(sign)).collect()
    }
}

fn is_blank(sign: char) -> bool {
    const EMPTY_BRAILLE: char = '\u{2800}';
    sign.is_whitespace()
        || sign == EMPTY_BRAILLE
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(sign)
}

fn is_visible(sign: char) -> bool {
    !is_blank(sign) && !CodePointSetData::new::<GraphemeExtend>().contains(sign)
}

/// One line of at most `MAX` characters, such as a contest's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label<const MAX: u16>(String);

impl<const MAX: u16> Label<MAX> {
    pub const MAX_CHARS: u16 = MAX;

    /// A label that does not fit is refused rather than cut like a name, since whoever typed it can
    /// choose again.
    pub fn new(given: &str) -> Option<Self> {
        Self::stored(given).filter(|label| label.0.chars().any(is_visible))
    }

    /// A label that shows nothing may be in the database, and must not make its event unreadable.
    pub fn stored(text: &str) -> Option<Self> {
        let line = one_line(text);
        (1..=MAX.into()).contains(&line.chars().count()).then_some(Self(line))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Compares the two once they are folded.
    pub fn is(&self, text: &str) -> bool {
        fold(&self.0) == fold(text)
    }
}

/// Leaves out all that keyboards disagree on: case, width, accents, the shapes of digits, quotes and dashes,
/// spacing, and whether a sign is drawn as an emoji.
pub fn fold(text: &str) -> String {
    let is_ignorable =
        |sign: &char| CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(*sign);
    let plain = |sign| match sign {
        '‘' | '’' | '‚' | 'ʼ' | '`' | '´' | '′' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‐'..='―' | '−' => '-',
        sign => decimal_digit(sign).map_or(sign, |digit| char::from(b'0' + digit)),
    };
    let parts = DecomposingNormalizerBorrowed::new_nfkd().normalize_iter(text.chars().map(plain));
    let kept = parts.filter(|sign| !is_accent(*sign) && !is_ignorable(sign));
    let whole = String::from_iter(ComposingNormalizerBorrowed::new_nfc().normalize_iter(kept));
    Vec::from_iter(whole.to_lowercase().split_whitespace()).join(" ")
}

/// Drops what could reach beyond the text itself: line breaks, terminal escapes, and the marks
/// that turn the rest of a line around.
fn one_line(given: &str) -> String {
    let turns_text = CodePointSetData::new::<BidiControl>();
    let signs = given.chars().filter(|&sign| !turns_text.contains(sign));
    let breaks_line = |sign: char| sign.is_control() || matches!(sign, '\u{2028}' | '\u{2029}');
    let line: String = signs.map(|sign| if breaks_line(sign) { ' ' } else { sign }).collect();
    line.trim().into()
}

pub fn title(name: &ContestName, season: Option<u32>) -> String {
    season.map_or(name.as_str().into(), |number| format!("{} #{number}", name.as_str()))
}

pub type ContestName = Label<60>;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blank_name_gives_way_to_the_next() {
        for blank in ["\u{3164}", "\u{2800} \u{200b}", "\u{301}", "\u{115f}\u{1160}"] {
            assert_eq!(Name::first_visible([blank, "ana"]).as_str(), "ana");
            assert_eq!(Name::new(blank).as_str(), "?");
        }
    }

    #[test]
    fn names_that_look_alike_are_numbered() {
        let mut names = ["Alex", "Ben", "Аlex", "AIex\u{200b}", "Alex (1)"].map(Name::new);
        Name::tell_apart(&mut names);
        assert_eq!(
            names.map(|name| name.0.to_string()),
            ["Alex (1)", "Ben", "Аlex (2)", "AIex\u{200b} (3)", "Alex (1) (4)"]
        );
    }

    #[test]
    fn a_label_must_show_something() {
        for blank in ["\u{200b}", "\u{3164} \u{2800}", "\u{301}", "\u{fe0f}\u{2060}"] {
            assert_eq!(Label::<60>::new(blank), None);
            assert!(Label::<60>::stored(blank).is_some());
        }
        assert!(Label::<60>::new("🏆").is_some());
    }

    #[test]
    fn a_label_is_found_however_a_phone_types_it() {
        for (stored, typed) in [
            ("Moo's Cup", "moo’s  cup"),
            ("Café \"Open\"", "CAFE “open”"),
            ("Cup 2 - A", "Ｃｕｐ　２ – A"),
            ("Cup ❤️", "Cup ❤"),
        ] {
            assert!(Label::<60>::new(stored).unwrap().is(typed), "{typed}");
        }
        assert!(!Label::<60>::new("ガイ").unwrap().is("カイ"));
    }

    #[test]
    fn a_name_is_one_short_harmless_line() {
        assert_eq!(Name::new(" a\nb\u{202e}\u{1b}[2J").as_str(), "a b [2J");
        assert_eq!(Name::new("\u{202e}").as_str(), "?");
        assert_eq!(Name::new(&"牛".repeat(40)).as_str(), "牛".repeat(32));
        assert_eq!(Name::new("👩‍🌾 Zoë").as_str(), "👩‍🌾 Zoë");
    }
}
