//! A player's record, with its histogram as a picture or as text.

use super::record::{BARS, Histogram, Record};
use crate::{
    engine::screens::File,
    features::{
        daily::Streak,
        prelude::*,
        results::rating::{Rating, told_rating},
        training::own_screens,
    },
};

/// The longest text bar has this many blocks. More would wrap on a phone.
const BAR_WIDTH: usize = 10;

pub fn stats_screen(words: Words, stats: &Stats) -> Screen {
    let name = words.name(Some(&stats.name));
    let title = join(
        [say!(words, "stats-title"), stats.rules.map(<&str>::from).unwrap_or_default().into()],
        " · ",
    );
    if figures(words, stats).is_empty() {
        return Screen::titled(title, say!(words, "stats-none", name = name))
            .with_row(words.keys(own_screens()))
            .placed(Placement::PUBLIC);
    }
    let boards = stats.record.histogram.boards();
    let heading =
        say!(words, "stats-chart", count = boards, rules = <&str>::from(stats.record.charted));
    let key = (stats.perfect.boards() > 0).then(|| say!(words, "stats-bars-key"));
    let chart = match &stats.picture {
        _ if boards == 0 => String::new(),
        Some(_) => heading,
        None => lines([heading, text_bars(stats), key.unwrap_or_default()]),
    };
    let body = paragraphs([
        lines([format!("**{name}**"), figures(words, stats)]),
        calendar(words, stats),
        chart,
    ]);
    let file = stats.picture.clone().map(|bytes| File {
        name: "attempts.png".into(),
        bytes,
        alt_text: Some(alt_text(words, &stats.record.histogram)),
    });
    Screen { file, ..Screen::titled(title, body).placed(Placement::PUBLIC) }
        .with_row(words.keys(own_screens()))
}

fn figures(
    words: Words,
    Stats { record, daily, rating, puzzle_rating, skill, .. }: &Stats,
) -> String {
    let (games, wins, streak) = (record.games, record.wins, record.win_streak);
    let average = format!("{:.2}", record.average_attempts());
    let figures = [
        (100 * wins + games / 2).checked_div(games).map(|percent| {
            say!(words, "stats-games", games = games, wins = wins, percent = percent)
        }),
        (record.helped > 0).then(|| say!(words, "stats-helped", count = record.helped)),
        record
            .fewest_attempts
            .map(|best| say!(words, "stats-attempts", average = average, best = best)),
        (games > 0)
            .then(|| say!(words, "stats-streak", current = streak.current, best = streak.best)),
        (daily.best > 0)
            .then(|| say!(words, "stats-daily", current = daily.current, best = daily.best)),
        rating.map(|rating| say!(words, "stats-rating", rating = told_rating(words, rating))),
        puzzle_rating
            .map(|rating| say!(words, "stats-puzzle-rating", rating = told_rating(words, rating))),
        skill.map(|skill| say!(words, "stats-skill", skill = skill)),
    ];
    lines(figures.into_iter().flatten())
}

/// Draws a line for each week. The marks differ in shape, so they need no colour.
fn calendar(words: Words, Stats { calendar, .. }: &Stats) -> String {
    if calendar.played.is_empty() {
        return String::new();
    }
    let days = Vec::from_iter(
        calendar.first.series(jiff::Span::new().days(1)).take_while(|&day| day <= calendar.today),
    );
    let mark = |day: &Date| match calendar.played.iter().find(|it| it.0 == *day) {
        Some((_, true)) => "✅",
        Some((_, false)) => "❌",
        None => "▫️",
    };
    let weeks = days
        .chunks(7)
        .skip_while(|week| calendar.played.iter().all(|it| !week.contains(&it.0)))
        .map(|week| format!("`{}` {}", week[0], String::from_iter(week.iter().map(mark))));
    lines([say!(words, "stats-calendar"), lines(weeks), say!(words, "stats-calendar-key")])
}

fn text_bars(Stats { record, perfect, .. }: &Stats) -> String {
    let (counts, ideal) = (record.histogram.0, perfect.shares());
    let most = counts.into_iter().max().unwrap_or(1);
    let bars = (0..BARS).filter(|&bar| counts[bar] > 0 || ideal[bar] > 0.0).map(|bar| {
        let blocks = "█".repeat((counts[bar] * BAR_WIDTH).div_ceil(most));
        let (label, percent) = (Histogram::label(bar), 100.0 * ideal[bar]);
        let ideal = if perfect.boards() > 0 { format!(" ({percent:.0}%)") } else { String::new() };
        format!(
            "`{label:>3} {blocks:<BAR_WIDTH$}` {:.0}%{ideal}",
            100.0 * record.histogram.shares()[bar]
        )
    });
    lines(bars)
}

fn alt_text(words: Words, histogram: &Histogram) -> String {
    let bars = histogram.0.into_iter().enumerate().filter(|&(_, count)| count > 0);
    let bars = bars.map(|(bar, count)| format!("{}: {count}", Histogram::label(bar)));
    say!(words, "stats-alt", bars = join(bars, ", "))
}

#[derive(Clone, Debug)]
pub struct Stats {
    pub name: Name,
    /// The record covers only this preset, or every preset if none is given.
    pub rules: Option<Preset>,
    pub record: Record,
    pub daily: Streak,
    pub calendar: Calendar,
    pub rating: Option<Rating>,
    pub puzzle_rating: Option<Rating>,
    pub skill: Option<usize>,
    pub perfect: Histogram,
    /// The picture is a PNG of the two histograms.
    pub picture: Option<Vec<u8>>,
}

/// The dailies of the last few weeks, from a Monday up to today.
#[derive(Clone, Debug)]
pub struct Calendar {
    pub first: Date,
    pub today: Date,
    /// Each day that was played comes with whether it was solved.
    pub played: Vec<(Date, bool)>,
}
