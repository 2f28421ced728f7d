//! The picture in `/stats`.

use super::record::{BARS, FAILED, Histogram};
use crate::{
    chart::{Anchor, BLUE, Canvas, FAINT_INK, GRID, INK, ORANGE, RED, fitted, label, width},
    community::{language::Language, text::Name},
    rules::Preset,
};

const LEFT: f64 = 88.0;
const RIGHT: f64 = 856.0;
const TOP: f64 = 104.0;
const FLOOR: f64 = 400.0;
const LEGEND_SIZE: f64 = 22.0;

/// A player's boards under one preset beside perfect play, all as shares of their own total.
pub struct AttemptsChart<'a> {
    pub name: &'a Name,
    pub preset: Preset,
    pub own: Histogram,
    /// The histogram is empty where perfect play is not known.
    pub perfect: Histogram,
    pub language: Language,
}

impl AttemptsChart<'_> {
    pub fn png(&self) -> Option<Vec<u8>> {
        let mut canvas = Canvas::new((880, 490));
        self.legend(&mut canvas);
        let (own, ideal) = (self.own.shares(), self.perfect.shares());
        let highest = 100.0 * own.into_iter().chain(ideal).fold(0.1, f64::max);
        let step = if highest > 60.0 { 25 } else { 10 };
        let ceiling = (highest.ceil() as u32).next_multiple_of(step);
        let height_of = |percent: f64| (FLOOR - TOP) * percent / f64::from(ceiling);
        for percent in (0..=ceiling).step_by(step as usize) {
            let y = FLOOR - height_of(percent.into());
            canvas.line(&[(LEFT, y), (RIGHT, y)], GRID);
            canvas.text(
                (LEFT - 10.0, y + 7.0),
                Anchor::End,
                20.0,
                FAINT_INK,
                &format!("{percent}%"),
            );
        }
        for bar in 0..BARS {
            let middle = LEFT + (RIGHT - LEFT) * (bar as f64 + 0.5) / BARS as f64;
            let colour = if bar == FAILED { RED } else { BLUE };
            for (share, left, width, colour) in
                [(own[bar], -26.0, 32.0, colour), (ideal[bar], 9.0, 16.0, ORANGE)]
            {
                // Any share above zero stays visible.
                let height = if share > 0.0 { height_of(100.0 * share).max(3.0) } else { continue };
                canvas.rectangle((middle + left, FLOOR - height), (width, height), colour);
            }
            canvas.text((middle, FLOOR + 34.0), Anchor::Middle, 24.0, INK, &Histogram::label(bar));
        }
        let caption =
            format!("{} · {}", <&str>::from(self.preset), label(self.language, "chart-attempts"));
        canvas.text(
            ((LEFT + RIGHT) / 2.0, FLOOR + 72.0),
            Anchor::Middle,
            LEGEND_SIZE,
            FAINT_INK,
            &caption,
        );
        canvas.png()
    }

    fn legend(&self, canvas: &mut Canvas) {
        let name = fitted(self.name.as_str(), LEGEND_SIZE, 200.0)
            .unwrap_or_else(|| label(self.language, "chart-player"));
        let keys = [
            Some((BLUE, name)),
            Some((RED, label(self.language, "chart-failed"))),
            (self.perfect.boards() > 0).then(|| (ORANGE, label(self.language, "chart-perfect"))),
        ];
        let mut x = LEFT;
        for (colour, text) in keys.into_iter().flatten() {
            canvas.rectangle((x, 36.0), (22.0, 22.0), colour);
            canvas.text((x + 32.0, 55.0), Anchor::Start, LEGEND_SIZE, INK, &text);
            x += 64.0 + width(&text, LEGEND_SIZE).unwrap_or_default();
        }
    }
}

#[cfg(test)]
mod tests {
    use resvg::tiny_skia::{Pixmap, PremultipliedColorU8};

    use super::*;

    #[test]
    fn bars_and_words_are_drawn_with_no_font_from_the_host_whatever_the_name() {
        let (mut own, mut perfect) = (Histogram::default(), Histogram::default());
        own.add(40, 3);
        own.0[FAILED] = 2;
        perfect.add(5, 1);
        let name = &Name::new("</text>&");
        let png =
            AttemptsChart { name, preset: Preset::Cowbull, own, perfect, language: Language::Ja }
                .png();
        let picture = Pixmap::decode_png(&png.unwrap()).unwrap();
        for colour in [BLUE, ORANGE, RED, INK] {
            let hex = |it: &&PremultipliedColorU8| {
                format!("#{:02x}{:02x}{:02x}", it.red(), it.green(), it.blue()) == colour
            };
            assert!(picture.pixels().iter().filter(hex).count() > 1000, "{colour}");
        }
    }
}
