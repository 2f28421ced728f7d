//! A page of the leaderboard.

use super::{
    Key, Placement, Screen, Words,
    markdown::{lines, paragraphs},
};
use crate::{
    app::{Button, Leaderboard, Showing},
    community::ranking::{LeaderboardQuery, PageNo, Ranked, Tally},
};

/// A rank is never written as `1.`, which Discord would take for a list and renumber.
pub(super) fn place(rank: usize) -> String {
    match rank {
        1 => "🥇 **1**".into(),
        2 => "🥈 **2**".into(),
        3 => "🥉 **3**".into(),
        _ => format!("**{rank}**"),
    }
}

pub(super) fn tally(words: Words, tally: Tally) -> String {
    let average = format!("{:.2}", tally.average());
    say!(words, "leaderboard-wins", wins = tally.wins, average = average)
}

pub(super) fn screen(words: Words, board: &Leaderboard, showing: Showing) -> Screen {
    let Leaderboard { query, page, names } = board;
    let line = |line: &Ranked<Tally>| {
        let name = words.name(names.get(&line.player));
        format!("{} · {name} · {}", place(line.rank), tally(words, line.merit))
    };
    let body = match page.lines.as_slice() {
        [] => say!(words, "leaderboard-empty"),
        shown => paragraphs([lines(shown.iter().map(line)), lines(page.own.iter().map(line))]),
    };
    let turn = |number: usize, label: &str| {
        let wanted = PageNo::try_from(number as i64).ok().filter(|_| number <= page.of)?;
        let button = Button::Page(LeaderboardQuery { page: wanted, ..*query });
        Some(Key { button, label: say!(words, label) })
    };
    let buttons = [turn(page.number - 1, "button-previous"), turn(page.number + 1, "button-next")];
    let paging =
        (page.of > 1).then(|| say!(words, "leaderboard-page", page = page.number, pages = page.of));
    let title = say!(words, &format!("leaderboard-{}", <&str>::from(query.category)));
    Screen {
        footer: lines([say!(words, "leaderboard-by-wins"), paging.unwrap_or_default()]),
        buttons: buttons.into_iter().flatten().collect(),
        placement: match showing {
            Showing::New => Placement::Public,
            Showing::InPlace => Placement::InPlace,
        },
        ..Screen::titled(title, body)
    }
}
