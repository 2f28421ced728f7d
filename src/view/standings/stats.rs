//! A player's record, with its histogram as a picture or as text.

use crate::view::{
    File, Placement, Screen, Words,
    markdown::{join, lines, paragraphs},
};
use crate::{
    app::Stats,
    community::record::{BARS, Histogram},
};

/// The longest text bar, in blocks. More would wrap on a phone.
const BAR_WIDTH: usize = 10;

pub fn screen(words: Words, stats: &Stats) -> Screen {
    let (name, title) = (words.name(Some(&stats.name)), say!(words, "stats-title"));
    if stats.record.games == 0 {
        return Screen::titled(title, say!(words, "stats-none", name = name))
            .placed(Placement::PUBLIC);
    }
    let chart = match &stats.picture {
        _ if stats.record.histogram.boards() == 0 => String::new(),
        Some(_) => {
            lines([say!(words, "stats-chart"), say!(words, "stats-chart-key", name = &name)])
        }
        None => {
            lines([say!(words, "stats-chart"), text_bars(stats), say!(words, "stats-bars-key")])
        }
    };
    let body = paragraphs([lines([format!("**{name}**"), figures(words, stats)]), chart]);
    let file = stats.picture.clone().map(|bytes| File {
        name: "attempts.png",
        bytes,
        alt_text: Some(alt_text(words, &stats.record.histogram)),
    });
    Screen { file, ..Screen::titled(title, body).placed(Placement::PUBLIC) }
}

fn figures(words: Words, Stats { record, daily, rating, skill, .. }: &Stats) -> String {
    let (games, wins, streak) = (record.games, record.wins, record.win_streak);
    let average = format!("{:.2}", record.average_attempts());
    let figures = [
        Some(say!(
            words,
            "stats-games",
            games = games,
            wins = wins,
            percent = (100 * wins + games / 2) / games
        )),
        record
            .fewest_attempts
            .map(|best| say!(words, "stats-attempts", average = average, best = best)),
        Some(say!(words, "stats-streak", current = streak.current, best = streak.best)),
        (daily.best > 0)
            .then(|| say!(words, "stats-daily", current = daily.current, best = daily.best)),
        rating.map(|rating| say!(words, "stats-rating", rating = rating)),
        skill.map(|skill| say!(words, "stats-skill", skill = skill)),
    ];
    lines(figures.into_iter().flatten())
}

fn text_bars(Stats { record, perfect, .. }: &Stats) -> String {
    let (counts, ideal) = (record.histogram.0, perfect.shares());
    let most = counts.into_iter().max().unwrap_or(1);
    let bars = (0..BARS).filter(|&bar| counts[bar] > 0 || ideal[bar] > 0.0).map(|bar| {
        let blocks = "█".repeat((counts[bar] * BAR_WIDTH).div_ceil(most));
        let (label, percent) = (Histogram::label(bar), 100.0 * ideal[bar]);
        format!("`{label:>3} {blocks:<BAR_WIDTH$}` {} ({percent:.0}%)", counts[bar])
    });
    lines(bars)
}

fn alt_text(words: Words, histogram: &Histogram) -> String {
    let bars = histogram.0.into_iter().enumerate().filter(|&(_, count)| count > 0);
    let bars = bars.map(|(bar, count)| format!("{}: {count}", Histogram::label(bar)));
    say!(words, "stats-alt", bars = join(bars, ", "))
}
