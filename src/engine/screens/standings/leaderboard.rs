//! A page of the leaderboard.

use crate::{
    community::{
        calendar::Period,
        ranking::{
            Category, LeaderboardQuery, Merit, PageNo, Ranked, Sort, Tally, WINS_FOR_AN_AVERAGE,
        },
    },
    engine::{
        button::Button,
        messages::Placement,
        screens::{
            markdown::{join, lines, paragraphs},
            screen::{Key, Screen},
            words::Words,
        },
        standings::{Leaderboard, Showing},
    },
    rules::game::Visibility,
};

/// A rank is never written as `1.`, which Discord would take for a list and renumber.
pub fn place(rank: usize) -> String {
    match rank {
        1 => "🥇 **1**".into(),
        2 => "🥈 **2**".into(),
        3 => "🥉 **3**".into(),
        _ => format!("**{rank}**"),
    }
}

fn tally(words: Words, tally: Tally) -> String {
    let average =
        tally.average().map(|it| say!(words, "leaderboard-average", average = format!("{it:.2}")));
    join([say!(words, "leaderboard-wins", wins = tally.wins), average.unwrap_or_default()], " · ")
}

pub fn merit(words: Words, merit: Merit) -> String {
    match merit {
        Merit::Wins(wins) => tally(words, wins),
        Merit::Rating { points, duels } => {
            say!(words, "leaderboard-rating", rating = points, duels = duels)
        }
        Merit::Streak(days) => say!(words, "leaderboard-streak", count = days),
        Merit::Guesses(count) => say!(words, "guesses", count = count),
        Merit::Points(count) => say!(words, "points", count = count),
    }
}

/// Ratings and streaks describe the present, so no period or sort applies to them.
fn title_and_order(words: Words, query: &LeaderboardQuery) -> (String, String) {
    let title = say!(words, &format!("leaderboard-{}", <&str>::from(query.category)));
    let order = match (query.category, query.sort) {
        (Category::Duel, _) => return (title, say!(words, "leaderboard-by-rating")),
        (Category::Daily, _) => return (title, say!(words, "leaderboard-by-streak")),
        (Category::Points, _) => String::new(),
        (_, Sort::Wins) => say!(words, "leaderboard-by-wins"),
        (_, Sort::Attempts) => say!(words, "leaderboard-by-attempts", wins = WINS_FOR_AN_AVERAGE),
    };
    let period = (query.period != Period::All).then(|| words.choice("period", query.period.into()));
    let rules = query.rules.map(<&str>::from).unwrap_or_default();
    (join([title, rules.into(), period.unwrap_or_default()], " · "), order)
}

pub fn screen(words: Words, board: &Leaderboard, showing: Showing) -> Screen {
    let Leaderboard { query, page, names, .. } = board;
    let line = |line: &Ranked<Merit>| {
        let name = words.name(names.get(&line.player));
        format!("{} · {name} · {}", place(line.rank), merit(words, line.merit))
    };
    let body = match page.lines.as_slice() {
        [] => say!(words, "leaderboard-empty"),
        shown => paragraphs([lines(shown.iter().map(line)), lines(page.own.iter().map(line))]),
    };
    let turn = |number: usize, label: &str| {
        let wanted = PageNo::try_from(number as i64).ok().filter(|_| number <= page.of)?;
        let button = Button::Page(LeaderboardQuery { page: wanted, ..*query });
        Some(Key::new(button, say!(words, label)))
    };
    let buttons = [turn(page.number - 1, "button-previous"), turn(page.number + 1, "button-next")];
    let paging =
        (page.of > 1).then(|| say!(words, "leaderboard-page", page = page.number, pages = page.of));
    let (title, order) = title_and_order(words, query);
    let category = <&str>::from(query.category);
    let stand_in = board.stands_in.then(|| say!(words, &format!("leaderboard-instead-{category}")));
    let body = paragraphs([stand_in.unwrap_or_default(), body]);
    let counts = say!(words, &format!("leaderboard-counts-{category}"));
    Screen {
        footer: lines([counts, order, paging.unwrap_or_default()]),
        placement: match showing {
            Showing::New => Placement::PUBLIC,
            Showing::InPlace => Placement::InPlace(Visibility::Public),
        },
        ..Screen::titled(title, body)
    }
    .with_row(buttons.into_iter().flatten())
}
