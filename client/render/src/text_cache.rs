//! Lines of text, baked when first written and dropped once no longer in use.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::{Font, GraphemeBounds, Lettering, Typeface};
use unicode_segmentation::UnicodeSegmentation;

use crate::texture::Texture;
use crate::{DrawParams, Renderer, SpriteTransform, Style};

/// A line that has not been written for this many frames is dropped.
const KEPT_FRAMES: u32 = 120;
/// How many new lines a frame bakes, while they are rationed.
const RATION: u32 = 2;

/// Its words and lettering, and the part of it that shows.
type Line = (String, Lettering, Range<i32>);

pub struct TextCache {
    typeface: Typeface,
    scale: f32,
    /// Each with the frames since it was last used.
    lines: HashMap<Line, (Texture, u32)>,
    /// In ems, by font.
    widths: [HashMap<String, (f32, u32)>; 2],
    /// What is left of this frame's ration, if it has one.
    ration: Option<u32>,
    has_skipped: bool,
}

impl TextCache {
    pub fn new() -> Self {
        TextCache {
            typeface: Typeface::new(),
            scale: 1.0,
            lines: HashMap::new(),
            widths: Default::default(),
            ration: None,
            has_skipped: false,
        }
    }

    /// Spreads a page of new lines over this frame and as many more as it takes.
    pub fn start_rationing(&mut self) {
        self.ration.get_or_insert(RATION);
    }

    pub fn rescale(&mut self, scale: f32) {
        self.scale = scale;
        self.lines.clear();
    }

    pub fn poll_fonts(&mut self) {
        if self.typeface.poll_fonts() {
            self.lines.clear();
            self.widths = Default::default();
        }
    }

    pub fn cells(&mut self, text: &str, size: u8) -> Vec<GraphemeBounds> {
        self.typeface.cells(text, size.into())
    }

    pub fn write(
        &mut self,
        renderer: &mut dyn Renderer,
        text: &str,
        at: Vec2,
        style: Style,
        span: Range<i32>,
    ) -> Result<()> {
        let Style { lettering, align, .. } = style;
        let left = at.x - self.measure(text, lettering) * align.share();
        let (texture, idle) = match self.lines.entry((text.to_owned(), lettering, span.clone())) {
            Entry::Occupied(line) => line.into_mut(),
            Entry::Vacant(_) if self.ration == Some(0) => {
                self.has_skipped = true;
                return Ok(());
            }
            Entry::Vacant(line) => {
                self.ration = self.ration.map(|left| left - 1);
                let span = span.start as f32..span.end as f32;
                let sprite = self.typeface.line_clipped(text, lettering, self.scale, span);
                line.insert((Texture::new(renderer, &sprite)?, 0))
            }
        };
        *idle = 0;
        texture.draw(
            renderer,
            at.with_x(left) * self.scale,
            DrawParams::faded(style.alpha),
            SpriteTransform::default(),
        )
    }

    pub fn measure(&mut self, text: &str, Lettering { font, size, .. }: Lettering) -> f32 {
        let widths = &mut self.widths[usize::from(font == Font::Display)];
        if let Some((width, idle)) = widths.get_mut(text) {
            *idle = 0;
            return *width * f32::from(size);
        }
        let width = self.typeface.width(text, font, 1.0);
        widths.insert(text.to_owned(), (width, 0));
        width * f32::from(size)
    }

    pub fn wrap(&mut self, text: &str, lettering: Lettering, width: f32) -> Vec<String> {
        if self.measure(text, lettering) <= width {
            return vec![text.to_owned()];
        }
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.measure(&format!("{line} {word}"), lettering) <= width => {
                    *line = format!("{line} {word}");
                }
                _ => self.break_word(word, lettering, width, &mut lines),
            }
        }
        lines
    }

    fn break_word(
        &mut self,
        mut word: &str,
        lettering: Lettering,
        width: f32,
        lines: &mut Vec<String>,
    ) {
        while self.measure(word, lettering) > width {
            let ends: Vec<_> =
                word.grapheme_indices(true).skip(1).map(|(index, _)| index).collect();
            let fitting =
                ends.partition_point(|end| self.measure(&word[..*end], lettering) <= width);
            let Some(&end) = ends.get(fitting.saturating_sub(1)) else { break };
            lines.push(word[..end].to_owned());
            word = &word[end..];
        }
        lines.push(word.to_owned());
    }

    pub fn shorten(&mut self, text: &str, lettering: Lettering, width: f32) -> String {
        if self.measure(text, lettering) <= width {
            return text.to_owned();
        }
        let ends: Vec<_> = text.grapheme_indices(true).map(|(index, _)| index).collect();
        let cut = |end: usize| format!("{}…", &text[..end]);
        let fitting = ends.partition_point(|end| self.measure(&cut(*end), lettering) <= width);
        cut(ends[fitting.saturating_sub(1)])
    }

    pub fn lines_drawn(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter(|(_, (_, idle))| *idle == 0).map(|((text, ..), _)| text.as_str())
    }

    pub fn next_frame(&mut self) {
        self.ration = std::mem::take(&mut self.has_skipped).then_some(RATION);
        self.forget_unused();
    }

    fn forget_unused(&mut self) {
        let keep = |idle: &mut u32| {
            *idle += 1;
            *idle < KEPT_FRAMES
        };
        self.lines.retain(|_, (_, idle)| keep(idle));
        for widths in &mut self.widths {
            widths.retain(|_, (_, idle)| keep(idle));
        }
    }
}
