//! The daily puzzle: one's own board, and what may be shown of it to everyone.

use jiff::civil::Date;

use super::{
    Placement, Screen, Tone, Words,
    markdown::{join, lines, paragraphs, relative},
    play::{GameView, ROOM},
};
use crate::app::{Aftermath, Shared};

impl GameView<'_> {
    pub fn daily(self, day: Date) -> String {
        let heading = say!(self.words, "daily-day", day = day.to_string());
        let board = self.one_own_board(say!(self.words, "daily-start"));
        paragraphs([lines([heading, board]), self.after_daily()])
    }

    fn after_daily(self) -> String {
        let Some(Aftermath::Streak { days, next_puzzle }) = self.report.aftermath else {
            return String::new();
        };
        let next = match next_puzzle {
            Some(midnight) => say!(self.words, "daily-next", when = relative(midnight)),
            None => say!(self.words, "daily-next-ready"),
        };
        let points = self
            .report
            .points
            .first()
            .map(|&(_, count)| say!(self.words, "daily-points", count = count));
        lines([points.unwrap_or_default(), streak(self.words, days), next])
    }
}

fn streak(words: Words, days: usize) -> String {
    if days == 0 { String::new() } else { say!(words, "daily-streak", count = days) }
}

pub(super) fn shared(words: Words, shared: &Shared) -> Screen {
    let words = words.under(shared.preset);
    let (name, day, count) =
        (words.name(Some(&shared.name)), shared.day.to_string(), shared.scores.len());
    let (headline, tone) = match shared.streak {
        0 => (say!(words, "daily-shared-unsolved", name = name, day = day), Tone::Over),
        _ => (
            say!(words, "daily-shared-solved", name = name, day = day, count = count),
            Tone::Victory,
        ),
    };
    let rows =
        shared.scores.iter().map(|&score| join([words.score(score), words.pegs(score)], " "));
    let closing = lines([streak(words, shared.streak), say!(words, "daily-invite")]);
    let body = paragraphs([headline, words.list(rows, ROOM), closing]);
    let screen = Screen::titled(say!(words, "title-daily"), body).placed(Placement::PUBLIC);
    Screen { tone, footer: words.legend(), ..screen }
}
