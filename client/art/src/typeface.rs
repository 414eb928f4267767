//! Lines of text, in the fonts that the game embeds and in the system's where those fail.

mod cells;
mod font_finder;
mod letter_style;

use std::ops::Range;
use std::sync::Arc;

use cosmic_text::{
    Align, Attrs, Buffer, CacheKeyFlags, Command, Family, FontSystem, LayoutGlyph, Metrics,
    Shaping, SwashCache, SwashContent, Weight, fontdb,
};
use glam::{IVec2, Vec2};
use resvg::tiny_skia::{Path, PathBuilder, Rect, Transform};
use unicode_segmentation::UnicodeSegmentation;

use crate::Sprite;
use crate::canvas::Canvas;
pub use cells::GraphemeBounds;
use font_finder::{FontFinder, FontRequest};
use letter_style::LetterStyle;
pub use letter_style::{Font, Lettering};

/// Text is shaped at this one size and then scaled, so a line is as wide in every window and
/// each glyph is cached once.
const EM: f32 = 64.0;

/// The height of both faces' capitals, in ems.
const CAPITAL_HEIGHT: f32 = 0.714;

/// The family that every colour font is filed under.
const EMOJI: &str = "Emoji";

/// The game's own display face and Noto Sans Bold, with DejaVu Sans Bold for symbols and more scripts.
/// For a character that they lack, a system font is found in the
/// background. The character is a gap until then, and a box if there is none.
pub struct Typeface {
    fonts: FontSystem,
    outlines: SwashCache,
    finder: FontFinder,
}

impl Typeface {
    pub fn new() -> Self {
        // `FontSystem::new` would scan the system's fonts, which can take a second.
        let mut database = fontdb::Database::new();
        for font in [notosans::BOLD_TTF, dejavu::sans::bold(), gobsmack_assets::DISPLAY_FONT] {
            database.load_font_source(fontdb::Source::Binary(Arc::new(font)));
        }
        let fonts = FontSystem::new_with_locale_and_db("en-US".to_owned(), database);
        Self { fonts, outlines: SwashCache::new(), finder: FontFinder::default() }
    }

    /// Call each frame. Returns true if lines that were baked or measured before may have changed.
    pub fn poll_fonts(&mut self) -> bool {
        let results = self.finder.results();
        let mut changed = !results.is_empty() && !self.finder.is_searching();
        for (request, face) in results {
            let Some(mut face) = face else { continue };
            let family = if matches!(request, FontRequest::Emoji(_)) {
                EMOJI
            } else {
                &face.post_script_name
            };
            face.families = vec![(family.into(), fontdb::Language::English_UnitedStates)];
            // The shaper skips a family that has no bold.
            face.weight = Weight::BOLD;
            self.fonts.db_mut().push_face_info(face);
            changed = true;
        }
        changed
    }

    /// Whether a font is still being sought.
    pub fn is_searching(&self) -> bool {
        self.finder.is_searching()
    }

    /// Bakes one line. The pivot is at its left end, half way up a capital.
    pub fn line(&mut self, text: &str, lettering: Lettering, scale: f32) -> Sprite {
        self.line_clipped(text, lettering, scale, -1e6..1e6)
    }

    /// The same, with only what lies within `span` of its left end.
    pub fn line_clipped(
        &mut self,
        text: &str,
        lettering: Lettering,
        scale: f32,
        span: Range<f32>,
    ) -> Sprite {
        let size = f32::from(lettering.size);
        let em = size * scale;
        let style = LetterStyle::new(lettering, scale);
        // A baseline on a whole pixel keeps small text sharp.
        let baseline = (em * CAPITAL_HEIGHT / 2.0).round();
        let near = (span.start / size - 3.0) * EM..(span.end / size + 1.0) * EM;
        let mut letters = PathBuilder::new();
        let mut figures = PathBuilder::new();
        let mut pictures = Vec::new();
        let glyphs = self.shape(text, lettering.font).0;
        for (index, glyph) in glyphs.iter().enumerate().filter(|(_, glyph)| near.contains(&glyph.x))
        {
            if self.is_emoji(glyph) {
                pictures.extend(self.paint_glyph(glyph, em / EM, baseline));
            } else if (glyph.glyph_id != 0 || !self.is_searching())
                && let Some(path) = self.trace_glyph(glyph)
                && let Some(path) = style.jostle(path, index)
            {
                letters.push_path(&path);
                if text.get(glyph.start..glyph.end).is_some_and(is_figure) {
                    figures.push_path(&path);
                }
            }
        }
        // The whole line is one path, so that no letter's outline covers its neighbour.
        let transform = Transform::from_scale(em / EM, em / EM).post_translate(0.0, baseline);
        let [letters, figures] = [letters, figures].map(|path| path.finish()?.transform(transform));
        let outlined = letters.iter().filter_map(|path| style.bounds(path));
        let area = outlined
            .chain(pictures.iter().filter_map(Sprite::area))
            .reduce(|all, area| all.join(&area).unwrap_or(all));
        // Marks can be piled on a letter without end, and would cover the lines above and below.
        let clip = Rect::from_ltrb(span.start * scale, -1.5 * em, span.end * scale, 1.5 * em);
        let mut canvas =
            Canvas::covering(area.zip(clip).and_then(|(area, clip)| area.intersect(&clip)));
        if let Some(letters) = letters {
            style.paint(&mut canvas, &letters, figures.as_ref());
        }
        pictures.iter().for_each(|picture| canvas.blit(picture));
        canvas.into_sprite()
    }

