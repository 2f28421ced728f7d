//! The picture in `Progress`.

use crate::{
    chart::{Anchor, BLUE, Canvas, FAINT_INK, GRID, ORANGE, label},
    community::language::Language,
};

/// A running average is taken over this many games.
pub const RECENT: usize = 10;

const LEFT: f64 = 88.0;
const RIGHT: f64 = 846.0;
const TOP: f64 = 40.0;
const FLOOR: f64 = 380.0;
const DOT: f64 = 10.0;

/// Draws a dot for each of two or more games, oldest first, and a line for their running average.
pub fn skill_chart(skills: &[u8], language: Language) -> Option<Vec<u8>> {
    let (mut canvas, lowest) = (Canvas::new((880, 450)), skills.iter().min()?.min(&80) / 20 * 20);
    let x = |game: usize| LEFT + (RIGHT - LEFT) * game as f64 / (skills.len() - 1) as f64;
    let y =
        |skill: f64| FLOOR - (FLOOR - TOP) * (skill - f64::from(lowest)) / f64::from(100 - lowest);
    for skill in (lowest..=100).step_by(if lowest < 60 { 20 } else { 10 }) {
        let height = y(skill.into());
        canvas.line(&[(LEFT, height), (RIGHT, height)], GRID);
        canvas.text((LEFT - 16.0, height + 7.0), Anchor::End, 20.0, FAINT_INK, &skill.to_string());
    }
    let average = |game: usize| {
        let recent = &skills[(game + 1).saturating_sub(RECENT)..=game];
        (x(game), y(recent.iter().copied().map(f64::from).sum::<f64>() / recent.len() as f64))
    };
    canvas.line(&Vec::from_iter((0..skills.len()).map(average)), ORANGE);
    for (game, &skill) in skills.iter().enumerate() {
        canvas.rectangle((x(game) - DOT / 2.0, y(skill.into()) - DOT / 2.0), (DOT, DOT), BLUE);
    }
    canvas.text(
        ((LEFT + RIGHT) / 2.0, FLOOR + 46.0),
        Anchor::Middle,
        22.0,
        FAINT_INK,
        &label(language, "chart-skill"),
    );
    canvas.png()
}
