//! Text that people supply, made fit to store and show.

use icu_properties::{CodePointSetData, props::BidiControl};

/// Discord's own limit on a display name.
const MAX_NAME_CHARS: usize = 32;

/// A display name on one line.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name(String);

impl Name {
    pub fn new(given: &str) -> Self {
        let name: String = one_line(given).chars().take(MAX_NAME_CHARS).collect();
        Self(if name.is_empty() { "?".into() } else { name.trim_end().into() })
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// One line of at most `MAX` characters, such as a contest's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Label<const MAX: u16>(String);

impl<const MAX: u16> Label<MAX> {
    pub const MAX_CHARS: u16 = MAX;

    /// Unlike a name, it is refused and not cut: whoever typed it can choose again.
    pub fn new(given: &str) -> Option<Self> {
        let line = one_line(given);
        (1..=MAX.into()).contains(&line.chars().count()).then_some(Self(line))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn matches(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_short_harmless_line() {
        assert_eq!(Name::new(" a\nb\u{202e}\u{1b}[2J").as_str(), "a b [2J");
        assert_eq!(Name::new("\u{202e}").as_str(), "?");
        assert_eq!(Name::new(&"牛".repeat(40)).as_str(), "牛".repeat(32));
        assert_eq!(Name::new("👩‍🌾 Zoë").as_str(), "👩‍🌾 Zoë");
    }
}
