//! The bot's pictures. Their font is built in, so they look the same on any host.

use std::{fmt::Write, sync::Arc};

use resvg::{tiny_skia, usvg};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};

use crate::{community::language::Language, locales};

/// A picture has a card of its own as a background, so that it reads the same on dark and light
/// themes.
pub const CARD: &str = "#1e2128";
pub const GRID: &str = "#383d48";
pub const INK: &str = "#f2f3f5";
pub const FAINT_INK: &str = "#a3a9b5";
pub const BLUE: &str = "#55acee";
pub const ORANGE: &str = "#f4900c";
pub const RED: &str = "#ed4245";

type Point = (f64, f64);

#[derive(Clone, Copy, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Anchor {
    Start,
    Middle,
    End,
}

pub struct Canvas {
    size: (u32, u32),
    svg: String,
}

impl Canvas {
    pub fn new(size @ (width, height): (u32, u32)) -> Self {
        let svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"
                font-family="DejaVu Sans" font-weight="bold">
            <rect width="100%" height="100%" rx="20" fill="{CARD}"/>"#
        );
        Self { size, svg }
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, colour: &str) {
        let _ = write!(
            self.svg,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="4" fill="{colour}"/>"#
        );
    }

    pub fn line(&mut self, points: &[Point], colour: &str) {
        let points = Vec::from_iter(points.iter().map(|(x, y)| format!("{x},{y}"))).join(" ");
        let _ = write!(
            self.svg,
            r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>"#
        );
    }

    pub fn text(&mut self, (x, y): Point, anchor: Anchor, size: f64, colour: &str, text: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        let _ = write!(
            self.svg,
            r#"<text x="{x}" y="{y}" text-anchor="{anchor}" font-size="{size}" fill="{colour}">{text}</text>"#
        );
    }

    pub fn png(self) -> Option<Vec<u8>> {
        let mut fonts = usvg::fontdb::Database::new();
        fonts.load_font_source(usvg::fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
        let fonts = usvg::FontdbResolver::new(|| fonts);
        let resolvers = usvg::Resolvers { font: &fonts, ..Default::default() };
        let tree =
            usvg::Tree::from_str(&(self.svg + "</svg>"), &Default::default(), &resolvers).ok()?;
        let mut picture = tiny_skia::Pixmap::new(self.size.0, self.size.1)?;
        resvg::render(&tree, tiny_skia::Transform::identity(), &mut picture.as_mut());
        picture.encode_png().ok()
    }
}

/// Gives the text's width, or `None` if the font lacks one of its characters.
pub fn width(text: &str, size: f64) -> Option<f64> {
    let font = FontRef::new(dejavu::sans::bold()).ok()?;
    let (signs, metrics) =
        (font.charmap(), font.glyph_metrics(Size::new(size as f32), LocationRef::default()));
    text.chars().map(|sign| metrics.advance_width(signs.map(sign)?).map(f64::from)).sum()
}

/// Drops the ornaments that the font lacks from a name, and cuts it to fit. Gives `None` if the
/// font lacks any of its letters.
pub fn fitted(name: &str, size: f64, room: f64) -> Option<String> {
    let kept = name
        .chars()
        .filter(|&sign| sign.is_alphanumeric() || width(&sign.to_string(), size).is_some());
    let whole = String::from_iter(kept).trim().to_owned();
    width(&whole, size).filter(|&width| width > 0.0)?;
    let cuts = whole.char_indices().rev().map(|(end, _)| format!("{}…", &whole[..end]));
    [whole.clone()].into_iter().chain(cuts).find(|it| width(it, size) <= Some(room))
}

/// The label is in English where the font lacks the language's script.
pub fn label(language: Language, key: &str) -> String {
    let own = Some(locales::message(language, key, None)).filter(|text| width(text, 1.0).is_some());
    own.unwrap_or_else(|| locales::message(Language::En, key, None))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    pub fn a_name_is_cut_to_fit_and_never_drawn_as_boxes() {
        assert_eq!(fitted("🦀 Жанна", 20.0, 300.0).as_deref(), Some("Жанна"));
        assert_eq!(fitted(&"W".repeat(32), 20.0, 100.0).as_deref(), Some("WWW…"));
        assert_eq!((fitted("小明 2", 20.0, 300.0), fitted("🦀", 20.0, 300.0)), (None, None));
    }
}
