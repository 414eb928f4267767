//! Lines of text, baked when first written and dropped once no longer in use.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::ops::Range;

use anyhow::Result;
use glam::Vec2;
use gobsmack_art::{Colour, GraphemeBounds, Typeface};
use unicode_segmentation::UnicodeSegmentation;

use crate::texture::Texture;
use crate::{DrawParams, Renderer, SpriteTransform};

/// A line that has not been written for this many frames is dropped.
const KEPT_FRAMES: u32 = 120;

#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy)]
pub struct Style {
    pub size: u8,
    pub colour: Colour,
    pub align: Align,
    pub alpha: f32,
}

impl Style {
    pub fn left(size: u8, colour: Colour) -> Style {
        Style { size, colour, align: Align::Left, alpha: 1.0 }
    }

    pub fn centre(size: u8, colour: Colour) -> Style {
        Style { align: Align::Centre, ..Style::left(size, colour) }
    }

    pub fn right(size: u8, colour: Colour) -> Style {
        Style { align: Align::Right, ..Style::left(size, colour) }
    }

    pub fn line_height(self) -> f32 {
        f32::from(self.size) * 1.6
    }

    pub fn faded(self, alpha: f32) -> Style {
        Style { alpha, ..self }
    }
}

/// Its words, size and colour, and the part of it that shows.
type Line = (String, u8, Colour, Range<i32>);

pub struct TextCache {
    typeface: Typeface,
    scale: f32,
    /// Each with the frames since it was last used.
    lines: HashMap<Line, (Texture, u32)>,
    widths: HashMap<(String, u8), (f32, u32)>,
}

impl TextCache {
    pub fn new() -> Self {
        TextCache {
            typeface: Typeface::new(),
            scale: 1.0,
            lines: HashMap::new(),
            widths: HashMap::new(),
        }
    }

    pub fn rescale(&mut self, scale: f32) {
        self.scale = scale;
        self.lines.clear();
    }

    pub fn poll_fonts(&mut self) {
        if self.typeface.poll_fonts() {
            self.lines.clear();
            self.widths.clear();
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
        let left = match style.align {
            Align::Left => at.x,
            Align::Centre => at.x - self.measure(text, style.size) / 2.0,
            Align::Right => at.x - self.measure(text, style.size),
        };
        let (texture, idle) =
            match self.lines.entry((text.to_owned(), style.size, style.colour, span.clone())) {
                Entry::Occupied(line) => line.into_mut(),
                Entry::Vacant(line) => {
                    let span = span.start as f32..span.end as f32;
                    let sprite = self.typeface.line_clipped(
                        text,
                        style.size.into(),
                        style.colour,
                        self.scale,
                        span,
                    );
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

    pub fn measure(&mut self, text: &str, size: u8) -> f32 {
        let entry = self.widths.entry((text.to_owned(), size));
        let (width, idle) = entry.or_insert_with(|| (self.typeface.width(text, size.into()), 0));
        *idle = 0;
        *width
    }

    pub fn wrap(&mut self, text: &str, size: u8, width: f32) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for word in text.split_whitespace() {
            match lines.last_mut() {
                Some(line) if self.measure(&format!("{line} {word}"), size) <= width => {
                    *line = format!("{line} {word}");
                }
                _ => self.break_word(word, size, width, &mut lines),
            }
        }
        lines
    }

    fn break_word(&mut self, mut word: &str, size: u8, width: f32, lines: &mut Vec<String>) {
        while self.measure(word, size) > width {
            let ends: Vec<_> =
                word.grapheme_indices(true).skip(1).map(|(index, _)| index).collect();
            let fitting = ends.partition_point(|end| self.measure(&word[..*end], size) <= width);
            let Some(&end) = ends.get(fitting.saturating_sub(1)) else { break };
            lines.push(word[..end].to_owned());
            word = &word[end..];
        }
        lines.push(word.to_owned());
    }

    pub fn shorten(&mut self, text: &str, size: u8, width: f32) -> String {
        if self.measure(text, size) <= width {
            return text.to_owned();
        }
        let ends: Vec<_> = text.grapheme_indices(true).map(|(index, _)| index).collect();
        let cut = |end: usize| format!("{}…", &text[..end]);
        let fitting = ends.partition_point(|end| self.measure(&cut(*end), size) <= width);
        cut(ends[fitting.saturating_sub(1)])
    }

    pub fn lines_drawn(&self) -> impl Iterator<Item = &str> {
        self.lines.iter().filter(|(_, (_, idle))| *idle == 0).map(|((text, ..), _)| text.as_str())
    }

    pub fn forget_unused(&mut self) {
        let keep = |idle: &mut u32| {
            *idle += 1;
            *idle < KEPT_FRAMES
        };
        self.lines.retain(|_, (_, idle)| keep(idle));
        self.widths.retain(|_, (_, idle)| keep(idle));
    }
}
