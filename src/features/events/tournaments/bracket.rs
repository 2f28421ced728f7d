//! The picture of a knockout.

use super::{
    entry::{Entry, Seed},
    knockout,
};
use crate::chart::{Anchor, BLUE, Canvas, FAINT_INK, GRID, INK, ORANGE, fitted, width};

const MOST_DRAWN: usize = 16;
const WIDTH: f64 = 880.0;
const MARGIN: f64 = 24.0;
const ROW: f64 = 58.0;
const BOX: f64 = 46.0;
/// The gap between two columns leaves room for the lines.
const GAP: f64 = 26.0;
const PADDING: f64 = 12.0;
const TEXT: f64 = 28.0;
const RESULT: f64 = 22.0;
/// The first column always has room for names.
const FIRST_COLUMN: f64 = 330.0;
const LEAST_ROOM_FOR_A_NAME: f64 = 70.0;

/// Draws the last 16 as a PNG, or gives nothing while more are left.
pub fn bracket(entries: &[Entry], played: usize) -> Option<Vec<u8>> {
    let mut columns = knockout::columns(entries, played);
    columns.retain(|column| column.len() <= MOST_DRAWN);
    let (rows, first_round) = (columns.first()?.len(), played + 1 - columns.len());
    let depth = knockout::rounds(rows);
    let later = (WIDTH - 2.0 * MARGIN - FIRST_COLUMN) / depth.max(1) as f64 - GAP;
    let mut canvas = Canvas::new((WIDTH as u32, (2.0 * MARGIN + ROW * rows as f64) as u32));

    let mut left = MARGIN;
    for round in 0..=depth {
        let (room, span) =
            (if round == 0 { FIRST_COLUMN } else { later }, ROW * f64::from(1 << round));
        for slot in 0..rows >> round {
            let (middle, seed) =
                (MARGIN + span * (slot as f64 + 0.5), columns.get(round).map(|it| it[slot]));
            // A bye is left empty.
            if seed == Some(None) {
                continue;
            }
            let (seed, next) = (seed.flatten(), columns.get(round + 1).map(|it| it[slot / 2]));
            let goes_on = seed.is_some() && next == Some(seed);
            if round < depth {
                let (joint, meeting) =
                    (left + room + GAP / 2.0, MARGIN + span * ((slot | 1) as f64));
                let path = [
                    (left + room, middle),
                    (joint, middle),
                    (joint, meeting),
                    (left + room + GAP, meeting),
                ];
                canvas.line(
                    &path[..if goes_on || next.is_none() { 4 } else { 3 }],
                    if goes_on { BLUE } else { GRID },
                );
            }
            canvas.rectangle((left, middle - BOX / 2.0), (room, BOX), GRID);
            let ink = match next {
                None if round == depth => ORANGE,
                Some(_) if !goes_on => FAINT_INK,
                _ => INK,
            };
            if let Some(seed) = seed {
                let mark = entries[seed.0].marks.get(first_round + round).copied().flatten();
                let result = mark
                    .map(|it| if it.missed > 0 { "–".into() } else { it.guesses.to_string() })
                    .unwrap_or_default();
                let baseline = middle + TEXT * 0.36;
                canvas.text(
                    (left + room - PADDING, baseline),
                    Anchor::End,
                    RESULT,
                    if goes_on { BLUE } else { ink },
                    &result,
                );
                let text = caption(
                    entries,
                    seed,
                    room - 3.0 * PADDING - width(&result, RESULT).unwrap_or_default(),
                );
                canvas.text((left + PADDING, baseline), Anchor::Start, TEXT, ink, &text);
            }
        }
        left += room + GAP;
    }
    canvas.png()
}

/// Gives the seed's number, and the name if the font and the room allow.
fn caption(entries: &[Entry], seed: Seed, room: f64) -> String {
    let number = format!("{} ", seed.0 + 1);
    let room = room - width(&number, TEXT).unwrap_or_default();
    let name = entries[seed.0].name.as_ref().filter(|_| room >= LEAST_ROOM_FOR_A_NAME);
    number + &name.and_then(|name| fitted(name.as_str(), TEXT, room)).unwrap_or_default()
}
