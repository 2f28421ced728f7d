//! The picture in `/stats`. It holds only figures, so one picture serves every language, and its
//! font is built in.

use std::fmt::{self, Write};

use resvg::{tiny_skia, usvg};

use crate::community::record::{BARS, Histogram};

const WIDTH: u32 = 880;
const HEIGHT: u32 = 440;
const LEFT: f64 = 88.0;
const RIGHT: f64 = 856.0;
const TOP: f64 = 48.0;
const FLOOR: f64 = 378.0;

/// A card of its own, so that it reads the same on dark and light themes.
const CARD: &str = "#1e2128";
const GRID: &str = "#383d48";
const INK: &str = "#f2f3f5";
const FAINT_INK: &str = "#a3a9b5";
/// The colours of 🟦 and 🟧, which the message uses as the key.
const PLAYER: &str = "#55acee";
const PERFECT: &str = "#f4900c";

/// A player's solved boards beside perfect play, each as shares of its own total.
pub fn histogram_png(player: &Histogram, perfect: &Histogram) -> Option<Vec<u8>> {
    let mut fonts = usvg::fontdb::Database::new();
    fonts.load_font_source(usvg::fontdb::Source::Binary(std::sync::Arc::new(dejavu::sans::bold())));
    let fonts = usvg::FontdbResolver::new(|| fonts);
    let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
    let tree =
        usvg::Tree::from_str(&svg(player, perfect).ok()?, &Default::default(), &resolvers).ok()?;
    let mut picture = tiny_skia::Pixmap::new(WIDTH, HEIGHT)?;
    resvg::render(&tree, tiny_skia::Transform::identity(), &mut picture.as_mut());
    picture.encode_png().ok()
}

fn svg(player: &Histogram, perfect: &Histogram) -> Result<String, fmt::Error> {
    let (own, ideal) = (player.shares(), perfect.shares());
    let highest = 100.0 * own.into_iter().chain(ideal).fold(0.1, f64::max);
    let step = if highest > 60.0 { 25 } else { 10 };
    let ceiling = (highest.ceil() as u32).next_multiple_of(step);
    let height_of = |percent: f64| (FLOOR - TOP) * percent / f64::from(ceiling);

    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}"
           font-family="DejaVu Sans" font-weight="bold" text-anchor="middle">
           <rect width="100%" height="100%" rx="20" fill="{CARD}"/>"#
    );
    for percent in (0..=ceiling).step_by(step as usize) {
        let y = FLOOR - height_of(percent.into());
        write!(svg, r#"<path d="M{LEFT} {y}H{RIGHT}" stroke="{GRID}" stroke-width="2"/>"#)?;
        text(&mut svg, (LEFT / 2.0 + 2.0, y + 7.0), 20, FAINT_INK, &format!("{percent}%"))?;
    }
    let slot = (RIGHT - LEFT) / BARS as f64;
    for bar in 0..BARS {
        let middle = LEFT + slot * (bar as f64 + 0.5);
        let (own, ideal) = (height_of(100.0 * own[bar]), height_of(100.0 * ideal[bar]));
        column(&mut svg, middle + 12.0, 16.0, ideal, PERFECT)?;
        column(&mut svg, middle - 28.0, 37.0, own, PLAYER)?;
        if let count @ 1.. = player.0[bar] {
            let size = if count < 100 { 22 } else { 15 };
            text(&mut svg, (middle - 9.5, FLOOR - own - 10.0), size, INK, &count.to_string())?;
        }
        text(&mut svg, (middle, FLOOR + 38.0), 26, INK, &Histogram::label(bar))?;
    }
    Ok(svg + "</svg>")
}

fn column(svg: &mut String, x: f64, width: f64, height: f64, colour: &str) -> fmt::Result {
    // Anything that happened at all stays visible.
    let height = if height > 0.0 { height.max(3.0) } else { return Ok(()) };
    let y = FLOOR - height;
    write!(
        svg,
        r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="{colour}"/>"#
    )
}

fn text(svg: &mut String, (x, y): (f64, f64), size: u32, colour: &str, text: &str) -> fmt::Result {
    write!(svg, r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}">{text}</text>"#)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn bars_and_figures_are_drawn_with_no_font_from_the_host() {
        let (mut player, mut perfect) = (Histogram::default(), Histogram::default());
        player.add(40, 3);
        perfect.add(5, 1);
        let picture =
            tiny_skia::Pixmap::decode_png(&histogram_png(&player, &perfect).unwrap()).unwrap();
        for colour in [PLAYER, PERFECT, INK] {
            let hex = |it: &&tiny_skia::PremultipliedColorU8| {
                format!("#{:02x}{:02x}{:02x}", it.red(), it.green(), it.blue()) == colour
            };
            assert!(picture.pixels().iter().filter(hex).count() > 500, "{colour}");
        }
    }
}
