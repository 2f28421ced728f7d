//! Turning a [`Screen`] into text for a terminal.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use fluent_bundle::FluentArgs;
use jiff::Timestamp;

use crate::{
    community::text::Name,
    engine::screens::{Screen, Tone, Words},
    features::play::KEYPAD,
};

const CODE_FENCE: &str = "```";
const BOLD: Style = Style::new().bold();
const DIM: Style = Style::new().dimmed();
const CODE: Style = AnsiColor::Cyan.on_default().bold();

pub(super) struct Painter {
    pub words: Words,
    pub now: Timestamp,
    pub colour: bool,
    /// Lines are broken between words to fit this many columns.
    pub width: usize,
}

impl Painter {
    /// `guest` names whom a private screen is for, if that is not the usual player.
    pub fn screen(&self, screen: &Screen, guest: Option<&Name>) -> String {
        let mut lines = vec![];
        lines.extend(guest.map(|guest| {
            let variables = FluentArgs::from_iter([("name", guest.as_str())]);
            self.styled(
                DIM,
                &format!("({})", self.words.message("terminal-private", Some(&variables))),
            )
        }));
        lines.extend(screen.copyable.lines().map(|line| self.markdown(line)));
        lines.extend((!screen.title.is_empty()).then(|| self.styled(BOLD, &screen.title)));
        lines.extend(
            screen.body.lines().filter(|&line| line != CODE_FENCE).map(|line| self.markdown(line)),
        );
        lines.extend(screen.footer.lines().map(|line| self.styled(DIM, line)));
        // A terminal has a keyboard.
        let keys = screen.keys().filter(|key| KEYPAD.id.read(&key.id()).is_none());
        let keys: Vec<_> = keys.map(|key| self.styled(BOLD, &format!("[{}]", key.label))).collect();
        lines.extend((!keys.is_empty()).then(|| keys.join(" ")));

        let edge = match screen.tone {
            Tone::Calm => AnsiColor::Magenta,
            Tone::Playing => AnsiColor::Blue,
            Tone::Victory => AnsiColor::Green,
            Tone::Over => AnsiColor::BrightBlack,
            Tone::Warning => AnsiColor::Yellow,
        };
        let edge = if self.colour { self.styled(edge.on_default(), "▌ ") } else { String::new() };
        let wrapping =
            textwrap::Options::new(self.width).initial_indent(&edge).subsequent_indent(&edge);
        lines
            .iter()
            .fold(String::new(), |text, line| text + &textwrap::fill(line, &wrapping) + "\n")
            + "\n"
    }

    fn styled(&self, style: Style, text: &str) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.into() }
    }

    fn markdown(&self, line: &str) -> String {
        let (mut painted, mut bold, mut signs) = (String::new(), false, line.chars());
        while let Some(sign) = signs.next() {
            let rest = signs.as_str();
            let skipped = match sign {
                '\\' => {
                    painted.extend(signs.next());
                    continue;
                }
                '*' if let Some(after) = rest.strip_prefix('*') => {
                    bold = !bold;
                    after
                }
                '~' if let Some(after) = rest.strip_prefix('~') => after,
                '`' if let Some((code, after)) = rest.split_once('`') => {
                    // Without colour, the backticks are what sets a code apart.
                    painted +=
                        &if self.colour { self.styled(CODE, code) } else { format!("`{code}`") };
                    after
                }
                '<' if let Some((tag, after)) = rest.split_once('>') => {
                    painted += &self
                        .relative_time(tag)
                        .or_else(|| absolute_time(tag))
                        .unwrap_or_else(|| tag.into());
                    after
                }
                _ => {
                    painted.push(sign);
                    continue;
                }
            };
            signs = skipped.chars();
            if self.colour {
                let _ = if bold { write!(painted, "{BOLD}") } else { write!(painted, "{BOLD:#}") };
            }
        }
        painted
    }

    fn relative_time(&self, tag: &str) -> Option<String> {
        let then: i64 = tag.strip_prefix("t:")?.strip_suffix(":R")?.parse().ok()?;
        let (key, count) = match (then - self.now.as_second()).max(0) {
            seconds @ ..100 => ("terminal-in-seconds", seconds),
            seconds @ ..6000 => ("terminal-in-minutes", (seconds + 30) / 60),
            seconds => ("terminal-in-hours", (seconds + 1800) / 3600),
        };
        Some(self.words.message(key, Some(&FluentArgs::from_iter([("count", count)]))))
    }
}

fn absolute_time(tag: &str) -> Option<String> {
    let (seconds, style) = tag.strip_prefix("t:")?.split_once(':')?;
    let then = Timestamp::from_second(seconds.parse().ok()?).ok()?;
    Some(then.strftime(if style == "D" { "%F" } else { "%F %R UTC" }).to_string())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::screens::markdown::escape;

    #[test]
    fn markup_is_read_and_names_come_out_as_typed() {
        let painter = Painter {
            words: Words::plain(Default::default()),
            now: Timestamp::UNIX_EPOCH,
            colour: false,
            width: 20,
        };
        let name = r"**<t:1:R>`\";
        let line = format!("**{}** `4851` <t:300:R>", escape(name));
        assert_eq!(painter.markdown(&line), format!("{name} `4851` in 5 min"));
        assert_eq!(painter.markdown("<t:86400:D>, <t:60:F>"), "1970-01-02, 1970-01-01 00:01 UTC");
        let table = Screen { body: "🏳️ ~~Ana~~\n```\n#1\n```".into(), ..Screen::default() };
        assert_eq!(painter.screen(&table, None), "🏳️ Ana\n#1\n\n");
        let long = Screen::private("The secret has four different digits.".into());
        assert_eq!(painter.screen(&long, None), "The secret has four\ndifferent digits.\n\n");
    }
}