    /// How far the line advances, in logical pixels.
    pub fn width(&mut self, text: &str, font: Font, size: f32) -> f32 {
        self.shape(text, font).1 * size / EM
    }

    /// Where each character lies, in logical pixels from the line's left end.
    pub fn cells(&mut self, text: &str, size: f32) -> Vec<GraphemeBounds> {
        cells::cells(text, &self.shape(text, Font::Text).0, size / EM)
    }

    /// Gives the glyphs and the width.
    fn shape(&mut self, text: &str, font: Font) -> (Vec<LayoutGlyph>, f32) {
        let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
        let text = text.replace(breaks_line, " ");
        let plain =
            Attrs::new().weight(Weight::BOLD).cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        let spans = text.graphemes(true).map(|character| {
            let emoji =
                emoji(character).inspect(|emoji| self.finder.request(FontRequest::Emoji(*emoji)));
            (character, plain.clone().family(Family::Name(emoji.map_or(font.family(), |_| EMOJI))))
        });
        let mut buffer = Buffer::new_empty(Metrics::new(EM, EM));
        buffer.set_rich_text(spans, &plain, Shaping::Advanced, Some(Align::Left));
        buffer.shape_until_scroll(&mut self.fonts, false);
        let Some(run) = buffer.layout_runs().next() else { return (Vec::new(), 0.0) };
        for missing in run.glyphs.iter().filter(|glyph| glyph.glyph_id == 0) {
            for character in text.get(missing.start..missing.end).unwrap_or_default().chars() {
                self.finder.request(FontRequest::Letter(character));
                // Some symbols are only in a font of emoji.
                if !character.is_alphanumeric() {
                    self.finder.request(FontRequest::Emoji(character));
                }
            }
        }
        (run.glyphs.to_vec(), run.line_w)
    }

    fn is_emoji(&self, glyph: &LayoutGlyph) -> bool {
        let face = self.fonts.db().face(glyph.font_id);
        glyph.glyph_id != 0 && face.is_some_and(|face| face.families[0].0 == EMOJI)
    }

    fn paint_glyph(&mut self, glyph: &LayoutGlyph, scale: f32, baseline: f32) -> Option<Sprite> {
        let placed = glyph.physical((0.0, baseline), scale);
        let image = self.outlines.get_image_uncached(&mut self.fonts, placed.cache_key)?;
        let at = image.placement;
        let pivot = IVec2::new(-placed.x - at.left, at.top - placed.y);
        let sprite = Sprite { width: at.width, height: at.height, pivot, pixels: image.data };
        (image.content == SwashContent::Color).then_some(sprite)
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
        let at = Vec2::new(glyph.x + glyph.x_offset * EM, glyph.y - glyph.y_offset * EM);
        path.finish()?.transform(Transform::from_scale(1.0, -1.0).post_translate(at.x, at.y))
    }
}

fn is_figure(character: &str) -> bool {
    character.chars().all(|c| c.is_ascii_digit() || matches!(c, '%' | '+' | '×'))
}

/// The first of its code points, if a character is meant to be in colour.
fn emoji(character: &str) -> Option<char> {
    let in_colour =
        |c| matches!(c, '\u{fe0f}' | '\u{1f1e6}'..='\u{1f1ff}' | '\u{1f300}'..='\u{1faff}');
    character.chars().next().filter(|_| character.contains(in_colour))
}

impl Default for Typeface {
    fn default() -> Self {
        Self::new()
    }
}
