//! The little Markdown that screens use: bold, code, relative times and channel links.

use std::fmt::Display;

use icu_properties::{CodePointMapData, props::BidiClass};
use jiff::Timestamp;

use crate::rules::ids::{ChannelId, RoleId};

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

/// Like [`escape`], but a custom emoji, a mention or a bare link is shown. In an embed, no mention pings.
pub fn escape_all_but_tags(text: &str) -> String {
    let (mut shown, mut plain_from, mut at) = (String::new(), 0, 0);
    while let Some(sign) = text[at..].chars().next() {
        let starts_word = text[..at].chars().next_back().is_none_or(char::is_whitespace);
        let Some(tag) =
            leading_tag(&text[at..]).or(leading_link(&text[at..]).filter(|_| starts_word))
        else {
            at += sign.len_utf8();
            continue;
        };
        shown = shown + &escape(&text[plain_from..at]) + tag;
        at += tag.len();
        plain_from = at;
    }
    shown + &escape(&text[plain_from..])
}

fn leading_tag(text: &str) -> Option<&str> {
    let (inside, _) = text.strip_prefix('<')?.split_once('>')?;
    let kind = inside.trim_end_matches(|sign: char| sign.is_ascii_digit());
    let emoji =
        kind.trim_start_matches('a').strip_prefix(':').and_then(|name| name.strip_suffix(':'));
    let is_emoji = emoji
        .is_some_and(|name| name.chars().all(|sign| sign.is_ascii_alphanumeric() || sign == '_'));
    let is_tag = is_emoji || ["@", "@!", "@&", "#"].contains(&kind);
    (is_tag && kind != inside).then(|| &text[..inside.len() + 2])
}

fn leading_link(text: &str) -> Option<&str> {
    let link = text.split_whitespace().next().filter(|_| text.starts_with("http"))?;
    let address = link.strip_prefix("https://").or(link.strip_prefix("http://"))?;
    let is_plain = |sign: char| sign.is_ascii_alphanumeric() || "-._~:/?#&=%+,;!".contains(sign);
    (address.starts_with(char::is_alphanumeric) && address.chars().all(is_plain)).then_some(link)
}

pub fn code(text: impl Display) -> String {
    format!("`{text}`")
}

/// Writes a time that is shown like "in 5 minutes", in the reader's language, and is kept current
/// by their client.
pub fn relative(time: Timestamp) -> String {
    format!("<t:{}:R>", time.as_second())
}

/// Writes the weekday, date and time, which each reader sees in their own time zone.
pub fn absolute(time: Timestamp) -> String {
    format!("<t:{}:F>", time.as_second())
}

pub fn date(time: Timestamp) -> String {
    format!("<t:{}:D>", time.as_second())
}

pub fn stopwatch(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn role(role: RoleId) -> String {
    format!("<@&{role}>")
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
    let parts = parts.into_iter().filter(|part| !part.is_empty());
    parts.reduce(|text, part| text + between + &part).unwrap_or_default()
}

/// Returns the leading lines that fit in `room`, and how many did not fit. It leaves space for
/// saying so.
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

/// A rank is never written as `1.`, which Discord would take for a list and renumber.
pub fn ranked(rank: usize) -> String {
    match rank {
        1 => "🥇 **1**".into(),
        2 => "🥈 **2**".into(),
        3 => "🥉 **3**".into(),
        _ => format!("**{rank}**"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prize_keeps_its_emoji_mentions_and_bare_links_and_nothing_else() {
        for shown in ["<:gem_1:12><a:spin:34> and <@&56>", "see https://e.io/a_b?c=1 in <#78>"] {
            assert_eq!(escape_all_but_tags(shown), shown);
        }
        for text in
            ["[free](https://e.io)", "https://e.io[x](https://o.io)", "**<t:1:R>** <@&> @everyone"]
        {
            assert_eq!(escape_all_but_tags(text), escape(text));
        }
    }

    #[test]
    fn markup_in_a_name_is_disarmed() {
        assert_eq!(escape("**a** <@1> `b`"), r"\*\*a\*\* \<\@1\> \`b\`");
        assert_eq!(escape(r"[x](https://e.io) ||y|| \"), r"\[x\]\(https\://e.io\) \|\|y\|\| \\");
        assert_eq!(escape("نور"), "\u{200e}نور\u{200e}");
        assert_eq!(escape("2. Ann v1.2"), r"2\. Ann v1.2");
    }
}
