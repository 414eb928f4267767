//! Lines of outlined text, in the one font that the game embeds.

use std::sync::Arc;

use cosmic_text::{
    Align, Attrs, Buffer, CacheKeyFlags, Command, FontSystem, LayoutGlyph, Metrics, Shaping,
    SwashCache, Weight, fontdb,
};
use resvg::tiny_skia::{Path, PathBuilder, Transform};

use crate::canvas::Canvas;
use crate::{Colour, Sprite};

/// Text is shaped at this one size and then scaled, so a line is as wide in every window and
/// each glyph is cached once.
const EM: f32 = 64.0;

/// The height of DejaVu Sans Bold's capitals, in ems.
const CAPITAL_HEIGHT: f32 = 0.729;

/// How far the ink reaches beyond a letter, in ems.
const OUTLINE: f32 = 0.11;

/// DejaVu Sans Bold. A character that it lacks is drawn as a box.
pub struct Typeface {
    fonts: FontSystem,
    outlines: SwashCache,
}

impl Typeface {
    pub fn new() -> Self {
        // `FontSystem::new` would scan the system's fonts: slow, and different on each machine.
        let mut database = fontdb::Database::new();
        database.load_font_source(fontdb::Source::Binary(Arc::new(dejavu::sans::bold())));
        database.set_sans_serif_family("DejaVu Sans");
        let fonts = FontSystem::new_with_locale_and_db("en-US".to_owned(), database);
        Self { fonts, outlines: SwashCache::new() }
    }

    /// Bakes one line. The pivot is at its left end, half way up a capital.
    pub fn line(&mut self, text: &str, size: f32, colour: Colour, scale: f32) -> Sprite {
        let em = size * scale;
        // A baseline on a whole pixel keeps small text sharp.
        let baseline = (em * CAPITAL_HEIGHT / 2.0).round();
        let transform = Transform::from_scale(em / EM, em / EM).post_translate(0.0, baseline);
        let Some(letters) = self.trace(text).and_then(|path| path.transform(transform)) else {
            return Sprite::blank();
        };
        let ink = em * OUTLINE;
        let mut canvas = Canvas::covering(letters.bounds().outset(ink, ink));
        canvas.stroke(&letters, &Colour::INK.paint(1.0), 2.0 * ink);
        canvas.fill(&letters, &colour.paint(1.0));
        canvas.into_sprite()
    }

    /// How far the line advances, in logical pixels.
    pub fn width(&mut self, text: &str, size: f32) -> f32 {
        self.shape(text).layout_runs().next().map_or(0.0, |run| run.line_w * size / EM)
    }

    fn shape(&mut self, text: &str) -> Buffer {
        let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let text = text.replace(breaks_line, " ");
        let attrs =
            Attrs::new().weight(Weight::BOLD).cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        let mut buffer = Buffer::new_empty(Metrics::new(EM, EM));
        buffer.set_text(&text, &attrs, Shaping::Advanced, Some(Align::Left));
        buffer.shape_until_scroll(&mut self.fonts, false);
        buffer
    }

    /// The whole line as one path, so that no letter's ink covers its neighbour.
    fn trace(&mut self, text: &str) -> Option<Path> {
        let buffer = self.shape(text);
        let mut line = PathBuilder::new();
        for glyph in buffer.layout_runs().flat_map(|run| run.glyphs) {
            if let Some(path) = self.trace_glyph(glyph) {
                line.push_path(&path);
            }
        }
        line.finish()
    }

    fn trace_glyph(&mut self, glyph: &LayoutGlyph) -> Option<Path> {
        let key = glyph.physical((0.0, 0.0), 1.0).cache_key;
        let mut path = PathBuilder::new();
        for command in self.outlines.get_outline_commands(&mut self.fonts, key)? {
            match *command {
                Command::MoveTo(p) => path.move_to(p.x, p.y),
                Command::LineTo(p) => path.line_to(p.x, p.y),
                Command::QuadTo(a, p) => path.quad_to(a.x, a.y, p.x, p.y),
                Command::CurveTo(a, b, p) => path.cubic_to(a.x, a.y, b.x, b.y, p.x, p.y),
                Command::Close => path.close(),
            }
        }
        // A font's y points up.
        let (x, y) = (glyph.x + glyph.x_offset * EM, glyph.y - glyph.y_offset * EM);
        path.finish()?.transform(Transform::from_scale(1.0, -1.0).post_translate(x, y))
    }
}

impl Default for Typeface {
    fn default() -> Self {
        Self::new()
    }
}
