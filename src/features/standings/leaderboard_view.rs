//! A page of the leaderboard.

use std::collections::BTreeMap;

use super::pages::{Category, LeaderboardQuery, Page, PageNo};
use crate::{
    community::calendar::Period,
    engine::screens::markdown::ranked,
    features::{
        prelude::*,
        results::{Merit, Ranked, Sort, WINS_FOR_AN_AVERAGE, merit},
    },
};

pub const PAGE: ButtonSpec<LeaderboardQuery> = button("page:{}", "button-next");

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

pub fn leaderboard_screen(words: Words, board: &Leaderboard) -> Screen {
    let Leaderboard { query, page, names, .. } = board;
    let line = |line: &Ranked<Merit>| {
        let name = words.name(names.get(&line.player));
        format!("{} · {name} · {}", ranked(line.rank), merit(words, line.merit))
    };
    let body = match page.lines.as_slice() {
        [] => say!(words, "leaderboard-empty"),
        shown => paragraphs([lines(shown.iter().map(line)), lines(page.own.iter().map(line))]),
    };
    let turn = |number: usize, label: &str| {
        let wanted = PageNo::try_from(number as i64).ok().filter(|_| number <= page.of)?;
        let button = PAGE.of(LeaderboardQuery { page: wanted, ..*query });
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

        ..Screen::titled(title, body)
    }
    .with_row(buttons.into_iter().flatten())
}

#[derive(Clone, Debug)]
pub struct Leaderboard {
    pub query: LeaderboardQuery,
    /// The plain leaderboard was empty, so another list stands in for it.
    pub stands_in: bool,
    pub page: Page<Merit>,
    pub names: BTreeMap<PlayerId, Name>,
}
