//! The picture of a server's players and games, week by week.

use super::activity::Week;
use crate::{
    chart::{Anchor, BLUE, Canvas, FAINT_INK, GRID, INK, ORANGE, label},
    community::language::Language,
};

const LEFT: f64 = 30.0;
const RIGHT: f64 = 850.0;
const PANEL: f64 = 230.0;
const TALLEST_BAR: f64 = 130.0;

/// Players and games each get a panel, since their numbers are far apart.
pub fn activity(weeks: &[Week], language: Language) -> Option<Vec<u8>> {
    let mut canvas = Canvas::new((880, 520));
    let width = (RIGHT - LEFT) / weeks.len() as f64;
    let middle = |week: usize| LEFT + width * (week as f64 + 0.5);
    let players = Vec::from_iter(weeks.iter().map(|it| it.players));
    let games = Vec::from_iter(weeks.iter().map(|it| it.games));
    for (floor, key, colour, counts) in
        [(PANEL, "chart-players", BLUE, players), (2.0 * PANEL, "chart-games", ORANGE, games)]
    {
        canvas.text(
            (LEFT, floor - PANEL + 48.0),
            Anchor::Start,
            26.0,
            colour,
            &label(language, key),
        );
        canvas.line(&[(LEFT, floor), (RIGHT, floor)], GRID);
        let most = counts.iter().copied().max().unwrap_or_default().max(1);
        for (week, &count) in counts.iter().enumerate() {
            let height = TALLEST_BAR * count as f64 / most as f64;
            if count > 0 {
                canvas.rectangle((middle(week) - 22.0, floor - height), (44.0, height), colour);
            }
            canvas.text(
                (middle(week), floor - height - 8.0),
                Anchor::Middle,
                17.0,
                INK,
                &count.to_string(),
            );
        }
    }
    for (place, week) in weeks.iter().enumerate() {
        let day = week.monday.strftime("%m-%d").to_string();
        canvas.text((middle(place), 2.0 * PANEL + 32.0), Anchor::Middle, 17.0, FAINT_INK, &day);
    }
    canvas.png()
}
