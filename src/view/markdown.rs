//! The little Markdown that screens use: bold, code, relative times and channel links.

use std::fmt::Display;

use icu_properties::{CodePointMapData, props::BidiClass};
use jiff::Timestamp;

use crate::rules::ids::ChannelId;

/// Makes text from a person show as typed: no emphasis, link, mention or emoji code.
pub fn escape(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for (at, sign) in text.char_indices() {
        let would_start_list = sign == '.' && text[..at].parse::<u64>().is_ok();
        if would_start_list || r"\*_~`|<>#-[]():@".contains(sign) {
            escaped.push('\\');
        }
        escaped.push(sign);
    }
    // Without left-to-right marks, Arabic or Hebrew would turn round a line that it starts, and pull
    // the next number to its far side.
    let class = |sign| CodePointMapData::<BidiClass>::new().get(sign);
    let is_leftward =
        |sign| matches!(class(sign), BidiClass::RightToLeft | BidiClass::ArabicLetter);
    if text.chars().any(is_leftward) { format!("\u{200e}{escaped}\u{200e}") } else { escaped }
}

pub fn code(text: impl Display) -> String {
    format!("`{text}`")
}

/// Shown as "in 5 minutes", in the reader's language, and kept current by their client.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

pub fn channels(channels: &[ChannelId]) -> String {
    channels.iter().map(|channel| format!("<#{channel}>")).collect::<Vec<_>>().join(", ")
}

/// Discord counts UTF-16 units, in which most emoji are two.
pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

pub fn lines(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, "\n")
}

pub fn paragraphs(parts: impl IntoIterator<Item = String>) -> String {
    join(parts, "\n\n")
}

/// Empty parts are left out.
pub fn join(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

/// The leading lines that fit in `room`, and how many did not. Leaves space for saying so.
pub fn fitting(lines: impl IntoIterator<Item = String>, room: usize) -> (Vec<String>, usize) {
    const ROOM_FOR_NOTE: usize = 100;
    let mut lines: Vec<_> = lines.into_iter().collect();
    let mut used = ROOM_FOR_NOTE;
    let fit = lines.iter().take_while(|line| {
        used += length(line) + 1;
        used <= room
    });
    let fit = fit.count();
    let left_out = lines.len() - fit;
    lines.truncate(fit);
    (lines, left_out)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markup_in_a_name_is_disarmed() {
        assert_eq!(escape("**a** <@1> `b`"), r"\*\*a\*\* \<\@1\> \`b\`");
        assert_eq!(escape(r"[x](https://e.io) ||y|| \"), r"\[x\]\(https\://e.io\) \|\|y\|\| \\");
        assert_eq!(escape("نور"), "\u{200e}نور\u{200e}");
        assert_eq!(escape("2. Ann v1.2"), r"2\. Ann v1.2");
    }
}
